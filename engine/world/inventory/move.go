package inventory

import "emberbox/engine/core/defs"

// Slot is one slot as it stands, and the rules of its inventory, which may be nil.
type Slot struct {
	defs.Stack
	Rules *defs.Inventory
}

// Move is what a player's move would do to two slots.
type Move struct {
	From, To defs.Stack // afterwards
	Sent     defs.Stack
	Returned defs.Stack // by a swap
}

func (s Slot) admits(id defs.ID) bool {
	return s.Rules == nil || !s.Rules.TakeOnly && s.Rules.Takes(id)
}

// A stack whose limit has since been lowered still goes whole into a plain slot.
func (s Slot) holds(r *defs.Registry, stack defs.Stack) bool {
	return s.Rules == nil || s.admits(stack.Item) && stack.Count <= limitIn(r, s.Rules, stack.Item)
}

// Plan merges some of one slot into another, or else swaps the two. A count of 0 is all.
func Plan(r *defs.Registry, from, to Slot, count int) (_ Move, possible bool) {
	sent := from.Stack
	if count > 0 {
		sent = sent.Of(min(count, sent.Count))
	}
	room := limitIn(r, to.Rules, sent.Item) - to.Count
	switch {
	case sent.Count <= 0 || !to.admits(sent.Item):
	case to.Count == 0 && to.holds(r, sent):
		return Move{From: from.Of(from.Count - sent.Count), To: sent, Sent: sent}, true
	case room > 0 && (to.Count == 0 || to.Like(sent)):
		sent.Count = min(sent.Count, room)
		return Move{From: from.Of(from.Count - sent.Count), To: sent.Of(to.Count + sent.Count), Sent: sent}, true
	case sent == from.Stack && to.holds(r, sent) && from.holds(r, to.Stack):
		return Move{From: to.Stack, To: sent, Sent: sent, Returned: to.Stack}, true
	}
	return Move{}, false
}
