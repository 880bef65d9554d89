package sim

import (
	"cmp"
	"fmt"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/scene"
	"emberbox/engine/world/aim"
	"emberbox/engine/world/combat"
	"emberbox/engine/world/physics"
)

// Handle names an entity for good: a slot in its lower half, and how often that slot was used in its upper. 0 is none.
type Handle uint64

// Index is small, and no two entities that exist share it.
func (h Handle) Index() int { return int(uint32(h)) }

const (
	pickupRadius = 0.2
	emitterSize  = 0.1
)

// Record is the plain data of an entity. A save keeps all of it.
type Record struct {
	Handle Handle
	Role   scene.Role
	Life   *Life   // of a creature
	Player *Player // of a player's creature
	physics.Body
	Yaw, Pitch float64
	Age        int    // ticks
	Lifetime   int    // ticks; 0 is for ever
	Owner      string // the mod whose quota it counts against

	Size   geom.Vec3
	Def    defs.ID
	Serial uint64 // counts up as entities are made

	Label       string
	Pose        string
	PoseCount   uint8
	Attachments []defs.Attachment // replaced, never changed, because snapshots share it

	Flight   *Flight      // of a projectile
	Stack    defs.Stack   // of a pickup
	Slots    []defs.Stack // of a player or a container
	Sitter   Handle       // of a seat
	Solidity *bool        // of furniture; nil follows the definition
	Building BuildingKey  // that it came with
}

// Entity is anything in the world that is not a block. The struct of one that is gone is never used again,
// so whoever still holds it sees its last state.
//
// What every tick reads comes first, here and in Record, because a large crowd is bound by cache misses.
type Entity struct {
	Gone    bool
	missing bool // its definition is gone
	resting bool
	// Scripts run while the solver does, so what they do to a body must win over the solver's older result.
	teleported, relaunched bool
	impulse                geom.Vec3
	creature               *defs.Creature
	hooks                  *defs.Hooks
	tickEvery              int

	Record

	furniture       *defs.Furniture
	projectile      *defs.Projectile
	keepLoadedUntil int64
}

// Flight is a projectile's link to the attack that launched it.
type Flight struct {
	Shooter Handle
	Weapon  defs.ID
	Slot    string
	Power   float64
	Stuck   bool
	Passing Handle // who rolled through it
}

var noHooks defs.Hooks

// bind looks up an entity's definition.
func (w *World) bind(e *Entity) {
	r := w.Registry
	w.rename(e)
	e.creature, e.furniture, e.projectile, e.hooks = nil, nil, nil, &noHooks
	interval := 0.0
	switch e.Role {
	case scene.Creature:
		if e.creature = r.Creatures[e.Def]; e.creature != nil {
			e.hooks, e.Size, interval = &e.creature.Hooks, e.creature.Size, e.creature.TickInterval
			e.Life.rescale(e.creature.Health)
			w.applyStatusModifiers(e.Life)
		}
	case scene.Furniture:
		if e.furniture = r.Furniture[e.Def]; e.furniture != nil {
			e.hooks, e.Size, interval = &e.furniture.Hooks, aim.TurnedSize(e.furniture.Size, e.Yaw), e.furniture.TickInterval
			for len(e.Slots) < e.furniture.Slots { // never shrinks, so that nothing in it is lost
				e.Slots = append(e.Slots, defs.Stack{})
			}
		}
	case scene.Projectile:
		if e.projectile = r.Projectiles[e.Def]; e.projectile != nil {
			e.hooks, e.Size, interval = &e.projectile.Hooks, geom.V(2, 2, 2).Scale(e.projectile.Radius), e.projectile.TickInterval
			e.Lifetime = defs.Ticks(e.projectile.Lifetime)
		}
	case scene.Pickup:
		thing, _ := r.Thing(e.Def)
		e.Size, e.missing = geom.V(2, 2, 2).Scale(pickupRadius), thing == nil
		return
	case scene.Emitter:
		e.Size, e.missing = geom.V(emitterSize, emitterSize, emitterSize), r.Emitters[e.Def] == nil
		return
	}
	e.missing, e.tickEvery = e.hooks == &noHooks, defs.TicksAtLeastOne(interval)
}

// Present is false for an entity that is gone and for a player who is away.
func (e *Entity) Present() bool { return !e.Gone && (e.Player == nil || e.Player.Online) }

// Alive reports whether the entity is a creature that can act and be hurt.
func (e *Entity) Alive() bool { return e.creature != nil && e.Life.Health > 0 && e.Present() }

// Creature is the entity's definition, or nil if it is something else or its mod is away.
func (e *Entity) Creature() *defs.Creature { return e.creature }

// Box is the space that the entity fills.
func (e *Entity) Box() geom.Box { return geom.Standing(e.Position, e.Size) }

// Center is the middle of its box.
func (e *Entity) Center() geom.Vec3 { return e.Position.Up(e.Size.Y / 2) }

// Eye is where it looks and aims from.
func (e *Entity) Eye() geom.Vec3 {
	if e.creature == nil {
		return e.Center()
	}
	return e.Position.Up(e.creature.EyeHeight())
}

// Aim is the direction it looks in.
func (e *Entity) Aim() geom.Vec3 {
	if e.Player != nil {
		return geom.Direction(e.Player.controls.Yaw, e.Player.controls.Pitch)
	}
	return geom.Direction(e.Yaw, e.Pitch)
}

// Held is the thing in its hand.
func (e *Entity) Held() defs.ID {
	switch {
	case e.Player != nil:
		return e.Slots[e.Player.Selected].Item
	case e.Life == nil:
		return ""
	case e.Life.Equipped != nil:
		return *e.Life.Equipped
	case e.creature != nil:
		return e.creature.Weapon
	}
	return ""
}

// Loadout is what a creature whose definition exists fights with.
func (w *World) Loadout(e *Entity) combat.Loadout {
	return combat.Loadout{Registry: w.Registry, Creature: e.creature, Held: e.Held(), Stunned: e.Life.stunned}
}

// Gait is how it carries itself.
func (e *Entity) Gait() scene.Gait {
	switch {
	case e.creature == nil:
		return scene.Grounded
	case e.Life.Health <= 0:
		return scene.Dead
	case e.Life.Seat != 0:
		return scene.Sitting
	}
	return GaitOf(&e.Body, &e.creature.Movement)
}

// GaitOf is the gait of a body that is alive and on its feet.
func GaitOf(body *physics.Body, def *defs.Movement) scene.Gait {
	switch {
	case body.Swimming:
		return scene.Swimming
	case def.Flying:
		return scene.Flying
	case body.OnGround:
		return scene.Grounded
	}
	return scene.Airborne
}

// String names the entity for a modder: its definition and its handle.
func (e *Entity) String() string {
	name := fmt.Sprintf("%s #%d.%d", cmp.Or(e.Def, "entity"), e.Handle.Index(), e.Handle>>32)
	if e.Gone {
		name += " (gone)"
	}
	return name
}
