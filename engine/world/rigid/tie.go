package rigid

import (
	"math"

	"emberbox/engine/core/geom"
)

// tie is a joint during a step.
type tie struct {
	*Joint
	a, b            *collider
	frameA, frameB  Pose
	low, high       float64
	speed, strength float64 // of its motor

	armA, armB      vec // from each centre of mass to where the joint acts
	linear, angular vec // its impulses on a so far in this step
}

func (j *Joint) other(key uint64) uint64 { return j.A ^ j.B ^ key }

// prepare takes the island's mass, which limits what impulses are believed.
func (t *tie) prepare(j *Joint, a, b *collider, mass float64) {
	const furthest = 1e4 // from a body to its end of a joint
	*t = tie{Joint: j, a: a, b: b}
	t.frameA = Pose{limited(j.FrameA.Position, furthest), unit(j.FrameA.Rotation)}
	t.frameB = Pose{limited(j.FrameB.Position, furthest), unit(j.FrameB.Rotation)}
	if j.B == 0 {
		t.frameB.Position = limited(j.FrameB.Position, 1e7)
	}
	t.low, t.high = within(j.Low, -furthest, furthest), within(j.High, -furthest, furthest)
	if j.Kind == Ball {
		t.low, t.high = math.Abs(t.low), math.Abs(t.high)
	} else {
		t.low, t.high, t.speed = min(t.low, t.high), max(t.low, t.high), within(j.MotorSpeed, -MaxWheelSpin, MaxWheelSpin)
	}
	if j.Kind == Hinge || j.Kind == Slider || j.Kind == Ball {
		t.strength = within(j.MotorForce, 0, 1e15)
	}
	most, kept := mass*MaxSpeed/substeps, &j.Impulses
	kept.Linear, kept.Angular = limited(kept.Linear, most), limited(kept.Angular, most)
	kept.Motor, kept.Limits = limited(kept.Motor, 2*t.strength*substep).Limit(most), limited(kept.Limits, most)
}

// addRows describes the joint as the bodies now are.
func (t *tie) addRows(l *linkage) {
	rotationA, rotationB := t.a.Rotation.Unit(), t.b.Rotation.Unit()
	t.armA, t.armB = rotationA.Rotate(t.frameA.Position), rotationB.Rotate(t.frameB.Position)
	apart := t.a.Position.Sub(t.b.Position).Sub(t.armB).Add(t.armA).Add(t.a.moved).Sub(t.b.moved)
	rotationA, rotationB = rotationA.Mul(t.frameA.Rotation), rotationB.Mul(t.frameB.Rotation)
	relative, axes, kept := rotationB.Inverse().Mul(rotationA), basisOf(rotationB), &t.Impulses

	switch t.Kind {
	case Rope, Spring:
		along, stretch := apart.Unit(), apart.Len()-within(t.Length, 0, 1e7)
		if along == (vec{}) {
			along = upright[1]
		}
		if t.Kind == Rope {
			l.addLinear(t, stop, along.Scale(-1), -stretch, &kept.Limits.X)
		} else {
			l.addLinear(t, spring, along, stretch, &kept.Limits.X)
		}
		return
	case Slider:
		t.armB = t.armB.Add(apart)
		l.addLinear(t, locked, axes[0], apart.Dot(axes[0]), &kept.Linear.X)
		l.addLinear(t, locked, axes[1], apart.Dot(axes[1]), &kept.Linear.Y)
	default:
		l.addLinear(t, locked, upright[0], apart.X, &kept.Linear.X)
		l.addLinear(t, locked, upright[1], apart.Y, &kept.Linear.Y)
		l.addLinear(t, locked, upright[2], apart.Z, &kept.Linear.Z)
	}

	switch t.Kind {
	case Weld, Slider:
		bent := vec{X: relative.X, Y: relative.Y, Z: relative.Z}.Scale(math.Copysign(2, relative.W))
		l.addAngular(t, locked, axes[0], bent.X, &kept.Angular.X)
		l.addAngular(t, locked, axes[1], bent.Y, &kept.Angular.Y)
		l.addAngular(t, locked, axes[2], bent.Z, &kept.Angular.Z)
		if t.Kind == Slider {
			t.addSliding(l, axes[2], apart.Dot(axes[2]))
		}
	case Hinge:
		axis := relative.Rotate(upright[2])
		l.addAngular(t, locked, axes[0], -axis.Y, &kept.Angular.X)
		l.addAngular(t, locked, axes[1], axis.X, &kept.Angular.Y)
		t.addTurning(l, axes[2], relative)
	case Ball:
		t.addSwivelling(l, &axes, relative)
	}
}

func (t *tie) addSliding(l *linkage, axis vec, offset float64) {
	if t.strength > 0 {
		l.addLinear(t, motor, axis, 0, &t.Impulses.Motor.Z)
	}
	if t.Limited {
		l.addLinear(t, stop, axis, offset-t.low, &t.Impulses.Limits.X)
		l.addLinear(t, stop, axis.Scale(-1), t.high-offset, &t.Impulses.Limits.Y)
	}
}

func (t *tie) addTurning(l *linkage, axis vec, relative geom.Quat) {
	if t.strength > 0 {
		l.addAngular(t, motor, axis, 0, &t.Impulses.Motor.Z)
	}
	if t.Limited {
		t.addTwistStops(l, axis, relative, t.low, t.high)
	}
}

// addTwistStops measures from the middle of the range, so that it may reach past a half turn.
func (t *tie) addTwistStops(l *linkage, axis vec, relative geom.Quat, low, high float64) {
	angle, half := geom.Turn((low+high)/2, twistOf(relative)), (high-low)/2
	if half < math.Pi {
		l.addAngular(t, stop, axis, half+angle, &t.Impulses.Limits.X)
		l.addAngular(t, stop, axis.Scale(-1), half-angle, &t.Impulses.Limits.Y)
	}
}

func (t *tie) addSwivelling(l *linkage, axes *basis, relative geom.Quat) {
	if t.strength > 0 {
		l.addAngular(t, motor, axes[0], 0, &t.Impulses.Motor.X)
		l.addAngular(t, motor, axes[1], 0, &t.Impulses.Motor.Y)
		l.addAngular(t, motor, axes[2], 0, &t.Impulses.Motor.Z)
	}
	if !t.Limited {
		return
	}
	axis := relative.Rotate(upright[2])
	back := vec{X: axis.Y, Y: -axis.X}.Unit()
	if back == (vec{}) {
		back = upright[0]
	}
	l.addAngular(t, stop, axes.toWorld(back), t.high-math.Acos(within(axis.Z, -1, 1)), &t.Impulses.Limits.Z)
	if axis.Z > -0.9 { // twist means nothing when it is folded right back
		t.addTwistStops(l, axes.toWorld(axis.Add(upright[2]).Scale(1/(1+axis.Z))), relative, -t.low, t.low)
	}
}

// breaks reports whether the step so far has been too much for the joint. If so, it gives back what it could not bear.
func (t *tie) breaks() bool {
	borne := 1.0
	if force := t.linear.Len() / dt; t.BreakForce > 0 && force > t.BreakForce {
		borne = t.BreakForce / force
	}
	if torque := t.angular.Len() / dt; t.BreakTorque > 0 && torque > t.BreakTorque {
		borne = lesser(borne, t.BreakTorque/torque)
	}
	if borne == 1 {
		return false
	}
	linear, angular, a, b := t.linear.Scale(borne-1), t.angular.Scale(borne-1), t.a, t.b
	a.velocity, a.spin = a.velocity.Add(product(a.inverseMass, linear)), a.spin.Add(a.inverseInertia.times(t.armA.Cross(linear).Add(angular)))
	b.velocity, b.spin = b.velocity.Sub(product(b.inverseMass, linear)), b.spin.Sub(b.inverseInertia.times(t.armB.Cross(linear).Add(angular)))
	t.Broken = true
	return true
}
