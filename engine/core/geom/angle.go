package geom

import "math"

// Degree converts the degrees of definitions and scripts to radians.
const Degree = math.Pi / 180

// Direction is the unit vector of a heading. Yaw 0 faces +Z and grows toward +X, which is a turn to the left.
// Positive pitch looks up.
func Direction(yaw, pitch float64) Vec3 {
	sinYaw, cosYaw := math.Sincos(yaw)
	sinPitch, cosPitch := math.Sincos(pitch)
	return Vec3{sinYaw * cosPitch, sinPitch, cosYaw * cosPitch}
}

// Yaw is the heading of a direction.
func (a Vec3) Yaw() float64 { return math.Atan2(a.X, a.Z) }

// Pitch is the angle of a direction above the horizon.
func (a Vec3) Pitch() float64 { return math.Atan2(a.Y, math.Hypot(a.X, a.Z)) }

// Turned takes a vector from the frame of something that faces yaw into the world's.
func (a Vec3) Turned(yaw float64) Vec3 {
	sin, cos := math.Sincos(yaw)
	return Vec3{a.X*cos + a.Z*sin, a.Y, a.Z*cos - a.X*sin}
}

// Turn is the shortest rotation from one heading to another, within ±π.
func Turn(from, to float64) float64 { return math.Remainder(to-from, 2*math.Pi) }

// Clamp limits x to low..high.
func Clamp(x, low, high float64) float64 { return min(max(x, low), high) }

// ClampFinite is Clamp, except that NaN counts as zero.
func ClampFinite(x, low, high float64) float64 {
	if x != x {
		x = 0
	}
	return Clamp(x, low, high)
}
