// Package inventory holds the rules of slots and stacks. It knows nothing of who owns them.
package inventory

import (
	"slices"

	"emberbox/engine/core/defs"
)

// A player's first HotbarSlots of PlayerSlots are the hotbar.
const (
	HotbarSlots = 9
	PlayerSlots = 36
)

// Holdable lists the kinds of definition that go in an inventory.
var Holdable = []defs.Kind{defs.KindWeapon, defs.KindItem, defs.KindFurniture, defs.KindBlock}

// Slots is an inventory, or a part of one.
type Slots []defs.Stack

// StackLimit is the most of a thing that one slot holds.
func StackLimit(r *defs.Registry, id defs.ID) int {
	if thing, _ := r.Thing(id); thing != nil {
		return max(1, thing.Stack)
	}
	return 1
}

// limitIn is StackLimit under an inventory's rules, which may be nil.
func limitIn(r *defs.Registry, rules *defs.Inventory, id defs.ID) int {
	if rules != nil && rules.Stack > 0 {
		return min(rules.Stack, StackLimit(r, id))
	}
	return StackLimit(r, id)
}

// Give adds things, topping up stacks first, and returns how many did not fit.
func (s Slots) Give(r *defs.Registry, stack defs.Stack) int { return s.GiveUnder(r, nil, stack) }

// GiveUnder is Give under an inventory's filter and limit.
func (s Slots) GiveUnder(r *defs.Registry, rules *defs.Inventory, stack defs.Stack) int {
	if !rules.Takes(stack.Item) {
		return stack.Count
	}
	limit := limitIn(r, rules, stack.Item)
	for _, topping := range [...]bool{true, false} {
		for i := range s {
			if slot := &s[i]; stack.Count > 0 && slot.Count < limit && fits(slot, &stack, topping) {
				moved := min(stack.Count, limit-slot.Count)
				*slot, stack.Count = stack.Of(slot.Count+moved), stack.Count-moved
			}
		}
	}
	return stack.Count
}

// Room is how many of a stack GiveUnder would take.
func (s Slots) Room(r *defs.Registry, rules *defs.Inventory, stack defs.Stack) (room int) {
	limit := limitIn(r, rules, stack.Item)
	for i := range s {
		if slot := &s[i]; rules.Takes(stack.Item) && (slot.Count == 0 || fits(slot, &stack, true)) {
			room += max(limit-slot.Count, 0)
		}
	}
	return room
}

// fits reports whether a slot is one to top up, or else whether it is empty.
func fits(slot, stack *defs.Stack, topping bool) bool {
	if topping {
		return slot.Item == stack.Item && slot.Like(*stack)
	}
	return slot.Count == 0
}

// HasRoom reports whether Give would take any of a stack.
func (s Slots) HasRoom(r *defs.Registry, stack defs.Stack) bool {
	limit := StackLimit(r, stack.Item)
	return slices.ContainsFunc(s, func(slot defs.Stack) bool { return slot.Count == 0 || slot.Count < limit && slot.Like(stack) })
}

// Full reports whether no slot is empty.
func (s Slots) Full() bool { return !slices.Contains(s, defs.Stack{}) }

// Any reports whether some slot is not empty.
func (s Slots) Any() bool {
	return slices.ContainsFunc(s, func(slot defs.Stack) bool { return slot.Count > 0 })
}

// Count is how many of some things the slots hold.
func (s Slots) Count(ids ...defs.ID) int {
	count := 0
	for i := range s {
		if slices.Contains(ids, s[i].Item) {
			count += s[i].Count
		}
	}
	return count
}

// Take removes up to so many of some things, the first of them first, beginning at the slot first. It gives how many that was.
func (s Slots) Take(ids []defs.ID, most, first int) (taken int) {
	for _, id := range ids {
		for i := 0; i < len(s) && taken < most; i++ {
			if slot := &s[(first+i)%len(s)]; slot.Item == id {
				moved := min(most-taken, slot.Count)
				*slot, taken = slot.Of(slot.Count-moved), taken+moved
			}
		}
	}
	return taken
}

// Bytes counts what scripts have added to the stacks.
func (s Slots) Bytes() (bytes int) {
	for i := range s {
		bytes += s[i].Bytes()
	}
	return bytes
}

// Select brings a thing into the slot hand. If the slots have none, one is made, and it gives what that displaced.
func (s Slots) Select(hand int, id defs.ID) (displaced defs.Stack) {
	switch i := slices.IndexFunc(s, func(stack defs.Stack) bool { return stack.Item == id }); {
	case s[hand].Item == id:
	case i >= 0:
		s[hand], s[i] = s[i], s[hand]
	case id != "":
		displaced, s[hand] = s[hand], defs.Stack{Item: id, Count: 1}
	}
	return displaced
}
