package compatibility

import (
	"fmt"
	"os"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"emberbox/cli"
	"emberbox/engine/asset/vox"
	"emberbox/engine/core/input"
	"emberbox/engine/core/settings"
	"emberbox/scripting/mod"
	"emberbox/scripting/runtime/workbench"
	"emberbox/scripting/tools/check"
	"emberbox/scripting/tools/workspace"
)

// jsonOutputs is what each command prints for --json.
var jsonOutputs = map[string]any{"check": check.Report{}, "inspect": vox.Summary{}, "search": cli.Found{}, "list": cli.Listing{}}

// addProgram adds the names that players and scripts outside the game use.
func (s surface) addProgram(t *testing.T) {
	s.addCommand(t, cli.Root(os.DirFS("../../content")))
	for prefix, names := range map[string][]string{
		"mod.toml ": mod.ManifestKeys, "pack.toml ": mod.PackKeys, "console ": workbench.CommandNames(), "template ": workspace.Templates,
	} {
		for _, name := range names {
			s.add(prefix + name)
		}
	}
	for _, binding := range input.Defaults() {
		s.add("action " + string(binding.Action))
	}
	for _, key := range input.Keys() {
		s.add("key " + string(key))
	}
	types := map[settings.Type]string{
		settings.Bool: "boolean", settings.Integer: "integer", settings.Number: "number", settings.Text: "string",
		settings.Language: "string", settings.List: "list of string",
	}
	for _, setting := range settings.Declared() {
		name := "setting " + setting.Key
		for _, choice := range setting.Choices {
			s.add(name, strconv.Quote(choice))
		}
		if setting.Type != settings.Choice {
			s.add(name, types[setting.Type])
		}
		if setting.Min != setting.Max {
			s.add(name, fmt.Sprintf(within, setting.Min, setting.Max))
		}
	}
}

func (s surface) addCommand(t *testing.T, cmd *cobra.Command) {
	name := "cli " + cmd.CommandPath()
	s.add(name)
	for _, argument := range cmd.ValidArgs {
		s.add(name + " " + argument)
	}
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		flag := name + " --" + f.Name
		if f.NoOptDefVal == "" {
			s.add(flag, "takes a value")
		} else {
			s.add(flag, "stands alone")
		}
		if f.Shorthand != "" {
			s.add(flag, "also -"+f.Shorthand)
		}
		if f.Annotations[cobra.BashCompOneRequiredFlag] != nil {
			s.add(flag, required)
		}
		if f.Name != "json" {
			return
		}
		if jsonOutputs[cmd.Name()] == nil {
			t.Fatalf("add what %s prints to jsonOutputs", flag)
		}
		s.addJSON("json "+cmd.Name(), reflect.TypeOf(jsonOutputs[cmd.Name()]))
	})
	for _, child := range cmd.Commands() {
		s.addCommand(t, child)
	}
}

func (s surface) addJSON(name string, t reflect.Type) {
	holder := ""
	for ; t.Kind() == reflect.Slice || t.Kind() == reflect.Array; t = t.Elem() {
		holder += "list of "
	}
	if s.add(name, holder+t.Kind().String()); t.Kind() != reflect.Struct {
		return
	}
	for field := range t.Fields() {
		key, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if s.addJSON(name+" "+key, field.Type); strings.Contains(options, "omit") {
			s.add(name+" "+key, mayBeAbsent)
		}
	}
}
