package script

import (
	"container/heap"
	"weak"

	lua "github.com/yuin/gopher-lua"

	"emberbox/engine/defs"
	"emberbox/engine/sim"
	"emberbox/scripting/vm"
)

// MaxTimers is the most timers and tasks that one mod may have waiting.
const MaxTimers = 20_000

type timer struct {
	handler *Handler
	due     int64
	serial  int64 // breaks ties: first asked, first run
	period  int64 // 0 runs once
	task    *vm.Task
	index   int // in the heap, or -1
}

// schedule is a heap of timers, soonest first.
type schedule struct {
	timers []*timer
	serial int64
	failed map[weak.Pointer[lua.FunctionProto]]bool
}

func (c *schedule) Len() int { return len(c.timers) }

func (c *schedule) Less(i, j int) bool {
	a, b := c.timers[i], c.timers[j]
	return a.due < b.due || a.due == b.due && a.serial < b.serial
}

func (c *schedule) Swap(i, j int) {
	c.timers[i], c.timers[j] = c.timers[j], c.timers[i]
	c.timers[i].index, c.timers[j].index = i, j
}

func (c *schedule) Push(x any) {
	t := x.(*timer)
	t.index = len(c.timers)
	c.timers = append(c.timers, t)
}

func (c *schedule) Pop() any {
	last := len(c.timers) - 1
	t := c.timers[last]
	t.index, c.timers[last], c.timers = -1, nil, c.timers[:last]
	return t
}

func (c *schedule) add(t *timer, due int64) {
	c.serial++
	t.due, t.serial = due, c.serial
	heap.Push(c, t)
}

func (c *schedule) remove(t *timer) {
	if t.index >= 0 {
		heap.Remove(c, t.index)
	}
}

func ticks(seconds float64) int64 { return int64(defs.TicksAtLeastOne(seconds)) }

func (s *Script) newTimer(L *lua.LState, name string, fn *lua.LFunction) *timer {
	if len(s.clock.timers) >= MaxTimers {
		vm.Raise(L, "a mod may have at most %d timers and tasks waiting", MaxTimers)
	}
	t := &timer{handler: s.newHandler(name, fn), index: -1}
	t.handler.timer = t
	return t
}

// After calls a function once, or again and again, after some seconds.
func (s *Script) After(L *lua.LState, seconds float64, repeat bool, fn *lua.LFunction) *Handler {
	t := s.newTimer(L, "timer", fn)
	if repeat {
		t.period = ticks(seconds)
	}
	s.clock.add(t, s.Game.World.Tick+ticks(seconds))
	return t.handler
}

// StartTask runs a function that may wait: at once, or on the first tick when asked for by the top level.
func (s *Script) StartTask(L *lua.LState, fn *lua.LFunction) *Handler {
	t := s.newTimer(L, "task", fn)
	if t.task = s.VM.NewTask(fn); s.Live && !s.resting() {
		s.fire(t)
	} else {
		s.clock.add(t, s.Game.World.Tick+1)
	}
	return t.handler
}

// RunTimers runs what is due on this tick.
func (s *Script) RunTimers() {
	for len(s.clock.timers) > 0 && s.clock.timers[0].due <= s.Game.World.Tick && !s.resting() {
		s.fire(heap.Pop(&s.clock).(*timer))
	}
}

func (s *Script) fire(t *timer) {
	h, now := t.handler, s.Game.World.Tick
	if len(s.clock.failed) > 0 && s.clock.failed[weak.Make(h.fn.Proto)] {
		h.Cancel()
		return
	}
	wait := t.period
	if t.task == nil {
		h.Call()
	} else if done, seconds := h.resume(t.task); !done {
		wait = ticks(float64(lua.LVAsNumber(seconds)))
	}
	if wait > 0 && !h.Off {
		s.clock.add(t, now+wait)
	} else {
		h.Cancel()
	}
}

// brain is a creature's scripted behaviour, part of the way through one state.
type brain struct {
	handler *Handler
	task    *vm.Task
	wake    int64
}

// Think carries on a creature's behaviour in the state whose function the handler is. When the function ends, Think
// gives what it returned, and the next call begins it again.
func (h *Handler) Think(e *sim.Entity) lua.LValue {
	s, now := h.Script, h.Script.Game.World.Tick
	b := s.brains[e.Handle]
	var arguments []lua.LValue
	switch {
	case h.Off || s.resting():
		return lua.LNil
	case b == nil || b.handler != h || e.Life.Mind.Restart:
		b, arguments = &brain{handler: h, task: s.VM.NewTask(h.fn)}, []lua.LValue{s.Entity(e)}
		s.brains[e.Handle], e.Life.Mind.Restart = b, false
	case now < b.wake:
		return lua.LNil
	}
	done, value := h.resume(b.task, arguments...)
	if done {
		delete(s.brains, e.Handle)
		return value
	}
	b.wake = now + ticks(float64(lua.LVAsNumber(value)))
	return lua.LNil
}
