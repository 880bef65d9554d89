package script

import (
	lua "github.com/yuin/gopher-lua"

	"emberbox/engine/core/entity"
	"emberbox/engine/world/sim"
	"emberbox/scripting/vm"
)

// A brain's task yields the seconds to wait, or this to have the state that it overrides run first.
var runInherited = lua.LTrue

// brain is a creature's scripted behaviour, part of the way through one state.
type brain struct {
	handler   *Handler
	task      *vm.Task
	payer     *account
	next      lua.LValue // to resume the task with, if anything
	wake      int64
	inherited *brain // that the task waits for
}

func (h *Handler) newBrain(e *sim.Entity, cause string) *brain {
	s := h.Script
	h.thinks = true
	return &brain{handler: h, task: s.VM.NewTask(h.fn), payer: s.accountOf(cause), next: s.Entity(e)}
}

// Think carries on a creature's behaviour in the state whose function the handler is. When the function ends, Think
// gives what it returned, and the next call begins it again.
func (h *Handler) Think(e *sim.Entity) lua.LValue {
	if h.Off {
		return lua.LNil
	}
	s := h.Script
	b := s.brains[e.Handle]
	if b == nil || b.handler != h || e.Life.Mind.Restart {
		s.dropBrain(e.Handle)
		b = h.newBrain(e, s.otherOwner(e))
		s.brains[e.Handle], e.Life.Mind.Restart = b, false
	}
	done, value := b.advance(e)
	if done {
		s.dropBrain(e.Handle)
	}
	return value
}

func (s *Script) dropBrain(h entity.Handle) {
	s.brains[h].drop()
	delete(s.brains, h)
}

func (b *brain) drop() {
	for ; b != nil; b = b.inherited {
		b.task.Drop()
	}
}

// advance runs the brain until it has to wait. When it is done, value is what its function returned.
func (b *brain) advance(e *sim.Entity) (done bool, value lua.LValue) {
	h := b.handler
	s, now := h.Script, h.Script.Game.World.Tick
	if h.Off || !s.Live { // an inherited one, whose mod has changed under it
		return true, lua.LNil
	}
	for now >= b.wake && !s.throttled(b.payer) {
		if b.inherited != nil {
			if done, value = b.inherited.advance(e); !done {
				break
			}
			b.inherited.drop()
			b.inherited, b.next = nil, s.adopt(value)
		}
		done, value = b.resume()
		switch {
		case done:
			return true, value
		case value != runInherited:
			b.wake = now + ticks(float64(lua.LVAsNumber(value)))
		case h.replaced.Script == s:
			b.inherited = h.replaced.newBrain(e, b.payer.cause)
		default:
			b.inherited = h.replaced.newBrain(e, s.Mod.ID)
		}
	}
	return false, lua.LNil
}

func (b *brain) resume() (done bool, value lua.LValue) {
	if next := b.next; next != nil {
		b.next = nil
		return b.handler.resume(b.payer, b.task, next)
	}
	return b.handler.resume(b.payer, b.task)
}
