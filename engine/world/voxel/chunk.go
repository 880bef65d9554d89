// Package voxel holds the blocks of a world: generated from a seed, with edits laid over them.
package voxel

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

// A chunk is a cube of ChunkSize blocks a side.
const (
	ChunkBits   = 5
	ChunkSize   = 1 << ChunkBits
	ChunkVolume = ChunkSize * ChunkSize * ChunkSize
	chunkMask   = ChunkSize - 1
)

// Blocks can be changed from MinY up to but not including MaxY, and within ±MaxXZ. Below is rock, and above is air.
const (
	MinY  = -128
	MaxY  = 384
	MaxXZ = 1_000_000
)

// Editable reports whether a cell is within the world's bounds.
func Editable(c geom.Cell) bool {
	return c.Y >= MinY && c.Y < MaxY && c.X >= -MaxXZ && c.X <= MaxXZ && c.Z >= -MaxXZ && c.Z <= MaxXZ
}

// ChunkPos counts in chunks.
type ChunkPos struct{ X, Y, Z int32 }

// ChunkOf is the chunk that holds a cell.
func ChunkOf(c geom.Cell) ChunkPos {
	return ChunkPos{c.X >> ChunkBits, c.Y >> ChunkBits, c.Z >> ChunkBits}
}

// Origin is the chunk's lowest cell.
func (p ChunkPos) Origin() geom.Cell { return geom.C(p.X<<ChunkBits, p.Y<<ChunkBits, p.Z<<ChunkBits) }

// Box is the space that the chunk fills.
func (p ChunkPos) Box() geom.Box {
	corner := p.Origin().Corner()
	return geom.Box{Min: corner, Max: corner.Add(geom.V(ChunkSize, ChunkSize, ChunkSize))}
}

// Index is a cell's place within its chunk: x runs fastest, then z, then y.
func Index(c geom.Cell) uint16 {
	return uint16(c.X&chunkMask | c.Z&chunkMask<<ChunkBits | c.Y&chunkMask<<(2*ChunkBits))
}

// Cell is the inverse of Index.
func (p ChunkPos) Cell(index uint16) geom.Cell {
	i := int32(index)
	return p.Origin().Add(geom.C(i&chunkMask, i>>(2*ChunkBits)&chunkMask, i>>ChunkBits&chunkMask))
}

// Chunk never changes once the World has published it, so any goroutine may keep and read it.
type Chunk struct {
	Blocks *[ChunkVolume]defs.BlockID // nil when every block is Fill
	Fill   defs.BlockID
}

// At gives the block at a cell of this chunk.
func (c *Chunk) At(cell geom.Cell) defs.BlockID {
	if c.Blocks == nil {
		return c.Fill
	}
	return c.Blocks[Index(cell)&(ChunkVolume-1)]
}

func (c *Chunk) set(index uint16, block defs.BlockID) {
	if c.Blocks == nil {
		if block == c.Fill {
			return
		}
		c.Blocks = new([ChunkVolume]defs.BlockID)
		if c.Fill != defs.Air {
			for i := range c.Blocks {
				c.Blocks[i] = c.Fill
			}
		}
	}
	c.Blocks[index] = block
}

func (c *Chunk) clone() *Chunk {
	clone := *c
	if c.Blocks != nil {
		blocks := *c.Blocks
		clone.Blocks = &blocks
	}
	return &clone
}
