package script

import (
	"fmt"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"emberbox/engine/core/entity"
	"emberbox/scripting/vm"
)

// PeekData gives the script's table for an entity, or nil. Unlike Data it leaves no trace.
func (s *Script) PeekData(h entity.Handle) *lua.LTable {
	if i := h.Index(); i < len(s.refs) && s.refs[i] != nil && s.refs[i].handle == h {
		return s.refs[i].data
	}
	return nil
}

// PeekData gives the entity's table, or nil if the script has not made one.
func (r *Ref) PeekData() *lua.LTable { return r.data }

// HandlerOf gives the innermost handler under way that has a function, or nil.
func (g *Game) HandlerOf(fn lua.LValue) *Handler {
	for _, h := range slices.Backward(g.stack) {
		if h.fn == fn {
			return h
		}
	}
	return nil
}

// IsExport reports whether the handler's errors go to its caller.
func (h *Handler) IsExport() bool { return h.exported }

// NamedTask is a task or a brain.
type NamedTask struct {
	Name string
	Task *vm.Task
}

// Tasks lists the script's tasks, and then its brains.
func (s *Script) Tasks() (tasks []NamedTask) {
	for _, t := range s.clock.timers {
		if t.task != nil {
			file, line := t.handler.Where()
			tasks = append(tasks, NamedTask{fmt.Sprintf("task at %s:%d", file, line), t.task})
		}
	}
	for _, handle := range slices.Sorted(maps.Keys(s.brains)) {
		for b := s.brains[handle]; b != nil; b = b.inherited {
			tasks = append(tasks, NamedTask{fmt.Sprintf("brain of %s", s.newRef(handle).Peek()), b.task})
		}
	}
	return tasks
}

// Stopped reports whether the game has given up calling the script.
func (s *Script) Stopped() bool { return s.own.stopped }
