package script

import (
	lua "github.com/yuin/gopher-lua"

	"emberbox/engine/core/entity"
)

// PeekData gives the script's table for an entity, or nil. Unlike Data it leaves no trace.
func (s *Script) PeekData(h entity.Handle) *lua.LTable {
	if i := h.Index(); i < len(s.refs) && s.refs[i] != nil && s.refs[i].handle == h {
		return s.refs[i].data
	}
	return nil
}

// Stopped reports whether the game has given up calling the script.
func (s *Script) Stopped() bool { return s.own.stopped }
