package voxel

import (
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

// Reader looks blocks up without locking, by remembering chunks. Each goroutine needs its own.
type Reader struct {
	world          *World
	drafts         map[ChunkPos]*draft // the owner's reader only
	palette        *Palette
	version, trims uint64
	slots          [1024]slot
}

type slot struct {
	pos    ChunkPos
	traits Traits // of all the chunk's types together
	chunk  *Chunk
	draft  *draft
}

// NewReader reads published blocks.
func (w *World) NewReader() *Reader {
	r := &Reader{world: w}
	r.Refresh()
	return r
}

// Refresh catches up with what has been published. It costs next to nothing when that is nothing.
func (r *Reader) Refresh() {
	if version, trims := r.world.Version(), r.world.trims.Load(); version != r.version || trims != r.trims {
		r.version, r.trims, r.palette = version, trims, r.world.Palette()
		clear(r.slots[:])
	}
}

// Palette is the one in force at the last Refresh.
func (r *Reader) Palette() *Palette { return r.palette }

func (r *Reader) slot(pos ChunkPos) *slot { return &r.slots[pos.X&15|pos.Z&15<<4|pos.Y&3<<8] }

func (r *Reader) load(pos ChunkPos) *slot {
	s := r.slot(pos)
	if s.pos != pos || s.chunk == nil {
		r.fill(s, pos)
	}
	return s
}

func (r *Reader) fill(s *slot, pos ChunkPos) {
	if d := r.drafts[pos]; d != nil {
		*s = slot{pos: pos, chunk: d.chunk, draft: d}
	} else {
		*s = slot{pos: pos, chunk: r.world.Chunk(pos)}
	}
	s.traits = r.palette.TraitsIn(s.chunk)
}

// Chunk gives a whole chunk, for those who read many blocks of it.
func (r *Reader) Chunk(pos ChunkPos) *Chunk { return r.load(pos).chunk }

// ChunkWith gives a chunk, or nil if none of its blocks has any of the traits.
func (r *Reader) ChunkWith(pos ChunkPos, traits Traits) *Chunk {
	if s := r.load(pos); s.traits&traits != 0 {
		return s.chunk
	}
	return nil
}

// TraitsNear gives every trait that a block from one cell to another may have. Like Chunk.Types, it may only spare work.
func (r *Reader) TraitsNear(low, high geom.Cell) (traits Traits) {
	from, to := ChunkOf(low), ChunkOf(high)
	for y := from.Y; y <= to.Y; y++ {
		for z := from.Z; z <= to.Z; z++ {
			for x := from.X; x <= to.X; x++ {
				traits |= r.load(ChunkPos{x, y, z}).traits
			}
		}
	}
	return traits
}

// Block gives the type of the block at a cell.
func (r *Reader) Block(cell geom.Cell) defs.BlockID { return r.Chunk(ChunkOf(cell)).At(cell) }

// Def gives the definition of the block at a cell.
func (r *Reader) Def(cell geom.Cell) *defs.Block { return r.palette.Def(r.Block(cell)) }

// Is reports whether the block at a cell has any of the traits.
func (r *Reader) Is(cell geom.Cell, traits Traits) bool {
	return r.palette.Traits(r.Block(cell))&traits != 0
}

// Ground is the height just above the highest block with any of the traits, in a column.
func (r *Reader) Ground(x, z int32, traits Traits) int32 {
	for cell := geom.C(x, MaxY-1, z); cell.Y >= MinY; cell.Y-- {
		if chunk := r.ChunkWith(ChunkOf(cell), traits); chunk == nil {
			cell.Y &^= chunkMask
		} else if r.palette.Traits(chunk.At(cell))&traits != 0 {
			return cell.Y + 1
		}
	}
	return MinY
}

// Find lists at most limit of the blocks from one cell to another that a test wants, in the order of geom.Cells.
func (r *Reader) Find(low, high geom.Cell, wants func(*defs.Block) bool, limit int) (found []geom.Cell) {
	wanted, holds := map[defs.BlockID]bool{}, map[*Chunk][]defs.BlockID{}
	wantedIn := func(chunk *Chunk) []defs.BlockID {
		types, known := holds[chunk]
		if !known {
			for _, block := range chunk.types {
				if _, asked := wanted[block]; !asked {
					wanted[block] = wants(r.palette.Def(block))
				}
				if wanted[block] {
					types = append(types, block)
				}
			}
			holds[chunk] = types
		}
		return types
	}
	for start := range geom.Cells(low, geom.C(low.X, high.Y, high.Z)) {
		for at := start; at.X <= high.X; at.X = at.X | chunkMask + 1 {
			chunk := r.Chunk(ChunkOf(at))
			types, row := wantedIn(chunk), chunk.Row(at)
			for i := 0; len(types) > 0 && i < min(len(row), int(high.X-at.X)+1); i++ {
				if !slices.Contains(types, row[i]) {
					continue
				}
				if found = append(found, at.Add(geom.C(int32(i), 0, 0))); len(found) == limit {
					return found
				}
			}
		}
	}
	return found
}
