//go:build cgo

package render

import (
	"github.com/go-gl/gl/v4.1-core/gl"

	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

const (
	shelterChunks = 4
	shelterSide   = shelterChunks * voxel.ChunkSize // shelter.glsl agrees
	// Columns are refilled a few at a time, which spreads the cost of crossing into another chunk.
	shelterFillsPerFrame = 2
)

// shelter tells particles about the blocks around the eye. It is a cube that wraps around, so a move refills only
// what is new.
type shelter struct {
	texture uint32
	corner  voxel.ChunkPos // the lowest chunk within it
	filled  [shelterChunks * shelterChunks]shelterSource
	cells   []shelterCell
}

// shelterSource is all that one column of the cube is filled from.
type shelterSource struct {
	bottom   voxel.ChunkPos
	revision int
}

type shelterCell struct {
	darkness uint8  // in tenths; the high four bits are how many eighths of the cell are solid, from its floor
	headroom uint8  // cells up to the first solid cube; noRoof if the cube holds none
	light    uint16 // of blocks, in five bits each of red, green and blue
}

const noRoof = 255

// follow keeps the cube around the eye, refilling at most some columns.
func (s *shelter) follow(d *device, t *terrain, eye geom.Vec3, fills int) {
	if t.world == nil {
		return
	}
	if s.texture == 0 {
		s.texture, s.cells = d.newTexture(gl.TEXTURE_3D, gl.NEAREST, gl.REPEAT), make([]shelterCell, voxel.ChunkVolume)
		gl.TexImage3D(gl.TEXTURE_3D, 0, gl.RGBA8, shelterSide, shelterSide, shelterSide, 0, gl.RGBA, gl.UNSIGNED_BYTE,
			address(make([]shelterCell, shelterSide*shelterSide*shelterSide)))
	}
	bindTexture(unitShelter, gl.TEXTURE_3D, s.texture)
	const back = (shelterSide - voxel.ChunkSize) / 2
	s.corner = voxel.ChunkOf(eye.Sub(geom.V(back, back, back)).Cell())
	for _, c := range t.nearest {
		// The blocks of a column that was never meshed may not be generated yet, which is no work for a frame.
		if c.revision == 0 || uint32(c.x-s.corner.X) >= shelterChunks || uint32(c.z-s.corner.Z) >= shelterChunks {
			continue
		}
		slot := &s.filled[c.x&(shelterChunks-1)+c.z&(shelterChunks-1)*shelterChunks]
		if source := (shelterSource{voxel.ChunkPos{X: c.x, Y: s.corner.Y, Z: c.z}, c.revision}); *slot != source && fills > 0 {
			s.fill(t.world, c)
			*slot, fills = source, fills-1
		}
	}
}

// fill works downward, so that each cell takes over from the one above it.
func (s *shelter) fill(world *voxel.World, c *column) {
	const area = voxel.ChunkSize * voxel.ChunkSize
	var above [area]shelterCell
	for i := range above {
		above[i].headroom = noRoof
	}
	palette := world.Palette()
	for y := s.corner.Y + shelterChunks - 1; y >= s.corner.Y; y-- {
		pos := voxel.ChunkPos{X: c.x, Y: y, Z: c.z}
		chunk := world.Chunk(pos)
		for i := voxel.ChunkVolume - 1; i >= 0; i-- {
			here, block := &above[i%area], chunk.Plane(int32(i / area))[i%area]
			roof := palette.Traits(block)&voxel.Solid != 0 && palette.Blocks[block].Model == ""
			if c.shade == nil {
				here.darkness = 0
			} else if darkness, ok := c.shade.Cell(pos.Cell(uint16(i))); ok {
				here.darkness = uint8(10*darkness + 0.5)
			}
			if s.cells[i] = *here; roof {
				s.cells[i].darkness |= 8 << 4
				here.headroom = 1
			} else if here.headroom != noRoof {
				here.headroom++
			}
		}
		at := wrappedInShelter(pos.Origin())
		gl.TexSubImage3D(gl.TEXTURE_3D, 0, at.X, at.Z, at.Y, voxel.ChunkSize, voxel.ChunkSize, voxel.ChunkSize,
			gl.RGBA, gl.UNSIGNED_BYTE, address(s.cells))
	}
}

func wrappedInShelter(c geom.Cell) geom.Cell {
	return geom.C(c.X&(shelterSide-1), c.Y&(shelterSide-1), c.Z&(shelterSide-1))
}

// place tells a program where the cube is.
func (s *shelter) place(p *program, eye geom.Vec3) {
	corner := s.corner.Origin()
	p.setVec3("shelterOrigin", corner.Corner().Sub(eye))
	start := wrappedInShelter(corner)
	gl.Uniform3i(p.at("shelterStart"), start.X, start.Y, start.Z)
}
