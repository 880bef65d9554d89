package mesh

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

// scaledGrid is a grid each of whose cells stands for a cube of voxels. Its Min is in voxels, and its Size in cells.
type scaledGrid struct {
	defs.Grid
	scale int32
	reach geom.Cell // in voxels from Min; the last cells are cut off here
}

func fullSize(grid defs.Grid) scaledGrid { return scaledGrid{grid, 1, grid.Size} }

// place gives the voxel at the corner of a cell that counts from the lowest.
func (g *scaledGrid) place(c geom.Cell) geom.Cell {
	return g.Min.Add(geom.C(min(c.X*g.scale, g.reach.X), min(c.Y*g.scale, g.reach.Y), min(c.Z*g.scale, g.reach.Z)))
}

func coarseSize(size geom.Cell, scale int32) geom.Cell {
	return geom.C((size.X+scale-1)/scale, (size.Y+scale-1)/scale, (size.Z+scale-1)/scale)
}

func volumeOf(size geom.Cell) int { return int(size.X) * int(size.Y) * int(size.Z) }

// coarsen gives each cell the commonest of its opaque voxels, if it has a quorum of them.
func coarsen(fine *defs.Grid, looks []Look, scale int32, quorum int) scaledGrid {
	size := coarseSize(fine.Size, scale)
	coarse := defs.Grid{Size: size, Voxels: make([]uint8, volumeOf(size))}
	for i := range coarse.Voxels {
		at := coarse.Cell(i)
		low := geom.C(at.X*scale, at.Y*scale, at.Z*scale)
		var votes [256]int32
		var commonest uint8
		filled := 0
		for y := low.Y; y < min(low.Y+scale, fine.Size.Y); y++ {
			for z := low.Z; z < min(low.Z+scale, fine.Size.Z); z++ {
				for _, value := range fine.Voxels[fine.Index(fine.Min.Add(geom.C(low.X, y, z))):][:min(scale, fine.Size.X-low.X)] {
					if looks[value].substance != opaque {
						continue
					}
					filled++
					votes[value]++
					if votes[value] > votes[commonest] {
						commonest = value
					}
				}
			}
		}
		if filled >= quorum {
			coarse.Voxels[i] = commonest
		}
	}
	coarse.Min = fine.Min
	return scaledGrid{coarse, scale, fine.Size}
}

// CoarseModel stands in for a model that is too costly to draw. It is the first frame, in cubes so large that there
// are at most some cells, or one for each part.
func (m *Mesher) CoarseModel(model *defs.Model, cells int) *Model {
	scale := int32(1)
	for cellsAt(model.Parts, scale) > max(cells, len(model.Parts)) {
		scale += 1 + scale/4
	}
	b, looks := m.newModel(nil), swatchLooks(model.Palette)
	for i, part := range model.Parts {
		if len(part.Frames) > 0 {
			b.addStill(coarsen(&part.Frames[0], looks, scale, 1), i, looks)
		}
	}
	return b.finish()
}

func cellsAt(parts []defs.Part, scale int32) (cells int) {
	for _, part := range parts {
		if len(part.Frames) > 0 {
			cells += volumeOf(coarseSize(part.Frames[0].Size, scale))
		}
	}
	return cells
}
