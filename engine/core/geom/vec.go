// Package geom holds vectors, boxes, rays and cones. Y is up, lengths are metres and angles are radians.
package geom

import (
	"iter"
	"math"
)

// Vec3 is a struct rather than an array so that the compiler keeps it in registers.
type Vec3 struct{ X, Y, Z float64 }

// V makes a vector.
func V(x, y, z float64) Vec3 { return Vec3{x, y, z} }

func (a Vec3) Add(b Vec3) Vec3      { return Vec3{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }
func (a Vec3) Sub(b Vec3) Vec3      { return Vec3{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }
func (a Vec3) Scale(s float64) Vec3 { return Vec3{a.X * s, a.Y * s, a.Z * s} }
func (a Vec3) Dot(b Vec3) float64   { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }
func (a Vec3) LenSq() float64       { return a.Dot(a) }
func (a Vec3) Len() float64         { return math.Sqrt(a.Dot(a)) }
func (a Vec3) Dist(b Vec3) float64  { return a.Sub(b).Len() }

// Up is the point dy above a.
func (a Vec3) Up(dy float64) Vec3 { return Vec3{a.X, a.Y + dy, a.Z} }

// Flat drops the vertical part.
func (a Vec3) Flat() Vec3 { return Vec3{a.X, 0, a.Z} }

func (a Vec3) Cross(b Vec3) Vec3 {
	return Vec3{a.Y*b.Z - a.Z*b.Y, a.Z*b.X - a.X*b.Z, a.X*b.Y - a.Y*b.X}
}

// Lerp goes from a at t = 0 to b at t = 1.
func (a Vec3) Lerp(b Vec3, t float64) Vec3 { return a.Add(b.Sub(a).Scale(t)) }

// Unit has length 1, except that the zero vector stays zero.
func (a Vec3) Unit() Vec3 {
	if length := a.Len(); length > 1e-12 {
		return a.Scale(1 / length)
	}
	return Vec3{}
}

// Limit shortens a to at most the given length.
func (a Vec3) Limit(length float64) Vec3 {
	if sq := a.LenSq(); sq > length*length {
		return a.Scale(length / math.Sqrt(sq))
	}
	return a
}

// Finite reports that no part is NaN or infinite.
func (a Vec3) Finite() bool { return a.X*0+a.Y*0+a.Z*0 == 0 }

// Cell is the block that contains the point.
func (a Vec3) Cell() Cell {
	return Cell{int32(math.Floor(a.X)), int32(math.Floor(a.Y)), int32(math.Floor(a.Z))}
}

// Cell is a place on a grid. As a block it fills X..X+1, Y..Y+1, Z..Z+1.
type Cell struct{ X, Y, Z int32 }

// C makes a cell.
func C(x, y, z int32) Cell { return Cell{x, y, z} }

func (c Cell) Add(d Cell) Cell { return Cell{c.X + d.X, c.Y + d.Y, c.Z + d.Z} }
func (c Cell) Sub(d Cell) Cell { return Cell{c.X - d.X, c.Y - d.Y, c.Z - d.Z} }

// Corner is the cell's lowest corner.
func (c Cell) Corner() Vec3 { return Vec3{float64(c.X), float64(c.Y), float64(c.Z)} }

// Center is the middle of the cell.
func (c Cell) Center() Vec3 { return c.Corner().Add(Vec3{0.5, 0.5, 0.5}) }

// Box is the space that the cell fills.
func (c Cell) Box() Box { return Box{c.Corner(), c.Corner().Add(Vec3{1, 1, 1})} }

// Cells goes through the cells from one corner to another, both included: x fastest, then z, then y.
func Cells(low, high Cell) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for y := low.Y; y <= high.Y; y++ {
			for z := low.Z; z <= high.Z; z++ {
				for x := low.X; x <= high.X; x++ {
					if !yield(Cell{x, y, z}) {
						return
					}
				}
			}
		}
	}
}

// CellsBetween gives the lowest and the highest cell of the box between two points.
func CellsBetween(a, b Vec3) (low, high Cell) {
	box := Box{a, a}.Union(Box{b, b})
	return box.Min.Cell(), box.Max.Cell()
}
