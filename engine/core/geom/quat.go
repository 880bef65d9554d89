package geom

import "math"

// Quat is a rotation, as a quaternion of length 1. The zero value is not one: start from Unturned.
type Quat struct{ X, Y, Z, W float64 }

// Unturned is no rotation.
var Unturned = Quat{W: 1}

// Spun is the rotation about a vector's direction by its length in radians.
func Spun(by Vec3) Quat {
	sin, cos := math.Sincos(by.Len() / 2)
	axis := by.Unit().Scale(sin)
	return Quat{axis.X, axis.Y, axis.Z, cos}
}

// Oriented takes +Z to Direction(yaw, pitch), after a roll about it that raises +X.
func Oriented(yaw, pitch, roll float64) Quat {
	return Spun(Vec3{Y: yaw}).Mul(Spun(Vec3{X: -pitch})).Mul(Spun(Vec3{Z: roll}))
}

// Angles undoes Oriented. Looking straight up or down, all of the turn counts as yaw.
func (q Quat) Angles() (yaw, pitch, roll float64) {
	side, up, ahead := q.Axes()
	if math.Hypot(ahead.X, ahead.Z) < 1e-7 {
		return math.Atan2(-side.Z, side.X), ahead.Pitch(), 0
	}
	return ahead.Yaw(), ahead.Pitch(), math.Atan2(side.Y, up.Y)
}

// Mul is the rotation r and then q.
func (q Quat) Mul(r Quat) Quat {
	return Quat{
		q.W*r.X + q.X*r.W + q.Y*r.Z - q.Z*r.Y, q.W*r.Y + q.Y*r.W + q.Z*r.X - q.X*r.Z,
		q.W*r.Z + q.Z*r.W + q.X*r.Y - q.Y*r.X, q.W*r.W - q.X*r.X - q.Y*r.Y - q.Z*r.Z,
	}
}

// Inverse undoes the rotation.
func (q Quat) Inverse() Quat { return Quat{-q.X, -q.Y, -q.Z, q.W} }

// Rotate turns a vector.
func (q Quat) Rotate(v Vec3) Vec3 {
	axis := Vec3{q.X, q.Y, q.Z}
	twice := axis.Cross(v).Scale(2)
	return v.Add(twice.Scale(q.W)).Add(axis.Cross(twice))
}

// Axes are where +X, +Y and +Z go.
func (q Quat) Axes() (x, y, z Vec3) {
	xx, yy, zz, xy, xz, yz, wx, wy, wz := q.X*q.X, q.Y*q.Y, q.Z*q.Z, q.X*q.Y, q.X*q.Z, q.Y*q.Z, q.W*q.X, q.W*q.Y, q.W*q.Z
	return Vec3{1 - 2*(yy+zz), 2 * (xy + wz), 2 * (xz - wy)}, Vec3{2 * (xy - wz), 1 - 2*(xx+zz), 2 * (yz + wx)},
		Vec3{2 * (xz + wy), 2 * (yz - wx), 1 - 2*(xx+yy)}
}

// Dot is near ±1 for rotations that are alike.
func (q Quat) Dot(r Quat) float64 { return q.X*r.X + q.Y*r.Y + q.Z*r.Z + q.W*r.W }

// Unit has length 1. What has no length, or no finite one, becomes Unturned.
func (q Quat) Unit() Quat {
	sq := q.Dot(q)
	if !(sq > 1e-24 && sq < math.MaxFloat64) {
		return Unturned
	}
	s := 1 / math.Sqrt(sq)
	return Quat{q.X * s, q.Y * s, q.Z * s, q.W * s}
}

// Spin undoes Spun, the short way round.
func (q Quat) Spin() Vec3 {
	axis := Vec3{q.X, q.Y, q.Z}
	return axis.Unit().Scale(math.Copysign(2*math.Atan2(axis.Len(), math.Abs(q.W)), q.W))
}

// Lerp goes the short way from q at t = 0 to r at t = 1, at a steady rate.
func (q Quat) Lerp(r Quat, t float64) Quat { return Spun(r.Mul(q.Inverse()).Spin().Scale(t)).Mul(q) }
