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

// Give adds things, topping up stacks first, and returns how many did not fit.
func (s Slots) Give(r *defs.Registry, stack defs.Stack) int {
	limit := StackLimit(r, stack.Item)
	for _, wanted := range [...]defs.ID{stack.Item, ""} {
		for i := range s {
			if slot := &s[i]; slot.Item == wanted && stack.Count > 0 && slot.Count < limit {
				moved := min(stack.Count, limit-slot.Count)
				slot.Item, slot.Count, stack.Count = stack.Item, slot.Count+moved, stack.Count-moved
			}
		}
	}
	return stack.Count
}

// Full reports whether no slot is empty.
func (s Slots) Full() bool { return !slices.Contains(s, defs.Stack{}) }

// Count is how many of a thing the slots hold.
func (s Slots) Count(id defs.ID) int {
	count := 0
	for _, slot := range s {
		if slot.Item == id {
			count += slot.Count
		}
	}
	return count
}

// Take removes things, beginning at the slot first: all of them, or none if there are too few.
func (s Slots) Take(stack defs.Stack, first int) bool {
	if s.Count(stack.Item) < stack.Count {
		return false
	}
	for i := range s {
		if slot := &s[(first+i)%len(s)]; slot.Item == stack.Item {
			moved := min(stack.Count, slot.Count)
			stack.Count -= moved
			reduce(slot, moved)
		}
	}
	return true
}

func reduce(slot *defs.Stack, by int) {
	slot.Count -= by
	if slot.Count <= 0 {
		*slot = defs.Stack{}
	}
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

// Move merges one slot into another or swaps them. Slots from PlayerSlots up are those of the container, which may be
// empty. With to below 0, the stack goes wherever there is room on the other side.
func Move(r *defs.Registry, player, container Slots, from, to int) {
	slotAt := func(i int) *defs.Stack {
		switch {
		case i >= 0 && i < PlayerSlots:
			return &player[i]
		case i >= PlayerSlots && i-PlayerSlots < len(container):
			return &container[i-PlayerSlots]
		}
		return nil
	}
	source, target := slotAt(from), slotAt(to)
	switch {
	case source == nil || source == target || source.Count == 0:
	case to < 0:
		reduce(source, source.Count-otherSide(player, container, from).Give(r, *source))
	case target == nil:
	case target.Item == source.Item && target.Count < StackLimit(r, source.Item):
		moved := min(source.Count, StackLimit(r, source.Item)-target.Count)
		target.Count += moved
		reduce(source, moved)
	default:
		*source, *target = *target, *source
	}
}

func otherSide(player, container Slots, from int) Slots {
	switch {
	case from >= PlayerSlots:
		return player
	case len(container) > 0:
		return container
	case from < HotbarSlots:
		return player[HotbarSlots:]
	}
	return player[:HotbarSlots]
}
