package ui

import (
	"emberbox/engine/core/devtools"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/aim"
	"emberbox/engine/world/voxel"
)

const (
	farthestPick  = 96
	leastPickSize = 0.5 // even an arrow or an emitter is this wide to the crosshair
)

// pick finds what the crosshair is on, of any kind and beyond the player's reach too.
func (u *UI) pick() (target devtools.Target) {
	w, camera := u.game.World, u.sight.Camera
	ray := geom.Ray{Origin: camera.Position, Dir: geom.Direction(camera.Yaw, camera.Pitch), Length: farthestPick}
	first := 0
	if !u.pilot.Flying() { // neither the player, nor what is behind them
		first, ray.Origin = 1, ray.At(max(u.self().Position.Up(u.self().Size.Y).Sub(ray.Origin).Dot(ray.Dir), 0))
	}
	if hit, found := aim.Block(w.Terrain, ray); found {
		target.Block = &hit.Cell
	}
	// Only what is solid hides an entity, so that one can be picked through tall grass.
	if hit, found := w.Terrain.Raycast(ray, voxel.Solid); found {
		ray.Length = hit.Distance
	}
	for i := first; i < len(w.Actors); i++ {
		actor := &w.Actors[i]
		box := geom.Standing(actor.Position, actor.Size).Grown(max(0, leastPickSize-max(actor.Size.X, actor.Size.Y)) / 2)
		if distance, hit := ray.Hits(box); hit && distance > 0 && actor.Key != 0 && (actor.Key != w.Mount || u.pilot.Flying()) {
			ray.Length, target = distance, devtools.Target{Entity: entity.Handle(actor.Key)}
		}
	}
	return target
}
