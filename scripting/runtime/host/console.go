package host

import (
	"fmt"
	"strings"

	"github.com/Masterminds/semver/v3"
	lua "github.com/yuin/gopher-lua"

	"emberbox/engine/core/suggest"
	"emberbox/scripting/api"
	"emberbox/scripting/mod"
	"emberbox/scripting/script"
	"emberbox/scripting/vm"
)

const (
	// ConsoleID is the mod that console lines run in unless another is named. No real mod can have this id.
	// Its VM is its own, and is never reloaded.
	ConsoleID = "(console)"
	// ConsoleFile is the file that errors in a console line name.
	ConsoleFile = "console"
)

const maxResults = 100 // of one line that are shown

// Local is a variable that one line sees. Its value must be of the VM that the line runs in.
type Local struct {
	Name  string
	Value lua.LValue
}

// Enter gives the script that a mod's console lines run in.
func (h *Host) Enter(modID string) (*script.Script, error) {
	if s := h.Script(modID); s != nil {
		return s, nil
	}
	if modID != ConsoleID {
		var ids []string
		for _, s := range h.scripts {
			ids = append(ids, s.Mod.ID)
		}
		return nil, fmt.Errorf("no mod %.80q is running%s", modID, suggest.DidYouMean(modID, ids))
	}
	return h.console, nil
}

func (h *Host) openConsole() {
	h.console = script.New(h.Game, &mod.Mod{ID: ConsoleID, Path: ConsoleFile, Version: semver.New(0, 0, 0, "", "")}, h.library)
	h.console.IsConsole = true
	api.Install(h.console)
	h.console.Activate()
	h.withConsole = []*script.Script{h.console}
}

// Eval runs a line of Lua, a statement or an expression, inside a mod, and gives its results as text.
func (h *Host) Eval(modID, line string, locals ...Local) (string, error) {
	s, err := h.Enter(modID)
	if err != nil {
		return "", err
	}
	var names []string
	var values []lua.LValue
	for _, local := range locals {
		names, values = append(names, local.Name), append(values, local.Value)
	}
	prelude := ""
	if len(locals) > 0 {
		prelude = "local " + strings.Join(names, ", ") + " = ...; "
	}
	chunk, err := vm.Compile(ConsoleFile, []byte(prelude+"return "+line))
	if err != nil {
		if chunk, err = vm.Compile(ConsoleFile, []byte(prelude+line)); err != nil {
			return "", err
		}
	}
	results, err := s.Eval(chunk, values...)
	var texts []string
	for _, result := range results[:min(len(results), maxResults)] {
		if text, is := result.(lua.LString); is {
			texts = append(texts, string(text))
		} else {
			texts = append(texts, Show(result))
		}
	}
	if more := len(results) - maxResults; more > 0 {
		texts = append(texts, fmt.Sprintf("... %d more", more))
	}
	return strings.Join(texts, "\t"), err
}
