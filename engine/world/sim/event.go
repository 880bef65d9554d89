package sim

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

// Event is something that has happened, or is about to. Which fields it uses depends on its kind.
type Event struct {
	Kind           defs.Event
	Subject, Other *Entity
	Amount, Speed  float64
	At             geom.Vec3
	ID             defs.ID
	Text           string
	Normal         geom.Cell
	Stack          *defs.Stack
	Notice         uint64 // the serial of a BlockNotice
}

// EventResult is the scripts' answer to an event.
type EventResult struct {
	Amount     float64 // the event's own, unless a script changed it
	Cancelled  bool
	Again      int  // ticks until a timer is to run once more; 0 is never
	Unanswered bool // the hook is switched off, or has failed
}

// Hooks is how the world calls scripts. Calls nest, because scripts act on the world.
type Hooks interface {
	Viewer
	// Call runs one function of a definition.
	Call(hook defs.Hook, event Event) EventResult
	// Broadcast tells every script that listens.
	Broadcast(event Event) EventResult
	// RunTimers runs what scripts have asked for on this tick.
	RunTimers()
	// Listens reports whether broadcasting a kind of event would reach anyone, for those that cost something to find.
	Listens(kind defs.Event) bool
	// Preload is a hint that a hook is about to be called on most of some entities. It changes nothing.
	Preload(hook defs.Hook, coming []*Entity)
	// Forget says that entities are gone, and that no event will name them again.
	Forget(gone []*Entity)
	// Release says that entities have been unloaded. Their handles stay good, but these structs do not.
	Release(unloaded []*Entity)
	// DetachBlockData says that a block is gone. Its data is wanted for the notice of a serial, unless that is 0.
	DetachBlockData(cell geom.Cell, notice uint64)
	// ForgetBlockData says that the notice has been delivered.
	ForgetBlockData(notice uint64)
}

// raise tells a definition's own hook, if there is one, and then everyone.
func (w *World) raise(hook defs.Hook, event Event) EventResult {
	if hook != 0 {
		result := w.Hooks.Call(hook, event)
		if result.Cancelled {
			return result
		}
		event.Amount = result.Amount
	}
	return w.Hooks.Broadcast(event)
}

// raiseOn raises an event with its subject's own hook.
func (w *World) raiseOn(event Event) EventResult {
	return w.raise(event.Subject.hooks[event.Kind], event)
}

// call runs a hook, if there is one.
func (w *World) call(hooks *defs.Hooks, event Event) EventResult {
	if hook := hooks[event.Kind]; hook != 0 {
		return w.Hooks.Call(hook, event)
	}
	return EventResult{Amount: event.Amount}
}
