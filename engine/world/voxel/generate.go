package voxel

import (
	"sync"

	"emberbox/engine/core/defs"
	"emberbox/engine/world/land"
)

var chunkBuffers = sync.Pool{New: func() any { return new([ChunkVolume]defs.BlockID) }}

func generate(from *land.Generator, pos ChunkPos) *Chunk {
	if block, uniform := from.Uniform(pos.Origin()); uniform {
		return FilledChunk(block)
	}
	blocks := chunkBuffers.Get().(*[ChunkVolume]defs.BlockID)
	defer chunkBuffers.Put(blocks)
	from.Grow(pos.Origin(), blocks)
	return NewChunk(blocks)
}
