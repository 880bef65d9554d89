package compose

import (
	"math"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

// carved cuts the model of a whole block down to some boxes. A face that this lays bare looks like the cube's own.
func carved(cube *defs.Model, boxes []geom.Box) *defs.Model {
	const n = imageCubeSide
	kept := defs.Grid{Size: geom.C(n, n, n), Voxels: make([]uint8, n*n*n)}
	span := func(from, to float64) (first, end int32) {
		first = int32(geom.Clamp(math.Round(from*n), 0, n-1))
		return first, max(int32(geom.Clamp(math.Round(to*n), 0, n)), first+1)
	}
	for _, box := range boxes {
		fromX, toX := span(box.Min.X, box.Max.X)
		fromY, toY := span(box.Min.Y, box.Max.Y)
		fromZ, toZ := span(box.Min.Z, box.Max.Z)
		for y := fromY; y < toY; y++ {
			for z := fromZ; z < toZ; z++ {
				for x := fromX; x < toX; x++ {
					kept.Voxels[kept.Index(geom.C(x, y, z))] = 1
				}
			}
		}
	}
	whole := &cube.Parts[0].Frames[0]
	grid := defs.Grid{Min: geom.C(-n/2, 0, -n/2), Size: kept.Size, Voxels: make([]uint8, n*n*n)}
	for i := range int32(n * n * n) {
		if cell := geom.C(i%n, i/(n*n), i/n%n); kept.At(cell) != 0 {
			from, side := onTheOutside(&kept, cell), whole.Size.X
			grid.Voxels[kept.Index(cell)] = whole.At(whole.Min.Add(geom.C(from.X*side/n, from.Y*side/n, from.Z*side/n)))
		}
	}
	return newModel(n, cube.Palette, grid)
}

// onTheOutside takes a cell straight out to the side of the grid that its own bare face looks toward.
func onTheOutside(kept *defs.Grid, cell geom.Cell) geom.Cell {
	last, way := kept.Size.X-1, defs.South
	for _, facing := range [...]defs.Facing{defs.Up, defs.South, defs.East, defs.North, defs.West, defs.Down} {
		if kept.At(cell.Add(facing.Step())) == 0 {
			way = facing
			break
		}
	}
	out := func(at, step int32) int32 { return min(max(at+step*last, 0), last) }
	step := way.Step()
	return geom.C(out(cell.X, step.X), out(cell.Y, step.Y), out(cell.Z, step.Z))
}
