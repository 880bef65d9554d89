package mesh

import (
	"hash/maphash"
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

// Chunk is the mesh of a chunk, in blocks from its origin.
type Chunk struct {
	Vertices    []Vertex
	Opaque      [Faces]Span // by direction, so that those facing away are skipped together
	Imaged      [Faces]Span // the same, for blocks that have images
	Translucent Span
	// TranslucentImages says that some of those have an image.
	TranslucentImages bool
	Bounds            geom.Box
	Props             []Prop
	Digest            Digest

	Blocks  int // that are cubes
	Exposed int // faces, before merging
}

// HasImages reports whether any face is among the Imaged.
func (c *Chunk) HasImages() bool { return c.Translucent.First > c.Imaged[0].First }

// Prop is a block that needs more than faces: it has a model, or attachments.
type Prop struct {
	Cell  geom.Cell
	Block defs.BlockID
}

// Digest identifies the blocks that a mesh was made from. The zero value matches none.
type Digest uint64

var digestSeed = maphash.MakeSeed()

// Chunk meshes a chunk of a world, in the shade of its column. It gives nil if the blocks of the chunk and its border
// are still those of the digest, as they are for most neighbours of an edit.
func (m *Mesher) Chunk(world *voxel.World, pos voxel.ChunkPos, looks []Look, shade *Shade, known Digest) *Chunk {
	if blocks, faceless := m.faceless(world, pos, looks); faceless {
		return &Chunk{Blocks: blocks}
	}
	m.load(world, pos)
	chunk := &Chunk{Digest: Digest(maphash.Comparable(digestSeed, m.volume)) | 1}
	if chunk.Digest == known {
		return nil
	}
	m.loadShade(shade, pos)
	chunk.Blocks, chunk.Exposed = m.expose(looks)
	m.vertices = m.vertices[:0]
	for face := range Faces {
		first := len(m.vertices)
		m.merge(&m.solid, face)
		chunk.Opaque[face] = spanSince(first, m.vertices)
	}
	for face := range Faces {
		first := len(m.vertices)
		m.merge(&m.imaged, face)
		chunk.Imaged[face] = spanSince(first, m.vertices)
	}
	first := len(m.vertices)
	for face := range Faces {
		m.merge(&m.clear, face)
	}
	chunk.Translucent = spanSince(first, m.vertices)
	chunk.TranslucentImages = slices.ContainsFunc(m.vertices[first:], func(v Vertex) bool { return v.Part != 0 })
	chunk.Vertices, chunk.Bounds, chunk.Props = slices.Clone(m.vertices), bounds(m.vertices), m.props(pos)
	return chunk
}

// faceless spots open sky and deep rock, which are most chunks, without reading their blocks.
func (m *Mesher) faceless(world *voxel.World, pos voxel.ChunkPos, looks []Look) (blocks int, ok bool) {
	chunk := world.Chunk(pos)
	if block, uniform := chunk.Uniform(); uniform && block == defs.Air {
		return 0, true
	}
	rock := func(c *voxel.Chunk) bool {
		block, uniform := c.Uniform()
		return uniform && int(block) < len(looks) && looks[block].substance == opaque
	}
	if m.KeepHidden || !rock(chunk) {
		return 0, false
	}
	for face := range Faces {
		var step [3]int32
		step[face>>1] = int32(face&1*2 - 1)
		if !rock(world.Chunk(voxel.ChunkPos{X: pos.X + step[0], Y: pos.Y + step[1], Z: pos.Z + step[2]})) {
			return 0, false
		}
	}
	return voxel.ChunkVolume, true
}

func (m *Mesher) load(world *voxel.World, pos voxel.ChunkPos) {
	// What the volume takes, along one axis, from the chunk before, the chunk itself and the chunk after.
	reach := [3]struct{ from, to int }{{-1, 0}, {0, side}, {side, side + 1}}
	for n := range int32(27) {
		nx, ny, nz := n%3, n/9, n/3%3
		chunk := world.Chunk(voxel.ChunkPos{X: pos.X + nx - 1, Y: pos.Y + ny - 1, Z: pos.Z + nz - 1})
		xs := reach[nx]
		for y := reach[ny].from; y < reach[ny].to; y++ {
			for z := reach[nz].from; z < reach[nz].to; z++ {
				row := m.volume[volumeIndex(xs.from, y, z):][:xs.to-xs.from]
				for x, block := range chunk.Row(geom.C(int32(xs.from), int32(y), int32(z)))[:len(row)] {
					row[x] = uint16(block)
				}
			}
		}
	}
}

func (m *Mesher) loadShade(shade *Shade, pos voxel.ChunkPos) {
	if m.shaded = !shade.SameAround(pos, nil); m.shaded {
		clear(m.darkness[:])
		for y := range padded {
			copy(m.darkness[y*planeSize:], shade.plane(pos.Origin().Y+int32(y)-1))
		}
	}
}

func (m *Mesher) props(pos voxel.ChunkPos) []Prop {
	var props []Prop
	for y := range side {
		for z := range side {
			row := volumeIndex(0, y, z)
			for x, value := range m.volume[row : row+side] {
				if m.looks[value].prop && !m.buried(row+x) {
					cell := pos.Origin().Add(geom.C(int32(x), int32(y), int32(z)))
					props = append(props, Prop{cell, defs.BlockID(value)})
				}
			}
		}
	}
	return props
}
