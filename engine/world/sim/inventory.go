package sim

import (
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/scene"
)

// A player's first HotbarSlots of PlayerSlots are the hotbar.
const (
	HotbarSlots = 9
	PlayerSlots = 36
)

const (
	pickupReach      = 1.2
	pickupDelayTicks = 30
	thrownDelayTicks = 90
	pickupLifeTicks  = 30 * 60 * defs.TickRate
)

// Holdable lists the kinds of definition that go in an inventory.
var Holdable = []defs.Kind{defs.KindWeapon, defs.KindItem, defs.KindFurniture, defs.KindBlock}

func (w *World) stackLimit(id defs.ID) int {
	if thing, _ := w.Registry.Thing(id); thing != nil {
		return max(1, thing.Stack)
	}
	return 1
}

// Give adds things to an entity's slots, topping up stacks first, and returns how many did not fit.
func (w *World) Give(e *Entity, stack defs.Stack) int {
	limit := w.stackLimit(stack.Item)
	for _, wanted := range [...]defs.ID{stack.Item, ""} {
		for i := range e.Slots {
			if slot := &e.Slots[i]; slot.Item == wanted && stack.Count > 0 && slot.Count < limit {
				moved := min(stack.Count, limit-slot.Count)
				slot.Item, slot.Count, stack.Count = stack.Item, slot.Count+moved, stack.Count-moved
			}
		}
	}
	return stack.Count
}

// giveOrDrop lets nothing be lost to a full inventory.
func (w *World) giveOrDrop(e *Entity, stack defs.Stack) {
	if stack.Count = w.Give(e, stack); stack.Count > 0 {
		w.DropStack(stack, e.Center(), geom.Vec3{}, "")
	}
}

// Count is how many of a thing an entity's slots hold.
func (e *Entity) Count(id defs.ID) int {
	count := 0
	for _, slot := range e.Slots {
		if slot.Item == id {
			count += slot.Count
		}
	}
	return count
}

// Take removes things from an entity's slots, the selected one first: all of them, or none if it has too few.
func (e *Entity) Take(stack defs.Stack) bool {
	if e.Count(stack.Item) < stack.Count {
		return false
	}
	first := 0
	if e.Player != nil {
		first = e.Player.Selected
	}
	for i := range e.Slots {
		if slot := &e.Slots[(first+i)%len(e.Slots)]; slot.Item == stack.Item {
			moved := min(stack.Count, slot.Count)
			stack.Count -= moved
			reduce(slot, moved)
		}
	}
	return true
}

func reduce(slot *defs.Stack, by int) {
	if slot.Count -= by; slot.Count <= 0 {
		*slot = defs.Stack{}
	}
}

func (w *World) equipPlayer(e *Entity, id defs.ID) {
	hand := &e.Slots[e.Player.Selected]
	if hand.Item == id {
		return
	}
	if i := slices.IndexFunc(e.Slots, func(s defs.Stack) bool { return s.Item == id }); i >= 0 {
		*hand, e.Slots[i] = e.Slots[i], *hand
	} else if old := *hand; id != "" {
		*hand = defs.Stack{Item: id, Count: 1}
		w.giveOrDrop(e, old)
	}
}

// MoveStack merges one slot into another or swaps them. Slots from PlayerSlots up are those of the open container.
// With to below 0, the stack goes wherever there is room on the other side.
func (w *World) MoveStack(e *Entity, from, to int) {
	container := w.Container(e)
	slotAt := func(i int) *defs.Stack {
		switch {
		case i >= 0 && i < PlayerSlots:
			return &e.Slots[i]
		case container != nil && i >= PlayerSlots && i-PlayerSlots < len(container.Slots):
			return &container.Slots[i-PlayerSlots]
		}
		return nil
	}
	source, target := slotAt(from), slotAt(to)
	switch {
	case !e.Alive() || source == nil || source == target || source.Count == 0:
	case to < 0:
		side := &Entity{Record: Record{Slots: e.Slots[:HotbarSlots]}}
		if from >= PlayerSlots {
			side = e
		} else if container != nil {
			side = container
		} else if from < HotbarSlots {
			side.Slots = e.Slots[HotbarSlots:]
		}
		reduce(source, source.Count-w.Give(side, *source))
	case target == nil:
	case target.Item == source.Item && target.Count < w.stackLimit(source.Item):
		moved := min(source.Count, w.stackLimit(source.Item)-target.Count)
		target.Count += moved
		reduce(source, moved)
	default:
		*source, *target = *target, *source
	}
}

// DropStack leaves things in the world for a player to pick up.
func (w *World) DropStack(stack defs.Stack, at, velocity geom.Vec3, owner string) *Entity {
	e := &Entity{Record: Record{Role: scene.Pickup, Def: stack.Item, Stack: stack, Owner: owner, Lifetime: pickupLifeTicks}}
	e.Position, e.Velocity = at, velocity
	return w.enter(e)
}

// DropLoot rolls a loot table and scatters the result around a point.
func (w *World) DropLoot(id defs.ID, at geom.Vec3, owner string) {
	table := w.Registry.Loot[id]
	if table == nil {
		return
	}
	for _, drop := range table.Drops {
		if count := w.roll(drop.Count); w.random.Float64() < drop.Chance && count > 0 && w.owned[owner] < MaxOwned {
			w.scatter(defs.Stack{Item: drop.Item, Count: count}, at, owner)
		}
	}
}

func (w *World) scatter(stack defs.Stack, at geom.Vec3, owner string) {
	w.DropStack(stack, at, w.anyHeading().Scale(1.5).Up(5), owner)
}

// roll picks a whole number within a range.
func (w *World) roll(r defs.Range) int {
	low, high := int(min(r.Min, r.Max)), int(max(r.Min, r.Max))
	return low + w.random.IntN(high-low+1)
}

func (w *World) anyHeading() geom.Vec3 { return geom.Direction(w.random.Float64()*360*geom.Degree, 0) }

func (w *World) offerPickup(e *Entity) {
	if e.Age < pickupDelayTicks {
		return
	}
	for _, player := range w.players {
		if !player.Alive() || player.Box().Nearest(e.Center()).Dist(e.Center()) > pickupReach {
			continue
		}
		if left := w.Give(player, e.Stack); left < e.Stack.Count {
			w.Play(w.Registry.World.PickupEffect, e.Center())
			if e.Stack.Count = left; left == 0 {
				w.Remove(e)
				return
			}
		}
	}
}
