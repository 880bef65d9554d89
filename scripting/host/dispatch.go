package host

import (
	lua "github.com/yuin/gopher-lua"

	"emberbox/engine/defs"
	"emberbox/engine/sim"
	"emberbox/scripting/api"
	"emberbox/scripting/plain"
	"emberbox/scripting/script"
)

// Call implements sim.Hooks.
func (h *Host) Call(hook defs.Hook, event sim.Event) sim.Verdict {
	verdict := sim.Verdict{Amount: event.Amount}
	switch handler := h.Game.Hooks[hook]; {
	case handler == nil:
	case event.Kind == defs.OnThink:
		think(handler, event.Subject)
	default:
		if handler.Once {
			handler.Script.DropHook(hook)
		}
		h.deliver(handler, &event, &verdict)
	}
	return verdict
}

func think(handler *script.Handler, e *sim.Entity) {
	if state, named := handler.Think(e).(lua.LString); named && e.Alive() {
		if fault := api.EnterState(e, string(state)); fault != "" {
			handler.Fail("%s", fault)
		}
	}
}

func (h *Host) deliver(handler *script.Handler, event *sim.Event, verdict *sim.Verdict) {
	if handler.Off {
		return
	}
	// One buffer serves nested calls too, because the VM has copied the arguments before any Lua runs.
	declared := api.Events[event.Kind]
	arguments := declared.Arguments(h.arguments[:0], handler.Script, event)
	declared.Judge(handler, handler.Call(arguments...), verdict)
}

// Announce implements sim.Hooks. Timers run just before the handlers of a tick.
func (h *Host) Announce(event sim.Event) sim.Verdict {
	if event.Kind == defs.OnTick {
		for _, s := range h.scripts {
			s.RunTimers()
		}
		if h.console != nil {
			h.console.RunTimers()
		}
	}
	h.relisten()
	verdict := sim.Verdict{Amount: event.Amount}
	for _, handler := range h.listeners[event.Kind] {
		if h.deliver(handler, &event, &verdict); verdict.Cancelled {
			break
		}
		event.Amount = verdict.Amount
	}
	return verdict
}

// Listens implements sim.Hooks.
func (h *Host) Listens(kind defs.Event) bool {
	h.relisten()
	return len(h.listeners[kind]) > 0
}

// Forget implements sim.Hooks.
func (h *Host) Forget(gone []*sim.Entity) {
	for _, s := range h.everyScript() {
		s.Forget(gone)
	}
}

// Release implements sim.Hooks.
func (h *Host) Release(sleeping []*sim.Entity) {
	for _, s := range h.everyScript() {
		s.Release(sleeping)
	}
}

// relisten makes new lists rather than changing the old, which an event under way may be walking.
func (h *Host) relisten() {
	if !h.Game.ListenersChanged {
		return
	}
	h.Game.ListenersChanged = false
	h.listeners, h.custom = [defs.NumEvents][]*script.Handler{}, map[string][]*script.Handler{}
	for _, s := range h.everyScript() {
		for _, handler := range s.Listeners {
			if event := api.GlobalEvent(handler.Event); event != nil {
				h.listeners[event.Kind] = append(h.listeners[event.Kind], handler)
			} else {
				h.custom[handler.Event] = append(h.custom[handler.Event], handler)
			}
		}
	}
}

func (h *Host) emit(name string, arguments *plain.Data) {
	h.relisten()
	for _, handler := range h.custom[name] {
		if !handler.Off {
			handler.Call(handler.Script.Paste(arguments)...)
		}
	}
}
