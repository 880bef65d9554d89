package api

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/schema"
)

type settingFields struct {
	usual       *schema.Node
	min, max    *float64
	choices     []string
	description string
}

var settingType = schema.Record("ember.Setting", "A value that players can change without editing the mod.",
	schema.Of("default", "Its usual value, which also gives its type.", schema.AnyType("number|string|boolean"),
		func(s *settingFields) **schema.Node { return &s.usual }).Required(),
	schema.Of("min", "The least that a number may be.", schema.Optional(schema.NumberType), func(s *settingFields) **float64 { return &s.min }),
	schema.Of("max", "The most that a number may be.", schema.Optional(schema.NumberType), func(s *settingFields) **float64 { return &s.max }),
	schema.Of("choices", "What a string may be.", schema.ListOf(schema.TextType, 256), func(s *settingFields) *[]string { return &s.choices }),
	schema.Text("description", "Told to a player whose value is refused.", func(s *settingFields) *string { return &s.description }),
)

// refusal says what a value should have been, or "".
func (s *settingFields) refusal(value lua.LValue) string {
	number, _ := value.(lua.LNumber)
	switch x := float64(number); {
	case value.Type().String() != string(s.usual.Kind):
		return "a " + string(s.usual.Kind)
	case s.usual.Kind == schema.NumberNode && (s.min != nil && x < *s.min || s.max != nil && x > *s.max):
		var ends []string
		if s.min != nil {
			ends = append(ends, "at least "+schema.FormatNumber(*s.min))
		}
		if s.max != nil {
			ends = append(ends, "at most "+schema.FormatNumber(*s.max))
		}
		return strings.Join(ends, " and ")
	case len(s.choices) > 0 && !slices.Contains(s.choices, value.String()):
		return "one of " + strings.Join(s.choices, ", ")
	}
	return ""
}

func setting(c Call) int {
	name, declared := c.Text(0), options(c, 1, settingType)
	usual := nodeValue(c.L, declared.usual)
	if declared.usual.Kind == schema.TableNode {
		c.Fail("default must be a number, a string, true or false")
	} else if want := declared.refusal(usual); want != "" {
		c.Fail("default must be %s, not %s", want, describe(usual))
	}
	given, set := c.Script.Setting(name)
	if !set {
		return c.Return(usual)
	}
	var value lua.LValue = lua.LString(given.Text)
	switch data := given.Data.(type) {
	case float64:
		if declared.usual.Kind != schema.StringNode {
			value = lua.LNumber(data)
		}
	case bool:
		if declared.usual.Kind != schema.StringNode {
			value = lua.LBool(data)
		}
	case string:
		value = lua.LString(data)
	}
	if want := declared.refusal(value); want != "" {
		c.Script.Warn(given.File, given.Line, "%s", strings.TrimSpace(fmt.Sprintf("mods.%s.%s must be %s, not %s; using %s. %s",
			c.Script.Mod.ID, name, want, describe(value), declared.usual, declared.description)))
		return c.Return(usual)
	}
	return c.Return(value)
}
