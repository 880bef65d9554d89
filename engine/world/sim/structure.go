package sim

import (
	"math"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

// Build makes a structure out of edits, as the generator would have drawn it, and gives it its entities.
func (w *World) Build(def *defs.Structure, origin geom.Cell, turns int) {
	palette := make([]defs.BlockID, len(def.Palette))
	for i, key := range def.Palette {
		palette[i] = w.Registry.TurnBlock(w.Registry.BlockIDs[key], turns)
	}
	for i, value := range def.Blocks.Voxels {
		if value == 0 {
			continue
		}
		cell := origin.Add(defs.South.Turned(turns).Rotate(def.Blocks.Cell(i).Center()).Cell())
		if !def.PaintLand || w.Terrain.Own().Is(cell, voxel.Solid) {
			w.SetBlock(cell, palette[value-1], Origin{Cause: ByScript})
		}
	}
	w.furnish(def, origin, turns, BuildingKey{})
	w.announceBuilding(def, origin, turns)
}

// furnish spawns the entities that come with a structure.
func (w *World) furnish(def *defs.Structure, origin geom.Cell, turns int, key BuildingKey) {
	yaw := float64(turns) * math.Pi / 2
	for _, spawn := range def.Spawns {
		at := origin.Corner().Add(spawn.Offset.Turned(yaw))
		if owner := def.ID.Mod(); w.owned[owner] < MaxOwned {
			e := w.Spawn(spawn.Thing, at, yaw+spawn.Yaw*geom.Degree, owner)
			e.Building = key
			for _, stack := range spawn.Items {
				e.Slots.Give(w.Registry, stack)
			}
		}
	}
}

func (w *World) announceBuilding(def *defs.Structure, origin geom.Cell, turns int) {
	w.call(&def.Hooks, Event{Kind: defs.OnGenerate, At: origin.Corner(), Amount: float64(90 * turns)})
}
