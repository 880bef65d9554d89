package sim

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

const trimEveryTicks = 10 * defs.TickRate

var neighbours = [...]geom.Cell{{Y: 1}, {X: 1}, {X: -1}, {Z: 1}, {Z: -1}}

// SetBlock changes a block.
func (w *World) SetBlock(cell geom.Cell, block defs.BlockID) {
	// Not by whether the chunk was copied, which depends on when the world was last saved.
	if pos := voxel.ChunkOf(cell); w.Terrain.Set(cell, block) && !w.drafted[pos] {
		w.drafted[pos], w.Work = true, w.Work+draftWork
	}
}

// clearBlock removes a block as digging does: a plant on it goes too, and liquid beside or above it fills the hole.
func (w *World) clearBlock(cell geom.Cell) {
	terrain, filler := w.Terrain.Own(), defs.Air
	for _, step := range neighbours {
		if next := cell.Add(step); terrain.Is(next, voxel.Liquid) {
			filler = terrain.Block(next)
		}
	}
	w.SetBlock(cell, filler)
	if above := cell.Add(geom.Cell{Y: 1}); terrain.Is(above, voxel.Plant) {
		w.SetBlock(above, defs.Air)
	}
}

// settle waits for the solver, and publishes the edits so far. What a solver at work saw of them would depend on timing.
func (w *World) settle() {
	w.motion.solver.Collect()
	for _, change := range w.Terrain.Commit() {
		w.keepUndo(change)
		w.publish(change)
	}
}

// publish tells the digest, the server and the save of a change.
func (w *World) publish(change voxel.ChunkEdits) {
	w.blocks.note(change, w.blockSums)
	change.Before = nil
	w.edits = append(w.edits, change)
	if w.journal != nil {
		change.All = nil // which would keep every tick's version of the chunk in memory
		w.journal.edits = append(w.journal.edits, change)
	}
}

// TakeEdits hands over the edits that have been published since it was last called.
func (w *World) TakeEdits() []voxel.ChunkEdits {
	edits := w.edits
	w.edits = nil
	return edits
}

// trimTerrain frees chunks that nothing is near. They are only a cache, so this cannot change the world.
func (w *World) trimTerrain() {
	if w.Tick%trimEveryTicks == 0 {
		w.Terrain.Trim(func(pos voxel.ChunkPos) bool {
			return w.Near(pos.Box().Center(), w.Config.ProcessingRange+2*voxel.ChunkSize)
		})
	}
}

// BlockAt names the block at a cell, even if its definition is gone.
func (w *World) BlockAt(cell geom.Cell) defs.ID {
	return w.Registry.BlockNames()[w.Terrain.Own().Block(cell)]
}
