package rigid

import (
	"math"

	"emberbox/engine/core/geom"
)

// JointKind says which motions a joint leaves free.
type JointKind uint8

// The kinds of joint.
const (
	Weld JointKind = iota
	Hinge
	Slider
	Ball
	Rope
	Spring
)

// Joint ties A to B, or to the world when B is 0. Joined bodies pass through each other unless Collide is set.
type Joint struct {
	Kind JointKind `save:"kind"`
	A    uint64    `save:"a"`
	B    uint64    `save:"b"`
	// The frames are in each shape's frame, or B's in the world's when B is 0. They coincide at rest. The axis is their +Z.
	FrameA Pose `save:"frame_a"`
	FrameB Pose `save:"frame_b"`
	// The limits are of A relative to B: radians for a hinge, and metres for a slider. For a ball, High is the cone's half
	// angle and Low the twist either way.
	Limited     bool    `save:"limited"`
	Low         float64 `save:"low"`
	High        float64 `save:"high"`
	MotorSpeed  float64 `save:"motor_speed"` // of A relative to B; a ball has none, so its MotorForce is friction
	MotorForce  float64 `save:"motor_force"` // the most, in N or N·m; 0 is no motor
	Length      float64 `save:"length"`      // of a rope at most, and of a spring at rest
	Stiffness   float64 `save:"stiffness"`   // N/m
	Damping     float64 `save:"damping"`     // N·s/m
	BreakForce  float64 `save:"break_force"` // 0 never breaks
	BreakTorque float64 `save:"break_torque"`
	Collide     bool    `save:"collide"`

	Impulses JointImpulses `save:"impulses"` // in and out
	Force    float64       `save:"force"`    // out: what it bore when it was last awake
	Torque   float64       `save:"torque"`
	Broken   bool          `save:"broken"` // out; a broken joint is skipped
}

// JointImpulses are those of a joint's last substep, from which the next step starts.
type JointImpulses struct {
	Linear  geom.Vec3 `save:"linear"`
	Angular geom.Vec3 `save:"angular"`
	Motor   geom.Vec3 `save:"motor"`
	Limits  geom.Vec3 `save:"limits"` // low, high, and a ball's cone
}

// Travel is a hinge's angle, a slider's offset, or else the distance between the joint's ends. b is unused when B is 0.
func (j *Joint) Travel(a, b Pose) float64 {
	endA, endB := a.carry(j.FrameA), j.FrameB
	if j.B != 0 {
		endB = b.carry(j.FrameB)
	}
	switch j.Kind {
	case Hinge:
		return twistOf(endB.Rotation.Inverse().Mul(endA.Rotation))
	case Slider:
		return endA.Position.Sub(endB.Position).Dot(endB.Rotation.Rotate(geom.Vec3{Z: 1}))
	}
	return endA.Position.Dist(endB.Position)
}

// carry takes a pose in p's frame into the world's.
func (p Pose) carry(local Pose) Pose {
	return Pose{p.Position.Add(p.Rotation.Rotate(local.Position)), p.Rotation.Mul(local.Rotation).Unit()}
}

// twistOf is the part of a rotation that is about Z, within ±π.
func twistOf(q geom.Quat) float64 {
	if q.W < 0 {
		q.Z, q.W = -q.Z, -q.W
	}
	return 2 * math.Atan2(q.Z, math.Abs(q.W))
}
