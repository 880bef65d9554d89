package rigid

import (
	"math"

	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

var (
	unitCube      = NewBoxes([]geom.Box{geom.Box{}.Grown(0.5)})
	plainMaterial = Material{Friction: 0.6, Gravity: 1}
)

// sanitize changes nothing of a sound body.
func (b *Body) sanitize() {
	if b.Shape == nil {
		b.Shape = unitCube
	}
	if b.Material == nil {
		b.Material = &plainMaterial
	}
	b.Position, b.Rotation = confined(b.Position), unit(b.Rotation)
}

// unit leaves the bits of a rotation that is sound.
func unit(q geom.Quat) geom.Quat {
	if math.Abs(q.Dot(q)-1) < 1e-9 {
		return q
	}
	return q.Unit()
}

// confined is the nearest point within the world, or the origin for one that is not finite.
func confined(p vec) vec {
	if math.Abs(p.X) <= voxel.MaxXZ && math.Abs(p.Z) <= voxel.MaxXZ && p.Y >= voxel.MinY && p.Y <= MaxHeight {
		return p
	}
	world := geom.Box{Min: geom.V(-voxel.MaxXZ, voxel.MinY, -voxel.MaxXZ), Max: geom.V(voxel.MaxXZ, MaxHeight, voxel.MaxXZ)}
	return world.Nearest(finite(p))
}

// mass is 1 for a body that has none.
func (b *Body) mass() float64 {
	if b.Mass > 0 {
		return within(b.Mass, MinMass, MaxMass)
	}
	return 1
}

// within clamps a number. NaN becomes what is nearest to 0.
func within(x, low, high float64) float64 {
	if x != x {
		x = 0
	}
	return lesser(greater(x, low), high)
}

// limited is at most so long, and zero if it was not finite.
func limited(v vec, length float64) vec {
	if v.LenSq() <= length*length {
		return v
	}
	return finite(v).Limit(length)
}

func finite(v vec) vec {
	if v.Finite() {
		return v
	}
	return vec{}
}
