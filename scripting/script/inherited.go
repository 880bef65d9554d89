package script

import (
	lua "github.com/yuin/gopher-lua"

	"emberbox/engine/core/defs"
	"emberbox/scripting/vm"
)

// LinkHooks tells each live hook which one it overrides.
func (g *Game) LinkHooks(replaced map[defs.Hook]defs.Hook) {
	for hook, handler := range g.Hooks {
		handler.replaced = g.Hooks[replaced[hook]]
	}
}

// Inherited is the host function that runs the hook which the running one overrides.
func (s *Script) Inherited(L *lua.LState) int {
	stack := s.Game.stack
	if len(stack) == 0 || !stack[len(stack)-1].ofDefinition() {
		vm.Raise(L, "ember.inherited: call it from a definition's hook itself, not from an event handler, a timer or a task")
	}
	h := stack[len(stack)-1]
	switch {
	case h.replaced == nil || h.replaced.Off:
		L.Push(lua.LNil)
	case h.IsView:
		vm.Raise(L, "ember.inherited: a view cannot be given another's tree; add a panel beside it, or write it whole")
	case h.thinks:
		return s.VM.Yield(L, runInherited)
	case h.copies:
		arguments, _ := s.Copy(h.arguments) // leaving out any function that the hook has put in them
		s.PayForCopy(L, arguments)
		return s.CallHook(L, h.replaced, arguments)
	default:
		arguments := make([]lua.LValue, len(h.arguments))
		for i, argument := range h.arguments {
			arguments[i] = h.replaced.Script.adopt(argument)
			if table, is := argument.(*lua.LTable); is && isStack(table) {
				arguments[i] = h.replaced.Script.adoptStack(L, s, table)
			} else if is {
				copied, _ := s.Copy([]lua.LValue{table})
				s.PayForCopy(L, copied)
				arguments[i] = h.replaced.Script.Paste(copied)[0]
			}
		}
		L.Push(s.adopt(h.replaced.Try(h.catch, arguments...)))
	}
	return 1
}

func (h *Handler) ofDefinition() bool {
	return h.timer == nil && h.Event == "" && !h.Once && !h.ofTimers && !h.exported
}

// adopt makes a hook's argument or result, from any VM, a value of this one. A table becomes nil.
func (s *Script) adopt(value lua.LValue) lua.LValue {
	switch value.(type) {
	case lua.LBool, lua.LNumber, lua.LString, vm.Vector:
		return value
	}
	if ref := AsRef(value); ref != nil {
		return s.Entity(ref.Entity())
	}
	return lua.LNil
}
