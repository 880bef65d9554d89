package compile

import (
	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm/syntax"
)

func (f *function) gotoStatement(s *syntax.Goto) {
	f.markStop(s.Line)
	jump := f.jump(lua.OP_JMP, 0)
	if target, behind := f.labels[s.Label]; behind {
		f.aim(target, jump)
	} else {
		f.gotos[s.Label] = append(f.gotos[s.Label], jump)
	}
}

// label closes the upvalues of whatever scopes a goto has left. blockScope is how many locals its block began with.
func (f *function) label(s *syntax.Label, blockScope int) {
	f.labels[s] = f.pc()
	f.land(f.gotos[s]...)
	switch {
	case !f.source.HasCaptured:
	case s.EndsBlock:
		f.emit(lua.OP_CLOSE, blockScope, 0, 0)
	default:
		f.emit(lua.OP_CLOSE, len(f.active), 0, 0)
	}
}
