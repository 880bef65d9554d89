package sim

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/core/locale"
	"emberbox/engine/world/aim"
)

// Use does what the use key does to an entity: its script first, then whatever its definition offers.
func (w *World) Use(e, user *Entity) {
	window := w.Screens.Window(user.Handle)
	if e.Gone || !user.Alive() || w.raiseOn(Event{Kind: defs.OnUse, Subject: e, Other: user}).Cancelled {
		return
	}
	if now := w.Screens.Window(user.Handle); e.Gone || !user.Alive() || now != nil && (now != window || now.Subject == e.Handle) {
		return
	}
	p, def := user.Player, e.furniture
	if p != nil && def != nil && def.Bed {
		bed := e.Position.Up(e.Size.Y)
		p.Bed = &bed
		w.Feed.Say(user.Handle, locale.Text("You will wake up here."))
	}
	if p != nil && def != nil && len(e.Slots)+len(e.Shown()) > 0 {
		w.OpenContainer(user, e)
	} else {
		w.Mount(user, e)
	}
}

// vehicle is how furniture moves as a body, or nil.
func (e *Entity) vehicle() *defs.Movement {
	if e.furniture == nil {
		return nil
	}
	return e.furniture.Vehicle
}

// fixed reports whether it is furniture that has no velocity.
func (e *Entity) fixed() bool {
	return e.furniture != nil && e.furniture.Vehicle == nil && !e.furniture.Platform && !e.Loose()
}

// turnedSize is that of furniture. A vehicle's box does not turn, or turning would push it into walls.
func (e *Entity) turnedSize() geom.Vec3 {
	if e.Loose() {
		return e.Size
	}
	if e.vehicle() != nil {
		return e.furniture.Size
	}
	return aim.TurnedSize(e.furniture.Size, e.Yaw)
}

// pickUp turns furniture back into an item, and spills what it held.
func (w *World) pickUp(e, player *Entity) {
	w.Remove(e)
	stack := e.Stack
	stack.Item, stack.Count = e.Def, 1
	w.giveOrDrop(player, stack)
	w.spill(e, "")
	w.Feed.Play(w.Registry.World.PickupEffect, e.Center())
}
