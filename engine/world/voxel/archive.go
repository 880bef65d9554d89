package voxel

import (
	"maps"
	"slices"
)

// Archive reads the saved edits of a chunk. It is called from any goroutine.
type Archive func(pos ChunkPos) Edits

// UseArchive tells a new world which chunks have saved edits, and where to get them when they are needed.
func (w *World) UseArchive(archive Archive, edited []ChunkPos) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.archive = archive
	for _, pos := range edited {
		w.stamp(pos, w.version.Load())
	}
}

// editsOf brings a chunk's edits into memory. The mutex must be held for writing.
func (w *World) editsOf(pos ChunkPos) Edits {
	if _, edited := w.stamps[pos]; edited && w.edits[pos] == nil && w.archive != nil {
		w.edits[pos] = w.archive(pos)
	}
	return w.edits[pos]
}

// Edits gives a chunk's committed edits. It reads those that are not in memory without keeping them or blocking anyone.
func (w *World) Edits(pos ChunkPos) Edits {
	w.mutex.RLock()
	edits, archive := w.edits[pos], w.archive
	_, edited := w.stamps[pos]
	w.mutex.RUnlock()
	if edits == nil && edited && archive != nil {
		return archive(pos)
	}
	return edits
}

// EditedLayers gives the chunks of a column that have committed edits.
func (w *World) EditedLayers(column Column) Layers {
	w.mutex.RLock()
	defer w.mutex.RUnlock()
	return w.layers[column]
}

// Edited lists the chunks that have committed edits, in a fixed order.
func (w *World) Edited() []ChunkPos {
	w.mutex.RLock()
	defer w.mutex.RUnlock()
	return slices.SortedFunc(maps.Keys(w.stamps), ChunkPos.Compare)
}

// Unload frees the edits that the archive has, as of a Version, for the chunks that are not cached.
func (w *World) Unload(archived uint64) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	maps.DeleteFunc(w.edits, func(pos ChunkPos, _ Edits) bool {
		return w.stamps[pos] <= archived && w.cache[pos] == nil
	})
}

// Resident counts the chunks whose edits are in memory.
func (w *World) Resident() int {
	w.mutex.RLock()
	defer w.mutex.RUnlock()
	return len(w.edits)
}
