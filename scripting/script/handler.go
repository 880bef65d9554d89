package script

import (
	"fmt"
	"slices"
	"time"

	lua "github.com/yuin/gopher-lua"

	"emberbox/engine/defs"
	"emberbox/scripting/problem"
	"emberbox/scripting/vm"
)

// Limits on handlers.
const (
	MaxNesting   = 32 // handlers that cause handlers
	MaxListeners = 10_000
	// TickBudgets is how many times the budget of one call all of a mod's calls may use in one tick.
	TickBudgets = 3
)

// Handler is a function that the game calls. The first error switches it off.
type Handler struct {
	Script *Script
	Name   string // for messages: `on_tick of creature "frost:wolf"`
	Event  string // that a listener hears
	Off    bool   // failed or cancelled
	Once   bool   // a hook that is dropped after its first call

	Calls int64
	Time  time.Duration // while profiling, nested handlers included

	fn    *lua.LFunction
	timer *timer
}

// NewHook gives the world a way to call a function.
func (s *Script) NewHook(fn *lua.LFunction, name string) defs.Hook {
	s.Game.lastHook++
	hook, handler := s.Game.lastHook, &Handler{Script: s, Name: name, fn: fn, Once: s.Live}
	if s.hooks[hook] = handler; s.Live {
		s.Game.Hooks[hook] = handler
	}
	return hook
}

// DropHook forgets a hook that will not be called again.
func (s *Script) DropHook(hook defs.Hook) {
	delete(s.hooks, hook)
	delete(s.Game.Hooks, hook)
}

// Listen adds a handler for an event.
func (s *Script) Listen(L *lua.LState, event string, fn *lua.LFunction) *Handler {
	if len(s.Listeners) >= MaxListeners {
		vm.Raise(L, "a mod may have at most %d event handlers", MaxListeners)
	}
	handler := &Handler{Script: s, Name: fmt.Sprintf("%q handler", event), Event: event, fn: fn}
	s.Listeners, s.Game.ListenersChanged = append(s.Listeners, handler), true
	return handler
}

// Cancel stops a listener, a timer or a task.
func (h *Handler) Cancel() {
	s := h.Script
	if h.Off = true; h.timer != nil {
		s.clock.remove(h.timer)
	} else if h.Event != "" {
		s.Listeners = slices.DeleteFunc(slices.Clone(s.Listeners), func(other *Handler) bool { return other == h })
		s.Game.ListenersChanged = true
	}
}

// Where is the place at which the handler's function was written.
func (h *Handler) Where() (file string, line int) {
	if h.fn.Proto == nil {
		return h.Script.Mod.Path, 0
	}
	return h.fn.Proto.SourceName, h.fn.Proto.LineDefined
}

// Handlers lists the script's hooks, listeners and timers, in no order.
func (s *Script) Handlers() []*Handler {
	all := slices.Clone(s.Listeners)
	for _, handler := range s.hooks {
		all = append(all, handler)
	}
	for _, timer := range s.clock.timers {
		all = append(all, timer.handler)
	}
	return all
}

// Call runs the handler and gives its first result, or nil if it fails or is off.
func (h *Handler) Call(arguments ...lua.LValue) lua.LValue {
	began, ok := h.enter()
	if !ok {
		return lua.LNil
	}
	result, err := h.Script.VM.Call(h.fn, arguments...)
	if !h.leave(began, err) {
		return lua.LNil
	}
	return result
}

// resume runs the handler's task until it waits or ends. A failure ends it.
func (h *Handler) resume(task *vm.Task, arguments ...lua.LValue) (done bool, value lua.LValue) {
	began, ok := h.enter()
	if !ok {
		return true, lua.LNil
	}
	done, value, err := task.Resume(arguments...)
	if !h.leave(began, err) {
		return true, lua.LNil
	}
	return done, value
}

func (h *Handler) enter() (began time.Time, ok bool) {
	s := h.Script
	switch {
	case h.Off:
		return began, false
	case s.Game.depth >= MaxNesting:
		h.Fail("events are nested more than %d deep; does this handler cause the event that it answers?", MaxNesting)
		return began, false
	case s.Game.Profiling:
		began = time.Now()
	}
	s.Game.depth++
	s.quotas.calls++
	s.busy = true
	return began, true
}

func (h *Handler) leave(began time.Time, err error) bool {
	s := h.Script
	s.Game.depth--
	if h.Calls++; !began.IsZero() {
		h.Time += time.Since(began)
	}
	// A nested call shares the outer one's count, so only the outermost is added up.
	if s.quotas.calls--; s.quotas.calls == 0 && s.overworked(s.VM.Spent()) && err == nil {
		h.Fail("the mod's handlers ran more than %d instructions in one tick; spread the work with tick_interval or ember.task",
			TickBudgets*s.Game.Limits.Instructions)
	}
	if err != nil {
		h.fail(s.blame(err))
	}
	return !h.Off || err == nil
}

// Fail switches the handler off, for a fault that has no line of its own.
func (h *Handler) Fail(format string, args ...any) {
	file, line := h.Where()
	h.fail(problem.At(file, line, format, args...))
}

func (h *Handler) fail(p *problem.Problem) {
	s := h.Script
	if p.Mod = s.Mod.ID; p.File == "" {
		p.File, p.Line = h.Where()
	}
	p.Message += fmt.Sprintf(" (the %s is switched off until the next save)", h.Name)
	// Timers are made anew all the time, so it is their code that is switched off.
	if h.timer != nil && h.fn.Proto != nil {
		s.clock.failed[h.fn.Proto] = true
	}
	h.Cancel()
	s.Game.Report(s, p)
}
