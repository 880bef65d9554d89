package defs

import "emberbox/engine/core/geom"

// Facing is one of the six directions. Models face South, which is +Z, and the sun rises in the East, which is +X.
type Facing uint8

// The first four are in the order of quarter turns.
const (
	South Facing = iota
	East
	North
	West
	Up
	Down
	NumFacings
)

var (
	facingNames = [NumFacings]string{"south", "east", "north", "west", "up", "down"}
	facingSteps = [NumFacings]geom.Cell{{Z: 1}, {X: 1}, {Z: -1}, {X: -1}, {Y: 1}, {Y: -1}}
)

func (f Facing) String() string { return facingNames[f%NumFacings] }

// Step leads to the neighbour in that direction.
func (f Facing) Step() geom.Cell { return facingSteps[f%NumFacings] }

// Vertical is true of Up and Down.
func (f Facing) Vertical() bool { return f >= Up }

// Turned adds quarter turns of yaw.
func (f Facing) Turned(turns int) Facing {
	if f.Vertical() {
		return f
	}
	return Facing((int(f) + turns) & 3)
}

// Rotate turns a vector as South is turned to give this direction.
func (f Facing) Rotate(v geom.Vec3) geom.Vec3 {
	switch f {
	case East:
		return geom.V(v.Z, v.Y, -v.X)
	case North:
		return geom.V(-v.X, v.Y, -v.Z)
	case West:
		return geom.V(-v.Z, v.Y, v.X)
	case Up:
		return geom.V(v.X, v.Z, -v.Y)
	case Down:
		return geom.V(v.X, -v.Z, v.Y)
	}
	return v
}

// RotateBox turns a box about the middle of the cell from 0 to 1.
func (f Facing) RotateBox(box geom.Box) geom.Box {
	middle := geom.V(0.5, 0.5, 0.5)
	a, b := f.Rotate(box.Min.Sub(middle)).Add(middle), f.Rotate(box.Max.Sub(middle)).Add(middle)
	return geom.Box{Min: a, Max: a}.Union(geom.Box{Min: b, Max: b})
}

// NearestFacing is the one of some that is nearest to a direction, or the first if none is nearer.
func NearestFacing(direction geom.Vec3, among []Facing) Facing {
	nearest := among[0]
	for _, f := range among {
		if f.Step().Corner().Dot(direction) > nearest.Step().Corner().Dot(direction) {
			nearest = f
		}
	}
	return nearest
}
