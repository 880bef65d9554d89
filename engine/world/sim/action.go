package sim

import (
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/aim"
	"emberbox/engine/world/combat"
	"emberbox/engine/world/voxel"
)

const (
	// A held button builds again after repeatTicks, and a fresh press after clickTicks.
	repeatTicks = 15
	clickTicks  = 3
	throwSpeed  = 6
)

// runPlayerActions does what this tick's buttons asked. The aim is cast here, from the server's own eye position,
// so nothing out of reach can be asked for.
func (w *World) runPlayerActions() {
	for _, e := range w.players {
		p := e.Player
		for _, d := range p.actions {
			if e.Alive() {
				w.runAction(e, d)
			}
		}
		p.actions = p.actions[:0]
		w.noticeHand(e)
		if w.Container(e) == nil {
			w.CloseContainer(e)
		}
	}
}

func (w *World) runAction(e *Entity, d action) {
	switch riding := w.MountOf(e) != nil; {
	case riding && d.pressed&combat.Use == 0:
	case e.Life.Seat != 0:
		if d.pressed&(combat.Jump|combat.Use) != 0 || d.Move != (geom.Vec3{}) {
			w.Dismount(e)
		}
		return
	case e.Anchor != nil:
		return
	}
	ray := geom.Ray{Origin: e.Eye(), Dir: geom.Direction(d.Yaw, d.Pitch), Length: w.Registry.World.Reach}
	held := e.Held()
	_, kind := w.Registry.Thing(held)
	switch {
	case d.pressed&(combat.Use|combat.PickUp) != 0:
		if hit, _ := w.Raycast(ray, voxel.Solid, e); hit.Entity != nil && d.pressed&combat.Use != 0 {
			w.Use(hit.Entity, e)
		} else if hit.Entity != nil {
			w.pickUp(hit.Entity, e)
		}
	case d.pressed&combat.Drop != 0 && held != "":
		w.dropHeld(e, ray.Dir)
	case kind == defs.KindWeapon:
	case d.pressed&combat.Secondary != 0 && kind == defs.KindItem:
		w.useItem(e, w.Registry.Item(held), ray)
	case d.pressed&combat.Secondary != 0 && kind == defs.KindFurniture:
		w.placeFurniture(e, w.Registry.Furniture(held), ray, d.Turns)
	case d.Down(combat.Secondary) && kind == defs.KindBlock && w.mayBuild(e.Player, d):
		w.placeBlock(e, held, ray)
	case d.Down(combat.Primary) && w.mayBuild(e.Player, d):
		w.breakBlock(e, ray)
	}
}

func (w *World) mayBuild(p *Player, d action) bool {
	ready := p.nextBuild
	if d.pressed&(combat.Primary|combat.Secondary) != 0 {
		ready -= repeatTicks - clickTicks
	}
	if w.Tick < ready {
		return false
	}
	p.nextBuild = w.Tick + repeatTicks
	return true
}

// useItem goes down an item's hooks until one answers, or takes the item away.
func (w *World) useItem(e *Entity, item *defs.Item, ray geom.Ray) {
	if w.useOn(e, item, ray) || e.Held() != item.ID {
		return
	}
	answered := item.Hooks[defs.OnUseItem] != 0 && !w.call(&item.Hooks, Event{Kind: defs.OnUseItem, Subject: e, ID: item.ID}).Cancelled
	if !answered && e.Held() == item.ID {
		w.consume(e, item)
	}
}

// useOn reports whether an item had something to do with what its holder aims at.
func (w *World) useOn(e *Entity, item *defs.Item, ray geom.Ray) bool {
	if item.Hooks[defs.OnUseOnBlock] == 0 && item.Hooks[defs.OnUseOnEntity] == 0 {
		return false
	}
	hit, found := w.Raycast(ray, voxel.Solid|voxel.Plant, e)
	event := Event{Kind: defs.OnUseOnEntity, Subject: e, Other: hit.Entity}
	if hit.Entity == nil {
		event = Event{Kind: defs.OnUseOnBlock, Subject: e, At: hit.Cell.Corner(), ID: w.Terrain.Own().Def(hit.Cell).ID, Normal: hit.Normal}
	}
	return found && item.Hooks[event.Kind] != 0 && !w.call(&item.Hooks, event).Cancelled
}

func (w *World) consume(e *Entity, item *defs.Item) {
	if !item.Consumable() || w.raise(item.Hooks[defs.OnConsume], Event{Kind: defs.OnConsume, Subject: e, ID: item.ID}).Cancelled {
		return
	}
	w.Take(e, "", 1, item.ID)
	w.Heal(e, item.Heal)
	w.AddStatus(e, item.Status, 0, e)
	w.Feed.Play(item.ConsumeEffect, e.Center())
}

func (w *World) placeBlock(e *Entity, id defs.ID, ray geom.Ray) {
	terrain := w.Terrain.Own()
	hit, found := aim.Block(terrain, ray)
	if !found {
		return
	}
	cell, block := aim.FreeCell(terrain, hit), w.Registry.BlockIDs[id]
	def := w.Registry.Blocks[block]
	if !voxel.Editable(cell) || terrain.Is(cell, voxel.Solid) || terrain.Block(cell) == block || def.Solid && w.occupied(cell.Box(), true) {
		return
	}
	event := Event{Kind: defs.OnPlaceBlock, Subject: e, At: cell.Corner(), ID: id}
	if !w.raise(def.Hooks[defs.OnPlaceBlock], event).Cancelled && w.Take(e, "", 1, id) {
		w.SetBlock(cell, block)
		w.Feed.Play(w.Registry.World.PlaceEffect, cell.Center())
	}
}

// occupied reports whether furniture, or if asked a living creature, is in a box.
func (w *World) occupied(box geom.Box, creatures bool) bool {
	return slices.ContainsFunc(w.Overlapping(box.Grown(-1e-3), nil), func(e *Entity) bool {
		return e.furniture != nil || creatures && e.Alive()
	})
}

func (w *World) breakBlock(e *Entity, ray geom.Ray) {
	hit, found := w.Raycast(ray, voxel.Solid|voxel.Plant, e)
	if !found || hit.Entity != nil || !voxel.Editable(hit.Cell) {
		return
	}
	def := w.Terrain.Own().Def(hit.Cell)
	event := Event{Kind: defs.OnBreakBlock, Subject: e, At: hit.Cell.Corner(), ID: def.ID}
	if def.Unbreakable || w.raise(def.Hooks[defs.OnBreakBlock], event).Cancelled {
		return
	}
	w.clearBlock(hit.Cell)
	w.Feed.Play(def.BreakEffect, hit.Cell.Center())
	if def.Drop != "" {
		w.giveOrDrop(e, defs.Stack{Item: def.Drop, Count: 1})
	}
}

func (w *World) placeFurniture(e *Entity, def *defs.Furniture, ray geom.Ray, turns uint8) {
	spot, found := aim.Furniture(w.Terrain.Own(), ray, def, turns)
	stack := e.Hand().Of(1)
	if !found || !spot.Fits || w.occupied(spot.Box, def.Solid) || !w.Take(e, "", 1, def.ID) {
		return
	}
	w.Feed.Play(w.Registry.World.PlaceEffect, spot.Position)
	piece := w.Spawn(def.ID, spot.Position, spot.Yaw, "")
	if stack != (defs.Stack{Item: def.ID, Count: 1}) {
		piece.Stack = stack
		w.CountExtras(piece)
	}
	w.raiseOn(Event{Kind: defs.OnPlace, Subject: piece, Other: e, Stack: &stack})
}
