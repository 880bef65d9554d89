package compatibility

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"emberbox/scripting/api"
	"emberbox/scripting/schema"
	"emberbox/scripting/tools/modtest"
)

// direction is which way a value passes between a mod and the game.
type direction bool

const fromMod, toMod direction = true, false

func (s surface) addLuaAPI() {
	s.addFunctions("lua ember.", api.Definers())
	s.addFunctions("lua ember.", api.FunctionsOf(api.Functions))
	s.addFunctions("lua entity:", api.FunctionsOf(api.Methods))
	s.addFunctions("lua handle:", api.HandleMethods)
	s.addFunctions("lua expression:", api.ExpressionMethods)
	s.addFunctions("lua vector:", api.VectorMethods)
	s.addFunctions("test ", []*api.Function{modtest.TestFunction})
	s.addFunctions("test t:", modtest.TestMethods)
	s.addFunctions("test player:", modtest.PlayerMethods)
	for prefix, members := range map[string][]schema.Param{
		"lua ember.": api.Variables, "lua entity.": api.EntityFields, "lua hit.": api.RayHit, "lua controls.": api.Controls,
		"test player.": modtest.PlayerFields,
	} {
		for _, member := range members {
			s.addParam(prefix+member.Name, member, toMod)
		}
	}
	for _, button := range modtest.ButtonNames {
		s.add("test button " + button)
	}
	for _, event := range api.Events {
		if event.Global {
			s.addSignature("event "+event.Name, event.Signature(), toMod)
		}
	}
	for _, kind := range api.AbilityKinds {
		for field, value := range kind.Defaults {
			s.add("record ember.Ability "+field, fmt.Sprintf("default %g for a %s", value, kind.Name))
		}
	}
}

func (s surface) addFunctions(prefix string, functions []*api.Function) {
	for _, f := range functions {
		name := prefix + f.Name
		if f.Phase != api.InHandlers {
			s.add(name, "at the top level")
		}
		if f.Phase != api.AtTopLevel {
			s.add(name, "in handlers")
		}
		s.addSignature(name, &schema.Signature{Params: f.Params, Returns: f.Returns}, fromMod)
	}
}

func (s surface) addSignature(name string, call *schema.Signature, arguments direction) {
	s.add(name)
	list := func(what string, params []schema.Param, way direction) {
		for i, p := range params {
			place := fmt.Sprint(name, " ", what, i+1)
			s.add(place, called+p.Name)
			s.addParam(place, p, way)
		}
	}
	list("argument", call.Params, arguments)
	list("result", call.Returns, !arguments)
}

func (s surface) addParam(name string, p schema.Param, way direction) {
	s.addType(name, "", p.Type)
	if way == fromMod {
		s.addRules(name, p.Type, p.Bounds, p.Default, !p.Optional && p.Kind != schema.RestParam)
	} else if p.Optional {
		s.add(name, mayBeAbsent)
	}
}

func (s surface) addRules(name string, info *schema.Info, bounds schema.Bounds, usual *schema.Node, isRequired bool) {
	if isRequired {
		s.add(name, required)
	}
	if usual != nil {
		s.add(name, "default "+usual.String())
	}
	if bounds != (schema.Bounds{}) {
		s.add(name, fmt.Sprintf(within, bounds.Min, bounds.Max))
	} else if info.Name == "number" || info.Name == "integer" {
		s.add(name, fmt.Sprintf(within, math.Inf(-1), math.Inf(1)))
	}
}

var tableField = regexp.MustCompile(`\w+: [^ ,]+`)

// addType gives each form that a value may take a fact of its own, so that a further form is no change to them.
func (s surface) addType(name, holder string, info *schema.Info) {
	switch {
	case info.Form == schema.FunctionForm:
		s.add(name, holder+"function")
		s.addSignature(name, info.Call, toMod)
	case info.Form == schema.ListForm:
		if s.addType(name, holder+"list of ", info.Item); info.Single {
			s.addType(name, holder, info.Item)
		}
	case info.Form == schema.MapForm:
		s.addType(name, holder+"table of ", info.Item)
	case info.Form == schema.RecordForm:
		s.add(name, holder+info.Name)
		s.addRecord(info)
	case info.Choices != nil:
		for _, choice := range info.Choices {
			s.add(name, holder+strconv.Quote(choice))
		}
	case info.Kinds != nil:
		for _, kind := range info.Kinds {
			s.add(name, holder+string(kind)+" id")
		}
	case strings.HasPrefix(info.Name, "{"):
		s.add(name, holder+"table"+info.Name[strings.LastIndex(info.Name, "}")+1:])
		for _, field := range tableField.FindAllString(info.Name, -1) {
			key, written, _ := strings.Cut(field, ": ")
			s.add(name+" "+key, written)
		}
	case strings.HasPrefix(info.Name, "table<") && strings.HasSuffix(info.Name, ">"):
		s.add(name, holder+info.Name)
	default:
		for form := range strings.SplitSeq(info.Name, "|") {
			s.add(name, holder+form)
		}
	}
}

func (s surface) addRecord(info *schema.Info) {
	name := "record " + info.Name
	if s.has(name) {
		return
	}
	s.add(name)
	for kind, field := range info.Shorthand {
		s.add(name, fmt.Sprintf("a %s stands for %s", kind, field))
	}
	slices.Sort(s[name])
	for _, field := range info.Fields {
		s.addType(name+" "+field.Name, "", field.Type)
		s.addRules(name+" "+field.Name, field.Type, field.Bounds, field.Default, field.Required)
	}
}
