package ui

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/net/protocol"
)

// lifted is what the pointer has picked up. It stays in its slot until the server moves it, so nothing is lost when the
// screen closes.
type lifted struct {
	from  slotRef
	count int // 0 is nothing
	whole bool
}

func (l *lifted) active() bool { return l.count > 0 }

// of gives the lifted part of the stack that it came from.
func (l *lifted) of(source defs.Stack) defs.Stack {
	if l.whole {
		return source
	}
	return source.Of(min(l.count, source.Count))
}

// refusedBy reports whether a slot would neither take any of it nor change places with it.
func (l *lifted) refusedBy(u *UI, source, target slot) bool {
	_, possible := u.plan(source, target, l.of(source.stack).Count)
	return !possible && target.slotRef != source.slotRef
}

func (u *UI) moveStack(from, to slotRef, count int) {
	u.host.Send(protocol.Request{MoveStack: &protocol.MoveStack{
		From: from.index, FromInventory: from.inventory, To: to.index, ToInventory: to.inventory, Count: count,
	}})
}

func (l *lifted) click(u *UI, ref slotRef) {
	switch stack := u.slotAt(ref).stack; {
	case l.active() && l.from == ref:
		*l = lifted{}
	case l.active():
		l.putDown(u, ref)
	case stack.Count == 0:
	case len(u.shift) > 0:
		u.moveStack(ref, noSlot, 0)
	default:
		*l = lifted{from: ref, count: stack.Count, whole: true}
	}
}

// putDown keeps hold of what a slot refuses.
func (l *lifted) putDown(u *UI, ref slotRef) {
	if !l.active() || l.from == ref || l.refusedBy(u, u.slotAt(l.from), u.slotAt(ref)) {
		return
	}
	if l.whole {
		l.count = 0
	}
	u.moveStack(l.from, ref, l.count)
	*l = lifted{}
}

// rightClick picks up the larger half of a stack, or puts down one.
func (l *lifted) rightClick(u *UI, ref slotRef) {
	source, target := u.slotAt(l.from), u.slotAt(ref)
	switch {
	case !l.active():
		*l = lifted{from: ref, count: (target.stack.Count + 1) / 2, whole: target.stack.Count == 1}
	case l.from == ref:
		l.count, l.whole = l.count-1, false
	default:
		if move, possible := u.plan(source, target, 1); possible && move.Returned.Count == 0 {
			u.moveStack(l.from, ref, 1)
			l.count--
		}
	}
}
