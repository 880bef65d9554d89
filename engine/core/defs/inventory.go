package defs

import (
	"cmp"
	"maps"
	"slices"

	"emberbox/engine/core/geom"
)

// Inventory is some slots that a creature or furniture has under a name, beside its usual ones.
type Inventory struct {
	Name      string // shown
	Slots     int
	Order     float64 // on the screen
	Filtered  bool    // it takes only what Accepts lists
	Accepts   []ID
	Stack     int // most in one slot; 0 leaves it to the thing
	TakeOnly  bool
	Hidden    bool
	Equipment bool  // what is in it is worn
	Hooks     Hooks `cbor:"-"`
}

// Takes reports whether the filter lets a thing in. nil, for the usual slots, takes anything.
func (i *Inventory) Takes(id ID) bool {
	return i == nil || !i.Filtered || slices.Contains(i.Accepts, id)
}

// MaxInventories is how many one definition may name.
const MaxInventories = 16

// Inventories is by name.
type Inventories map[string]*Inventory

// Names lists them in their order.
func (all Inventories) Names() []string {
	if len(all) == 0 {
		return nil
	}
	return slices.SortedFunc(maps.Keys(all), func(a, b string) int {
		return cmp.Or(cmp.Compare(all[a].Order, all[b].Order), cmp.Compare(a, b))
	})
}

// Inventories gives those of a creature or furniture.
func (r *Registry) Inventories(id ID) Inventories {
	if creature := r.Creature(id); creature != nil {
		return creature.Inventories
	}
	if furniture := r.Furniture(id); furniture != nil {
		return furniture.Inventories
	}
	return nil
}

// Worn is what an item does while it is in an inventory of equipment.
type Worn struct {
	Stats
	Models []WornModel
}

// WornModel moves with a bone of the wearer. Its origin is at the bone's pivot, plus Offset.
type WornModel struct {
	Model  ID
	Bone   string
	Offset geom.Vec3 // in the bone's frame, before the wearer's Scale
}
