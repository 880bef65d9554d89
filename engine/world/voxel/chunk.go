package voxel

import (
	"slices"
	"sync"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

// Plane is the blocks of a chunk at one height. x runs fastest.
type Plane [ChunkArea]defs.BlockID

// Chunk never changes once the World has published it, so any goroutine may keep and read it. Its next version shares
// all the planes that no edit touched.
type Chunk struct {
	planes [ChunkSize]*Plane
	types  []defs.BlockID // in rising order
	owned  uint32         // a bit for each plane that no other chunk has
}

var filledChunks sync.Map // by BlockID

// FilledChunk gives a chunk that is all one block.
func FilledChunk(block defs.BlockID) *Chunk {
	if chunk, made := filledChunks.Load(block); made {
		return chunk.(*Chunk)
	}
	plane := (*Plane)(slices.Repeat([]defs.BlockID{block}, ChunkArea))
	chunk, _ := filledChunks.LoadOrStore(block, &Chunk{planes: [ChunkSize]*Plane(slices.Repeat([]*Plane{plane}, ChunkSize)), types: []defs.BlockID{block}})
	return chunk.(*Chunk)
}

// NewChunk copies blocks that are in the order of Index.
func NewChunk(blocks *[ChunkVolume]defs.BlockID) *Chunk {
	c := &Chunk{}
	for y := range c.planes {
		plane := (*Plane)(blocks[y*ChunkArea:])
		last, mixed := plane[0], false
		c.note(last)
		for _, block := range plane {
			if block != last {
				last, mixed = block, true
				c.note(block)
			}
		}
		if mixed {
			c.planes[y] = new(*plane)
		} else {
			c.planes[y] = FilledChunk(last).planes[0]
		}
	}
	if block, uniform := c.Uniform(); uniform {
		return FilledChunk(block)
	}
	return c
}

// At gives the block at a cell of this chunk.
func (c *Chunk) At(cell geom.Cell) defs.BlockID {
	return c.planes[cell.Y&chunkMask][cell.X&chunkMask|cell.Z&chunkMask<<ChunkBits]
}

// Plane gives the blocks at a height, of the world or of the chunk.
func (c *Chunk) Plane(y int32) *Plane { return c.planes[y&chunkMask] }

// Row gives the blocks from a cell to the chunk's far side along x.
func (c *Chunk) Row(from geom.Cell) []defs.BlockID {
	return c.planes[from.Y&chunkMask][from.Z&chunkMask<<ChunkBits:][from.X&chunkMask : ChunkSize]
}

// Types lists every block that the chunk has, and perhaps some that it had. So it may only spare work, and must not
// decide anything.
func (c *Chunk) Types() []defs.BlockID { return c.types }

// Uniform gives the block that fills the chunk, if one is known to.
func (c *Chunk) Uniform() (_ defs.BlockID, uniform bool) { return c.types[0], len(c.types) == 1 }

func (c *Chunk) note(block defs.BlockID) {
	if i, has := slices.BinarySearch(c.types, block); !has {
		c.types = slices.Insert(slices.Clip(c.types), i, block)
	}
}

func (c *Chunk) ownPlane(y uint16) *Plane {
	if c.owned&(1<<y) == 0 {
		c.planes[y], c.owned = new(*c.planes[y]), c.owned|1<<y
	}
	return c.planes[y]
}

func (c *Chunk) set(index uint16, block defs.BlockID) {
	c.note(block)
	c.ownPlane(index / ChunkArea)[index%ChunkArea] = block
}

func (c *Chunk) fill(run Run) {
	c.note(run.Block)
	for first, end := int(run.First), int(run.Last)+1; first < end; first = (first/ChunkArea + 1) * ChunkArea {
		y := uint16(first / ChunkArea)
		if first%ChunkArea == 0 && end-first >= ChunkArea {
			c.planes[y], c.owned = FilledChunk(run.Block).planes[0], c.owned&^(1<<y)
			continue
		}
		part := c.ownPlane(y)[first%ChunkArea : min(ChunkArea, end-int(y)*ChunkArea)]
		for i := range part {
			part[i] = run.Block
		}
	}
}

// clone gives a chunk that may be changed.
func (c *Chunk) clone() *Chunk { return &Chunk{planes: c.planes, types: c.types} }
