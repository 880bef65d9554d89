// Package shape draws voxels from a list of boxes, balls, lines and pictures, for models and structures alike.
package shape

import (
	"fmt"

	"emberbox/engine/core/geom"
)

// The limits of one drawing.
const (
	MaxSide       = 256      // voxels along any axis
	MaxCoordinate = 4096     // distance from the origin along any axis
	MaxShapes     = 100_000  // in one list
	MaxWork       = 64 << 20 // voxels in the boxes of all shapes together
)

// Shape has exactly one of Box, Ball, Cylinder, Cone, Line, Layers, Front and Side. A box is two opposite corners in any
// order, on grid lines: {-2, 0, -1, 2, 4, 1} is 4 by 4 by 2 voxels. A voxel belongs to a shape if its centre does.
type Shape struct {
	Box      *[6]float64
	Bevel    int         // cells cut off the edges of Box
	Ball     *[6]float64 // the ellipsoid that fills the box
	Cylinder *[6]float64 // upright, filling the box
	Cone     *[6]float64 // upright, tapering to the top of the box

	Line      *[6]float64 // from one point to another, without gaps however thin
	Thickness float64     // of Line, from side to side

	Layers [][]string     // bottom to top; each string is a row along +x, and rows follow along +z
	Front  []string       // a picture as seen from the front, top row first
	Side   []string       // a picture whose rows run along +z, top row first
	Depth  int            // of Front along +z, or of Side along +x; 0 is 1
	At     geom.Cell      // the lowest corner of a picture
	Key    map[rune]uint8 // the value of each character; '.' and ' ' leave a voxel as it is

	Fill   uint8   // the value of the other shapes; 0 carves
	Paint  bool    // changes only voxels that are filled already
	Chance float64 // the share of voxels drawn, always the same ones; 0 is all
	Mirror bool    // also draws the reflection across x = 0
}

// Pictured reports whether the shape is drawn from characters.
func (s *Shape) Pictured() bool { return s.Layers != nil || s.Front != nil || s.Side != nil }

// Error is a fault in one shape of a list.
type Error struct {
	Index   int // from 0
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("shape %d: %s", e.Index+1, e.Message) }

// span is the cells from low up to, but without, high.
type span struct{ low, high geom.Cell }

func (s span) size() geom.Cell { return s.high.Sub(s.low) }

func (s span) volume() int {
	size := s.size()
	return int(max(size.X, 0)) * int(max(size.Y, 0)) * int(max(size.Z, 0))
}

func (s span) union(o span) span {
	if s.volume() == 0 {
		return o
	}
	return span{lowest(s.low, o.low), highest(s.high, o.high)}
}

func (s span) within(o span) span { return span{highest(s.low, o.low), lowest(s.high, o.high)} }

func (s span) mirrored() span {
	s.low.X, s.high.X = -s.high.X, -s.low.X
	return s
}

func lowest(a, b geom.Cell) geom.Cell  { return geom.C(min(a.X, b.X), min(a.Y, b.Y), min(a.Z, b.Z)) }
func highest(a, b geom.Cell) geom.Cell { return geom.C(max(a.X, b.X), max(a.Y, b.Y), max(a.Z, b.Z)) }
