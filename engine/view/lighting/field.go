package lighting

import (
	"math"
	"unsafe"

	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

const (
	side      = voxel.ChunkSize
	padded    = side + 2
	planeSize = padded * padded
)

// Field is the light that blocks cast on the cells of a chunk and its border. It never changes. Nil has none.
type Field struct {
	low    geom.Cell // the first of its cells
	cells  []Color   // along X, then Z, then Y, for the heights that have any
	digest uint64
	inputs uint64 // identifies the lights and walls that it was spread from
}

// Digest is the same for fields of one chunk that are alike, and 0 for one that is dark.
func (f *Field) Digest() uint64 {
	if f == nil {
		return 0
	}
	return f.digest
}

// Bytes is the memory that it holds.
func (f *Field) Bytes() int {
	if f == nil {
		return 0
	}
	return len(f.cells) * int(unsafe.Sizeof(Color{}))
}

// Plane gives the cells at a height, from one before the chunk along X and Z, or nil if all are dark.
func (f *Field) Plane(y int32) []Color {
	if f == nil || y < f.low.Y || int(y-f.low.Y)*planeSize >= len(f.cells) {
		return nil
	}
	return f.cells[int(y-f.low.Y)*planeSize:][:planeSize]
}

// Cell gives the light in a cell of the chunk or its border.
func (f *Field) Cell(cell geom.Cell) Color {
	plane := f.Plane(cell.Y)
	if plane == nil {
		return Color{}
	}
	return plane[(cell.Z-f.low.Z)*padded+cell.X-f.low.X]
}

// At blends the lit cells around a point of the chunk, each part from 0 to 1.
func (f *Field) At(point geom.Vec3) geom.Vec3 {
	if f.Cell(point.Cell()) == (Color{}) {
		return geom.Vec3{}
	}
	var sum geom.Vec3
	low, total := point.Sub(geom.V(0.5, 0.5, 0.5)).Cell(), 0.0
	for n := range int32(8) {
		cell := low.Add(geom.C(n&1, n>>1&1, n>>2))
		if color := f.Cell(cell); color != (Color{}) {
			off := cell.Center().Sub(point)
			weight := (1 - math.Abs(off.X)) * (1 - math.Abs(off.Y)) * (1 - math.Abs(off.Z))
			sum, total = sum.Add(color.Shares().Scale(weight)), total+weight
		}
	}
	return sum.Scale(1 / total)
}

// Shares gives each part from 0 to 1.
func (c Color) Shares() geom.Vec3 {
	return geom.V(float64(c[0]), float64(c[1]), float64(c[2])).Scale(1.0 / 255)
}
