package figure

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"emberbox/engine/core/geom"
)

// Transform is a frame: its axes and its origin, as seen from outside. Its methods change it along its own axes, so a
// chain of them reads from the world inward.
type Transform struct{ X, Y, Z, Origin geom.Vec3 }

// Identity changes nothing.
func Identity() Transform {
	return Transform{X: geom.Vec3{X: 1}, Y: geom.Vec3{Y: 1}, Z: geom.Vec3{Z: 1}}
}

// Rotated is the frame that a rotation gives.
func Rotated(q geom.Quat) Transform {
	x, y, z := q.Axes()
	return Transform{X: x, Y: y, Z: z}
}

// Rotation undoes Rotated, whatever the frame's scale.
func (t Transform) Rotation() geom.Quat {
	t = t.Rigid()
	level := geom.Oriented(t.Z.Yaw(), t.Z.Pitch(), 0)
	side := level.Inverse().Rotate(t.X)
	return level.Mul(geom.Spun(geom.Vec3{Z: math.Atan2(side.Y, side.X)}))
}

func (t Transform) vector(v geom.Vec3) geom.Vec3 {
	return t.X.Scale(v.X).Add(t.Y.Scale(v.Y)).Add(t.Z.Scale(v.Z))
}

// Point takes a point out of the frame.
func (t Transform) Point(p geom.Vec3) geom.Vec3 { return t.vector(p).Add(t.Origin) }

// localVector and Local are for frames whose axes are at right angles.
func (t Transform) localVector(v geom.Vec3) geom.Vec3 {
	return geom.V(v.Dot(t.X)/t.X.LenSq(), v.Dot(t.Y)/t.Y.LenSq(), v.Dot(t.Z)/t.Z.LenSq())
}

// Local takes a point into the frame.
func (t Transform) Local(p geom.Vec3) geom.Vec3 { return t.localVector(p.Sub(t.Origin)) }

// Rigid has the frame's place and turn, without its scale. A frame that has shrunk to nothing is not turned.
func (t Transform) Rigid() Transform {
	rigid := Transform{t.X.Unit(), t.Y.Unit(), t.Z.Unit(), t.Origin}
	if rigid.X.LenSq()*rigid.Y.LenSq()*rigid.Z.LenSq() == 0 {
		return Identity().Moved(t.Origin)
	}
	return rigid
}

// Times takes a whole frame out of this one.
func (t Transform) Times(inner Transform) Transform {
	return Transform{t.vector(inner.X), t.vector(inner.Y), t.vector(inner.Z), t.Point(inner.Origin)}
}

// Moved has its origin at a point of the frame.
func (t Transform) Moved(to geom.Vec3) Transform {
	t.Origin = t.Point(to)
	return t
}

// Scaled has all axes lengthened alike.
func (t Transform) Scaled(by float64) Transform { return t.Stretched(geom.V(by, by, by)) }

// Stretched has each axis lengthened by its own factor.
func (t Transform) Stretched(by geom.Vec3) Transform {
	return Transform{t.X.Scale(by.X), t.Y.Scale(by.Y), t.Z.Scale(by.Z), t.Origin}
}

// Turned rotates what is in the frame about Z, then X, then Y, by angles in radians.
func (t Transform) Turned(angles geom.Vec3) Transform {
	t.Z, t.X = turn(t.Z, t.X, angles.Y)
	t.Y, t.Z = turn(t.Y, t.Z, angles.X)
	t.X, t.Y = turn(t.X, t.Y, angles.Z)
	return t
}

// turn rotates a toward b.
func turn(a, b geom.Vec3, angle float64) (geom.Vec3, geom.Vec3) {
	if angle == 0 {
		return a, b
	}
	sin, cos := math.Sincos(angle)
	return a.Scale(cos).Add(b.Scale(sin)), b.Scale(cos).Sub(a.Scale(sin))
}

// Matrix is the frame as a figure's part has it.
func (t Transform) Matrix() mgl32.Mat4 {
	return mgl32.Mat4{
		float32(t.X.X), float32(t.X.Y), float32(t.X.Z), 0,
		float32(t.Y.X), float32(t.Y.Y), float32(t.Y.Z), 0,
		float32(t.Z.X), float32(t.Z.Y), float32(t.Z.Z), 0,
		float32(t.Origin.X), float32(t.Origin.Y), float32(t.Origin.Z), 1,
	}
}
