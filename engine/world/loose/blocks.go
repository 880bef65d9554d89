package loose

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
)

// BoxesOf covers what is solid of some blocks with few boxes, and counts the solid blocks. There may be more than a shape
// can have. Blocks of which none is solid get one box around them all.
func BoxesOf(r *defs.Registry, b *entity.Blocks) (boxes []geom.Box, solid int) {
	types, grid := b.Resolve(r), &b.Grid
	cubes := defs.Grid{Size: grid.Size, Voxels: make([]uint8, len(grid.Voxels))}
	var shaped []geom.Box
	for i, value := range grid.Voxels {
		switch block := types[value]; {
		case value == 0 || block != nil && !block.Solid:
			continue
		case block == nil || len(block.Boxes) == 0:
			cubes.Voxels[i] = 1
		default:
			for _, box := range block.Boxes {
				shaped = appendJoined(shaped, box.Moved(b.Corner(grid.Cell(i))))
			}
		}
		solid++
	}
	for i := range cubes.Voxels {
		if cubes.Voxels[i] != 0 {
			low := cubes.Cell(i)
			boxes = append(boxes, geom.Box{Min: b.Corner(low), Max: b.Corner(takeLargest(&cubes, low).Add(geom.C(1, 1, 1)))})
		}
	}
	if solid == 0 {
		return []geom.Box{geom.Standing(geom.Vec3{}, grid.Size.Corner())}, 0
	}
	return append(boxes, shaped...), solid
}

// takeLargest grows a box of filled cells along each axis in turn, empties it, and gives its highest cell.
func takeLargest(grid *defs.Grid, low geom.Cell) (high geom.Cell) {
	filled := func(from, to geom.Cell) bool {
		for cell := range geom.Cells(from, to) {
			if grid.At(cell) == 0 {
				return false
			}
		}
		return true
	}
	high = low
	for _, step := range [...]geom.Cell{{X: 1}, {Z: 1}, {Y: 1}} {
		for next := low.Add(step); filled(next, high.Add(step)); next = next.Add(step) {
			high = high.Add(step)
		}
	}
	for cell := range geom.Cells(low, high) {
		grid.Voxels[grid.Index(cell)] = 0
	}
	return high
}

// appendJoined makes one box of a row of slabs or stairs.
func appendJoined(boxes []geom.Box, box geom.Box) []geom.Box {
	const lookBack = 64
	volume := func(b geom.Box) float64 { return b.Size().X * b.Size().Y * b.Size().Z }
	for i := len(boxes) - 1; i >= max(0, len(boxes)-lookBack); i-- {
		if both := boxes[i].Union(box); !boxes[i].Overlaps(box) && volume(both) < volume(boxes[i])+volume(box)+1e-9 {
			boxes[i] = both
			return boxes
		}
	}
	return append(boxes, box)
}
