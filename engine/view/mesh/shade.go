package mesh

import (
	"bytes"
	"math"

	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

// The values of a Shade's cells run from 0, in full sky light, to darkest.
const (
	darkest = 10
	blocked = 255 // an opaque block, which has no light of its own
)

// Shade is how much sky light each cell of a column of chunks lacks, with a border of its neighbours'. It never
// changes. Most columns lack none, and their Shade is nil.
type Shade struct {
	origin geom.Cell // the first cell of the column itself, in the lowest plane that is kept
	cells  []uint8   // laid out like a Mesher's volume, but with no border below
}

// plane gives the cells at one height, or nil if none of them is shaded.
func (s *Shade) plane(y int32) []uint8 {
	if s == nil || y < s.origin.Y || int(y-s.origin.Y)*planeSize >= len(s.cells) {
		return nil
	}
	return s.cells[int(y-s.origin.Y)*planeSize:][:planeSize]
}

func planeIndex(x, z int) int { return volumeIndex(x, -1, z) }

// SameAround reports whether two shades of a column give one of its chunks the same mesh.
func (s *Shade) SameAround(pos voxel.ChunkPos, other *Shade) bool {
	for y := pos.Origin().Y - 1; y <= pos.Origin().Y+side; y++ {
		if !bytes.Equal(s.plane(y), other.plane(y)) {
			return false
		}
	}
	return true
}

// Cell gives the darkness of a cell of the column or its border, from 0 to 1. An opaque block may have none.
func (s *Shade) Cell(cell geom.Cell) (darkness float64, ok bool) {
	plane := s.plane(cell.Y)
	if plane == nil {
		return 0, true
	}
	value := plane[planeIndex(int(cell.X-s.origin.X), int(cell.Z-s.origin.Z))]
	return float64(value) / darkest, value != blocked
}

// At blends the cells around a point of the column. Deep inside opaque blocks there may be none to blend.
func (s *Shade) At(point geom.Vec3) (darkness float64, ok bool) {
	if s == nil {
		return 0, true
	}
	low, total := point.Sub(geom.V(0.5, 0.5, 0.5)).Cell(), 0.0
	for n := range int32(8) {
		cell := low.Add(geom.C(n&1, n>>1&1, n>>2))
		if value, open := s.Cell(cell); open {
			off := cell.Center().Sub(point)
			weight := (1 - math.Abs(off.X)) * (1 - math.Abs(off.Y)) * (1 - math.Abs(off.Z))
			darkness, total = darkness+weight*value, total+weight
		}
	}
	if total == 0 {
		return 0, false
	}
	return darkness / total, true
}
