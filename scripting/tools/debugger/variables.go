package debugger

import (
	"fmt"
	"slices"

	"github.com/google/go-dap"
	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/runtime/host"
	"emberbox/scripting/script"
	"emberbox/scripting/vm"
)

// A table's further entries are listed under one more of its own.
const entriesAtOnce = 500

// member is a line of the editor's tree of values.
type member struct {
	name  string
	value lua.LValue
	set   func(lua.LValue) // nil if it cannot be
	rest  func() []member  // in place of a value
}

// container is something that the editor can open. New values for its members are evaluated in its context.
type container struct {
	context evaluationContext
	list    func() []member
	listed  []member // when it was last opened
}

func (h *halt) reference(context evaluationContext, list func() []member) int {
	if list == nil {
		return 0
	}
	h.containers = append(h.containers, &container{context: context, list: list})
	return len(h.containers)
}

func (h *halt) scopes(frameID int) (reply, error) {
	f, err := byNumber(h.frames, frameID, "frame")
	if err != nil {
		return reply{}, err
	}
	context := evaluationContext{f.VM(), &f}
	scope := func(name, hint string, list func() []member) dap.Scope {
		return dap.Scope{Name: name, PresentationHint: hint, VariablesReference: h.reference(context, list)}
	}
	scopes := []dap.Scope{
		scope("Locals", "locals", func() []member { return localsOf(f) }),
		scope("Upvalues", "", func() []member { return membersOfVariables(vm.Upvalues(f.Function())) }),
	}
	if ember, has := f.VM().Global("ember").(*lua.LTable); has {
		if state := opener(vm.Field(ember, "state")); state != nil {
			scopes = append(scopes, scope("ember.state", "", state))
		}
	}
	return reply{body: dap.ScopesResponseBody{Scopes: append(scopes, scope("Globals", "", opener(f.Function().Env)))}}, nil
}

func (h *halt) variables(asked dap.VariablesArguments) (reply, error) {
	c, err := byNumber(h.containers, asked.VariablesReference, "value")
	if err != nil {
		return reply{}, err
	}
	c.listed = c.list()
	shown := []dap.Variable{}
	for _, m := range page(c.listed, asked.Start, asked.Count) {
		variable := dap.Variable{Name: m.name, VariablesReference: h.reference(c.context, m.rest)}
		if m.rest == nil {
			variable.Value, variable.Type, variable.VariablesReference = h.present(c.context, m.value)
		}
		if m.set == nil {
			variable.PresentationHint = &dap.VariablePresentationHint{Attributes: []string{"readOnly"}}
		}
		shown = append(shown, variable)
	}
	return reply{body: dap.VariablesResponseBody{Variables: shown}}, nil
}

// present runs no Lua, so looking changes nothing.
func (h *halt) present(context evaluationContext, value lua.LValue) (text, typeName string, reference int) {
	typeName = vm.TypeName(value).Message
	if script.AsRef(value) != nil {
		typeName = "entity"
	}
	return host.ShowBriefly(value), typeName, h.reference(context, opener(value))
}

// opener gives nil for a value that has no members.
func opener(value lua.LValue) func() []member {
	if ref := script.AsRef(value); ref != nil {
		return func() []member { return membersOfEntity(ref) }
	}
	switch value := value.(type) {
	case *lua.LTable:
		return func() []member { return membersOfTable(value, 0) }
	case *lua.LFunction:
		if upvalues := vm.Upvalues(value); len(upvalues) > 0 {
			return func() []member { return membersOfVariables(upvalues) }
		}
	}
	return nil
}

func membersOfVariables(variables []vm.Variable) (members []member) {
	for _, v := range variables {
		members = append(members, member{name: v.Name, value: v.Get(), set: v.Set})
	}
	return members
}

func localsOf(f vm.Frame) []member {
	members := membersOfVariables(f.Locals())
	if extra := f.ExtraArguments(); len(extra) > 0 {
		list := vm.NewTable()
		for i, value := range extra {
			vm.Set(list, lua.LNumber(i+1), value)
		}
		members = append(members, member{name: "...", value: list})
	}
	return members
}

func membersOfTable(t *lua.LTable, skipped int) (members []member) {
	count, taken := 0, map[string]int{}
	vm.Each(t, func(key, value lua.LValue) {
		if count++; count <= skipped || count > skipped+entriesAtOnce {
			return
		}
		// The editor sets a member by its name, and two keys may look alike.
		name := host.ShowKey(key)
		if taken[name]++; taken[name] > 1 {
			name = fmt.Sprintf("%s #%d", name, taken[name])
		}
		members = append(members, member{name: name, value: value, set: func(value lua.LValue) { vm.Set(t, key, value) }})
	})
	if more := count - skipped - entriesAtOnce; more > 0 {
		members = append(members, member{name: fmt.Sprintf("(%d more)", more), rest: func() []member { return membersOfTable(t, skipped+entriesAtOnce) }})
	}
	if t.Metatable != lua.LNil && skipped == 0 {
		members = append(members, member{name: "(metatable)", value: t.Metatable})
	}
	return members
}

func membersOfEntity(ref *script.Ref) []member {
	e := ref.Peek()
	members := []member{
		{name: "data", value: lua.LNil},
		{name: "id", value: lua.LString(e.Def)},
		{name: "exists", value: lua.LBool(!e.Gone)},
		{name: "position", value: vm.Vector(e.Position)},
		{name: "velocity", value: vm.Vector(e.Velocity)},
	}
	if data := ref.PeekData(); data != nil {
		members[0].value = data
	}
	if e.Life != nil {
		members = slices.Insert(members, 3, member{name: "health", value: lua.LNumber(e.Life.Health)})
	}
	return members
}
