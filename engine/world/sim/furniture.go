package sim

import (
	"math"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/physics"
)

// Use does what the use key does to an entity: its script first, then whatever its definition offers.
func (w *World) Use(e, user *Entity) {
	if e.Gone || !user.Alive() || w.raiseOn(Event{Kind: defs.OnUse, Subject: e, Other: user}).Cancelled {
		return
	}
	def := e.furniture
	if def == nil || e.Gone || !user.Alive() {
		return
	}
	if p := user.Player; p != nil && def.Bed {
		bed := e.Position.Up(e.Size.Y)
		p.Bed = &bed
		w.Feed.Say(user.Handle, "You will wake up here.")
	}
	if p := user.Player; p != nil && len(e.Slots) > 0 {
		w.openContainer(user, e)
	} else if def.Seat != nil && w.Entity(e.Sitter) == nil {
		w.unseat(user)
		user.Life.Fighter.Stop(w.Loadout(user))
		e.Sitter, user.Life.Seat = user.Handle, e.Handle
		w.placeSitter(e)
	}
}

// placeSitter puts whoever sits on a seat where the seat now is.
func (w *World) placeSitter(seat *Entity) {
	if sitter := w.Entity(seat.Sitter); sitter != nil && seat.furniture != nil && seat.furniture.Seat != nil {
		w.place(sitter, seat.Position.Add(seat.furniture.Seat.Turned(seat.Yaw)))
		sitter.turnBody(seat.Yaw)
	}
}

// unseat parts a seat from its sitter, given either.
func (w *World) unseat(e *Entity) {
	seat, sitter := e, w.EntityOrRemoved(e.Sitter)
	if e.Life != nil {
		seat, sitter = w.EntityOrRemoved(e.Life.Seat), e
	}
	if seat == nil || sitter == nil {
		return
	}
	seat.Sitter, sitter.Life.Seat = 0, 0
	for quarter := range 4 {
		out := geom.Direction(seat.Yaw+float64(quarter)*math.Pi/2, 0)
		spot := seat.Position.Add(out.Scale((max(seat.Size.X, seat.Size.Z)+sitter.Size.X)/2 + 0.05))
		if box := geom.Standing(spot, sitter.Size); !physics.Obstructed(w.Terrain.Own(), box) && !w.furnitureIn(box) {
			w.place(sitter, spot)
			return
		}
	}
	w.place(sitter, seat.Position.Up(seat.Size.Y))
}

// pickUp turns furniture back into an item, and spills what it held.
func (w *World) pickUp(e, player *Entity) {
	if e.furniture == nil || e.furniture.Fixed {
		return
	}
	w.Remove(e)
	w.giveOrDrop(player, defs.Stack{Item: e.Def, Count: 1})
	for _, stack := range e.Slots {
		if stack.Count > 0 {
			w.scatter(stack, e.Center(), "")
		}
	}
	w.Feed.Play(w.Registry.World.PickupEffect, e.Center())
}
