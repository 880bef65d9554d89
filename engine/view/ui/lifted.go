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

// refusedBy reports whether a slot would take none of it. Unlike stacks change places, so each slot must take the other's.
func (l *lifted) refusedBy(source, target slot) bool {
	if target.slotRef == source.slotRef {
		return false
	}
	swaps := target.stack.Count > 0 && !target.stack.Like(source.stack)
	return !target.group.takes(source.stack.Item) || swaps && (!l.whole || !source.group.takes(target.stack.Item))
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
	if !l.active() || l.from == ref || l.refusedBy(u.slotAt(l.from), u.slotAt(ref)) {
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
	case target.group.takes(source.stack.Item) && target.room(u.game.Registry, source.stack.Item) > 0 &&
		(target.stack.Count == 0 || target.stack.Like(source.stack)):
		u.moveStack(l.from, ref, 1)
		l.count--
	}
}
