package script

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm"
)

// consoleValues gives the globals that the console has set, less the functions that InheritConsole carries over.
func (s *Script) consoleValues() *lua.LTable {
	L := s.VM.State()
	values := vm.NewTable()
	for _, name := range slices.Sorted(maps.Keys(s.consoleGlobals)) {
		if value := vm.Get(L.G.Global, lua.LString(name)); value.Type() != lua.LTFunction {
			vm.Set(values, lua.LString(name), value)
		}
	}
	return values
}

// resumeConsoleGlobals follows the top level, whose own globals win.
func (s *Script) resumeConsoleGlobals() {
	if s.restoredGlobals != nil {
		vm.Each(s.restoredGlobals, s.offerGlobal)
	}
	s.restoredGlobals = nil
}

// InheritConsole takes over the functions that the console defined in the version before, if they use no local of that one.
func (s *Script) InheritConsole(before *Script, consoleFile string) {
	for _, name := range slices.Sorted(maps.Keys(before.consoleGlobals)) {
		fn, _ := vm.Get(before.VM.State().G.Global, lua.LString(name)).(*lua.LFunction)
		if fn != nil && !fn.IsG && len(fn.Upvalues) == 0 && fn.Proto.SourceName == consoleFile {
			s.offerGlobal(lua.LString(name), &lua.LFunction{Proto: fn.Proto, Env: s.VM.State().G.Global})
		}
	}
}

func (s *Script) offerGlobal(name, value lua.LValue) {
	if globals := s.VM.State().G.Global; vm.Get(globals, name) == lua.LNil {
		vm.Set(globals, name, value)
		s.consoleGlobals[name.String()] = true
	}
}
