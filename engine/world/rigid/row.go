package rigid

import "math"

// rowKind says what a row keeps.
type rowKind uint8

const (
	locked rowKind = iota // its error at 0
	stop                  // its error from going under 0
	motor                 // a speed, as far as its strength allows
	spring
)

var stopSoftness = soft(45, 3)

const mendSpeed = 4 // m/s or radians a second at which a joint that is out of place closes

// row constrains one direction of a joint's motion.
type row struct {
	a, b         *collider
	linear       vec // the direction in which an impulse pushes a; b gets the opposite
	armA, armB   vec // the angular impulses that go with it
	turnA, turnB vec // the spin that those give
	mass         float64
	error        float64
	impulse      *float64
	kind         rowKind
	joint        *tie
}

func (r *row) speed() float64 {
	return r.linear.Dot(r.a.velocity.Sub(r.b.velocity)) + r.armA.Dot(r.a.spin) - r.armB.Dot(r.b.spin)
}

func (r *row) apply(impulse float64) {
	a, b, linear := r.a, r.b, r.linear.Scale(impulse)
	a.velocity, a.spin = a.velocity.Add(product(a.inverseMass, linear)), a.spin.Add(r.turnA.Scale(impulse))
	b.velocity, b.spin = b.velocity.Sub(product(b.inverseMass, linear)), b.spin.Sub(r.turnB.Scale(impulse))
}

// coupling is how much an impulse of another row changes this one's speed.
func (r *row) coupling(o *row) (sum float64) {
	if r.a == o.a {
		sum = r.linear.Dot(product(r.a.inverseMass, o.linear)) + r.armA.Dot(o.turnA)
	} else if r.a == o.b {
		sum = -r.linear.Dot(product(r.a.inverseMass, o.linear)) - r.armA.Dot(o.turnB)
	}
	if r.b == o.b {
		sum += r.linear.Dot(product(r.b.inverseMass, o.linear)) + r.armB.Dot(o.turnB)
	} else if r.b == o.a {
		sum -= r.linear.Dot(product(r.b.inverseMass, o.linear)) + r.armB.Dot(o.turnA)
	}
	return sum
}

// solve makes one pass over this row alone, and gives the change of its speed.
func (r *row) solve(relaxed bool) float64 {
	speed, impulse := r.speed(), *r.impulse
	switch {
	case r.kind == motor:
		most := r.joint.strength * substep
		impulse = within(impulse-(speed-r.joint.speed)*r.mass, -most, most)
	case r.kind == spring:
		if relaxed {
			return 0
		}
		impulse = r.springImpulse(speed)
	case r.kind == stop && r.error > 0:
		impulse -= (speed + r.error/substep) * r.mass
	case relaxed:
		impulse -= speed * r.mass
	default:
		impulse = (impulse - (speed+within(r.error*stopSoftness.rate, -mendSpeed, mendSpeed))*r.mass) * stopSoftness.keep
	}
	if r.kind == stop {
		impulse = greater(impulse, 0)
	}
	more := impulse - *r.impulse
	*r.impulse = impulse
	r.apply(more)
	return math.Abs(more) / r.mass
}

// springImpulse is implicit, and damps a spring that is too stiff for a substep to follow.
func (r *row) springImpulse(speed float64) float64 {
	stiffness, damping := within(r.joint.Stiffness, 0, 1e15), within(r.joint.Damping, 0, 1e15)
	damping = greater(damping, 8*(stiffness*substep-r.mass/(4*substep)))
	give := substep * (damping + substep*stiffness)
	if give == 0 {
		return 0
	}
	pull := within(r.error*stiffness*substep/give, -1e6, 1e6)
	return (*r.impulse - (speed+pull)*r.mass) * give / (give + r.mass)
}
