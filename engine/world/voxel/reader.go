package voxel

import (
	"math"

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
	pos   ChunkPos
	chunk *Chunk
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

func (r *Reader) remember(pos ChunkPos, chunk *Chunk) { *r.slot(pos) = slot{pos, chunk} }

// Chunk gives a whole chunk, for those who read many blocks of it.
func (r *Reader) Chunk(pos ChunkPos) *Chunk {
	s := r.slot(pos)
	if s.pos != pos || s.chunk == nil {
		if d := r.drafts[pos]; d != nil {
			*s = slot{pos, d.chunk}
		} else {
			*s = slot{pos, r.world.Chunk(pos)}
		}
	}
	return s.chunk
}

// Block gives the type of the block at a cell.
func (r *Reader) Block(cell geom.Cell) defs.BlockID { return r.Chunk(ChunkOf(cell)).At(cell) }

// Def gives the definition of the block at a cell.
func (r *Reader) Def(cell geom.Cell) *defs.Block {
	if block := r.Block(cell); int(block) < len(r.palette.Blocks) {
		return r.palette.Blocks[block]
	}
	return r.palette.Blocks[defs.Air]
}

// Is reports whether the block at a cell has any of the traits.
func (r *Reader) Is(cell geom.Cell, traits Traits) bool {
	return r.palette.Traits(r.Block(cell))&traits != 0
}

// Ground is the height just above the highest block with any of the traits, in a column.
func (r *Reader) Ground(x, z int32, traits Traits) int32 {
	for cell := geom.C(x, MaxY-1, z); cell.Y >= MinY; cell.Y-- {
		chunk := r.Chunk(ChunkOf(cell))
		if r.palette.Traits(chunk.At(cell))&traits != 0 {
			return cell.Y + 1
		}
		if chunk.Blocks == nil {
			cell.Y &^= chunkMask
		}
	}
	return MinY
}

// Hit is where a ray met a block.
type Hit struct {
	Cell     geom.Cell
	Normal   geom.Cell // of the face; zero if the ray began inside the block
	Distance float64
}

// MaxRay is the farthest that a ray is followed, in metres, since it generates the land that it crosses.
const MaxRay = 4096

// Raycast finds the first block along a ray that has any of the traits.
func (r *Reader) Raycast(ray geom.Ray, traits Traits) (Hit, bool) {
	ray.Length = min(ray.Length, MaxRay)
	hit := Hit{Cell: ray.Origin.Cell()}
	x := newStepper(ray.Origin.X, ray.Dir.X)
	y := newStepper(ray.Origin.Y, ray.Dir.Y)
	z := newStepper(ray.Origin.Z, ray.Dir.Z)
	for hit.Distance <= ray.Length {
		if r.Is(hit.Cell, traits) {
			return hit, true
		}
		switch {
		case x.next <= y.next && x.next <= z.next:
			hit.Distance, hit.Normal = x.advance(), geom.Cell{X: -x.step}
		case y.next <= z.next:
			hit.Distance, hit.Normal = y.advance(), geom.Cell{Y: -y.step}
		default:
			hit.Distance, hit.Normal = z.advance(), geom.Cell{Z: -z.step}
		}
		hit.Cell = hit.Cell.Sub(hit.Normal)
	}
	return Hit{}, false
}

// stepper gives the distances at which a ray crosses the grid lines of one axis.
type stepper struct {
	step        int32
	next, every float64
}

func newStepper(origin, dir float64) stepper {
	within := origin - math.Floor(origin)
	switch {
	case dir > 0:
		return stepper{1, (1 - within) / dir, 1 / dir}
	case dir < 0:
		return stepper{-1, within / -dir, 1 / -dir}
	}
	return stepper{next: math.Inf(1)}
}

func (s *stepper) advance() float64 {
	crossed := s.next
	s.next += s.every
	return crossed
}
