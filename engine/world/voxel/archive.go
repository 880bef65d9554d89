package voxel

import (
	"cmp"
	"maps"
	"slices"

	"emberbox/engine/core/defs"
)

// Archive reads the saved edits of a chunk. It is called from any goroutine.
type Archive func(pos ChunkPos) []Edit

// UseArchive tells a new world which chunks have saved edits, and where to get them when they are needed.
func (w *World) UseArchive(archive Archive, edited []ChunkPos) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.archive = archive
	for _, pos := range edited {
		w.stamps[pos] = w.version.Load()
	}
}

// editsOf gives nil for a chunk that was never edited. The mutex must be held for writing.
func (w *World) editsOf(pos ChunkPos) map[uint16]defs.BlockID {
	if _, edited := w.stamps[pos]; edited && w.edits[pos] == nil && w.archive != nil {
		w.edits[pos] = map[uint16]defs.BlockID{}
		for _, edit := range w.archive(pos) {
			w.edits[pos][edit.Index&(ChunkVolume-1)] = edit.Block
		}
	}
	return w.edits[pos]
}

// Edits lists every committed edit of a chunk.
func (w *World) Edits(pos ChunkPos) []Edit {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	var edits []Edit
	for index, block := range w.editsOf(pos) {
		edits = append(edits, Edit{index, block})
	}
	slices.SortFunc(edits, func(a, b Edit) int { return cmp.Compare(a.Index, b.Index) })
	return edits
}

// Edited lists the chunks that have committed edits, in a fixed order.
func (w *World) Edited() []ChunkPos {
	w.mutex.RLock()
	defer w.mutex.RUnlock()
	return slices.SortedFunc(maps.Keys(w.stamps), comparePos)
}

// Unload frees the edits that the archive has, as of a Version, for the chunks that are not cached.
func (w *World) Unload(archived uint64) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	maps.DeleteFunc(w.edits, func(pos ChunkPos, _ map[uint16]defs.BlockID) bool {
		return w.stamps[pos] <= archived && w.cache[pos] == nil
	})
}

// Resident counts the chunks whose edits are in memory.
func (w *World) Resident() int {
	w.mutex.RLock()
	defer w.mutex.RUnlock()
	return len(w.edits)
}
