package voxel

import (
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/land"
)

// Generated chunks are only a cache. Past this many it is emptied: at most 256 MB.
const maxCachedChunks = 4096

// Chunks is a World, or a view of one.
type Chunks interface{ Chunk(pos ChunkPos) *Chunk }

// World has one owner, who edits it and sees the edits at once. Everyone else sees them from the next Commit,
// so the physics workers and the mesher never wait for an edit, nor an edit for them.
//
// Chunk, Palette, Generator, Version, Stamp, Edits and NewReader are safe from any goroutine; the rest is the owner's.
type World struct {
	seed int64
	flat bool

	palette   atomic.Pointer[Palette]
	generator atomic.Pointer[land.Generator]
	version   atomic.Uint64
	trims     atomic.Uint64 // so that readers let go of chunks too

	mutex   sync.RWMutex // guards the fields of this block
	cache   map[ChunkPos]*Chunk
	dense   int                 // cached chunks that are not uniform
	edits   map[ChunkPos]Edits  // of the edited chunks that are in memory
	stamps  map[ChunkPos]uint64 // of every chunk that was ever edited
	layers  map[Column]Layers   // the keys of stamps
	archive Archive
	remade  uint64 // the version at which the land last changed as a whole

	drafts map[ChunkPos]*draft
	own    *Reader
}

// NewWorld makes the world of a seed, or level ground whose surface is y = 0.
func NewWorld(registry *defs.Registry, seed int64, flat bool) *World {
	w := &World{
		seed: seed, flat: flat,
		edits:  map[ChunkPos]Edits{},
		layers: map[Column]Layers{},
		stamps: map[ChunkPos]uint64{},
		drafts: map[ChunkPos]*draft{},
	}
	w.own = &Reader{world: w, drafts: w.drafts}
	w.SetRegistry(registry)
	return w
}

// SetRegistry takes on new block types. If the terrain's definition changed, the land is made anew under the edits.
// Uncommitted edits must be committed first.
func (w *World) SetRegistry(registry *defs.Registry) (remade bool) {
	generator := land.NewGenerator(registry, w.seed, w.flat)
	remade = !generator.Same(w.generator.Load())
	w.mutex.Lock()
	w.palette.Store(newPalette(registry.Blocks))
	if remade {
		w.generator.Store(generator)
		w.cache, w.dense = map[ChunkPos]*Chunk{}, 0
		w.remade = w.version.Load() + 1
	}
	w.version.Add(1)
	w.mutex.Unlock()
	w.own.Refresh()
	return remade
}

func (w *World) Seed() int64                { return w.seed }
func (w *World) Flat() bool                 { return w.flat }
func (w *World) Palette() *Palette          { return w.palette.Load() }
func (w *World) Generator() *land.Generator { return w.generator.Load() }

// Version grows whenever any published block, or the meaning of one, may have changed.
func (w *World) Version() uint64 { return w.version.Load() }

// Stamp is the Version at which a chunk's blocks last changed. It generates nothing.
func (w *World) Stamp(pos ChunkPos) uint64 {
	w.mutex.RLock()
	defer w.mutex.RUnlock()
	return max(w.stamps[pos], w.remade)
}

// Chunk gives a published chunk, and generates it first if it must.
func (w *World) Chunk(pos ChunkPos) *Chunk {
	for {
		w.mutex.RLock()
		chunk := w.cache[pos]
		w.mutex.RUnlock()
		if chunk != nil {
			return chunk
		}
		generator := w.Generator()
		if chunk = w.adopt(pos, generate(generator, pos), generator); chunk != nil {
			return chunk
		}
	}
}

// adopt lays the edits over a fresh chunk and caches it, unless the land changed while it was being generated.
func (w *World) adopt(pos ChunkPos, chunk *Chunk, from *land.Generator) *Chunk {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if from != w.Generator() {
		return nil
	}
	if first := w.cache[pos]; first != nil {
		return first
	}
	chunk = w.editsOf(pos).over(chunk)
	w.store(pos, chunk)
	return chunk
}

func (w *World) store(pos ChunkPos, chunk *Chunk) {
	if w.dense >= maxCachedChunks || len(w.cache) >= 16*maxCachedChunks {
		clear(w.cache)
		w.dense = 0
	}
	w.evict(pos)
	if _, uniform := chunk.Uniform(); !uniform {
		w.dense++
	}
	w.cache[pos] = chunk
}

func (w *World) evict(pos ChunkPos) {
	if old := w.cache[pos]; old != nil && len(old.types) > 1 {
		w.dense--
	}
	delete(w.cache, pos)
}

// Own is the owner's reader, which sees uncommitted edits too.
func (w *World) Own() *Reader { return w.own }

// Drafts counts the chunks that have uncommitted edits.
func (w *World) Drafts() int { return len(w.drafts) }

// Set changes a block and reports whether that made a difference.
func (w *World) Set(cell geom.Cell, block defs.BlockID) bool {
	if !Editable(cell) || w.own.Block(cell) == block {
		return false
	}
	pos := ChunkOf(cell)
	s := w.own.load(pos)
	if s.draft == nil {
		s.draft = newDraft(s.chunk)
		s.chunk, w.drafts[pos] = s.draft.chunk, s.draft
	}
	s.draft.set(Index(cell), block)
	s.traits |= w.own.palette.Traits(block)
	return true
}

// Commit publishes the edits made since the last one, and returns them in a fixed order.
func (w *World) Commit() []ChunkEdits {
	if len(w.drafts) == 0 {
		return nil
	}
	changes := make([]ChunkEdits, 0, len(w.drafts))
	w.mutex.Lock()
	for _, pos := range slices.SortedFunc(maps.Keys(w.drafts), ChunkPos.Compare) {
		d := w.drafts[pos]
		change := ChunkEdits{Pos: pos, Changed: d.edits(), Before: w.editsOf(pos)}
		change.All = change.Before.With(change.Changed)
		changes = append(changes, change)
		w.record(pos, change.All)
		w.store(pos, d.chunk)
		if s := w.own.slot(pos); s.draft == d {
			s.draft = nil
		}
		d.release()
	}
	w.version.Add(1)
	w.mutex.Unlock()
	clear(w.drafts)
	return changes
}

// Apply publishes edits that come from a server, without generating their chunk. It gives all that the chunk then has.
func (w *World) Apply(pos ChunkPos, changed Edits) (all Edits) {
	defer w.own.Refresh()
	w.mutex.Lock()
	defer w.mutex.Unlock()
	all = w.edits[pos].With(changed)
	w.record(pos, all)
	if cached := w.cache[pos]; cached != nil {
		w.store(pos, changed.over(cached))
	}
	w.version.Add(1)
	return all
}

// Replace publishes all the edits that a chunk is to have, in place of those that it had.
func (w *World) Replace(pos ChunkPos, all Edits) {
	defer w.own.Refresh()
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if all == nil {
		all = Edits{} // nil would be read from the archive again
	}
	w.record(pos, all)
	w.evict(pos)
	w.version.Add(1)
}

// Forget drops a chunk's edits from a replica, which a server will send again before they are near enough to see.
func (w *World) Forget(pos ChunkPos) {
	defer w.own.Refresh()
	w.mutex.Lock()
	defer w.mutex.Unlock()
	delete(w.edits, pos)
	delete(w.stamps, pos)
	w.layers[pos.Column()] &^= 1 << pos.Layer()
	if w.layers[pos.Column()] == 0 {
		delete(w.layers, pos.Column())
	}
	w.evict(pos)
	w.trims.Add(1)
}

func (w *World) record(pos ChunkPos, all Edits) {
	w.edits[pos] = all
	w.stamp(pos, w.version.Load()+1)
}

func (w *World) stamp(pos ChunkPos, version uint64) {
	w.stamps[pos] = version
	w.layers[pos.Column()] |= 1 << pos.Layer()
}

// Trim frees the cached chunks that keep refuses. They come back when asked for.
func (w *World) Trim(keep func(ChunkPos) bool) {
	defer w.own.Refresh()
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.trims.Add(1)
	kept := map[[2]int32]bool{}
	defer w.Generator().Trim(func(x, z int32) bool { return kept[[2]int32{x >> ChunkBits, z >> ChunkBits}] })
	for pos := range w.cache {
		if keep(pos) {
			kept[[2]int32{pos.X, pos.Z}] = true
		} else {
			w.evict(pos)
		}
	}
}
