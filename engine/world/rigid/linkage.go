package rigid

import "math"

// linkage is the joints of one island. The rows that hold are solved all at once, which keeps long chains and beams stiff
// whatever their masses. The rest are solved one by one, as contacts are, until they take hold.
type linkage struct {
	list   []tie
	rows   []row
	system system
	load   float64 // more than any steady force in the island
	stale  float64 // about how far any joint has turned or slid since its rows were made
}

func (l *linkage) prepare(colliders []*collider, load float64) {
	l.rows, l.load = l.rows[:0], load
	if len(l.list) == 0 {
		return
	}
	for i := range l.list {
		t := &l.list[i]
		pull := t.Impulses.Linear.Len()
		if t.Kind >= Rope {
			pull = math.Abs(t.Impulses.Limits.X)
		}
		t.a.tension += pull * t.frameA.Position.Len()
		t.b.tension += pull * t.frameB.Position.Len()
	}
	for _, c := range colliders {
		if c.role == dynamic && c.jointed {
			c.steady()
		}
	}
	l.system.reset(l.list)
	l.rebuild()
	if l.outOfPlace() {
		for _, c := range colliders {
			c.jam(c)
		}
	}
}

func (l *linkage) outOfPlace() bool {
	for i := range l.rows {
		if r := &l.rows[i]; r.kind == locked && r.error > farOutOfPlace || r.kind <= stop && r.error < -farOutOfPlace {
			return true
		}
	}
	return false
}

// steady keeps a light link under great tension from flapping faster than the substeps can follow, by giving it inertia.
func (c *collider) steady() {
	inverse := &c.inverseInertia
	extra := 2*c.tension*substep - 1/(inverse.xx+inverse.yy+inverse.zz)
	if extra <= 0 {
		return
	}
	inertia := inverse.inverse()
	momentum := inertia.times(c.spin)
	inertia = inertia.plus(diagonal(extra))
	*inverse = inertia.inverse()
	c.spin = inverse.times(momentum)
}

func (l *linkage) rebuild() {
	l.rows, l.stale = l.rows[:0], 0
	for i := range l.list {
		if t := &l.list[i]; !t.Broken {
			t.addRows(l)
		}
	}
	l.system.assemble(l.rows)
}

func (l *linkage) addLinear(t *tie, kind rowKind, direction vec, offBy float64, impulse *float64) {
	l.add(t, kind, direction, t.armA.Cross(direction), t.armB.Cross(direction), offBy, impulse)
}

func (l *linkage) addAngular(t *tie, kind rowKind, axis vec, offBy float64, impulse *float64) {
	l.add(t, kind, vec{}, axis, axis, offBy, impulse)
}

func (l *linkage) add(t *tie, kind rowKind, linear, armA, armB vec, offBy float64, impulse *float64) {
	r := extend(&l.rows)
	r.a, r.b, r.joint, r.kind, r.error, r.impulse = t.a, t.b, t, kind, offBy, impulse
	r.linear, r.armA, r.armB = linear, armA, armB
	r.turnA, r.turnB = t.a.inverseInertia.times(armA), t.b.inverseInertia.times(armB)
	r.mass = 1 / (linear.Dot(product(t.a.inverseMass.Add(t.b.inverseMass), linear)) + armA.Dot(r.turnA) + armB.Dot(r.turnB))
	r.engaged, r.stiffness = r.holds(), r.firmness(l.load)
}

func (l *linkage) warmStart() {
	for i := range l.rows {
		l.rows[i].apply(*l.rows[i].impulse)
	}
}

func (l *linkage) solve(relaxed bool) (change float64) {
	const attempts = 4
	if len(l.rows) == 0 {
		return 0
	}
	changed := false
	for i := range l.rows {
		if r := &l.rows[i]; !r.exact {
			change = greater(change, r.solve(relaxed))
			changed, r.engaged = changed || r.holds() && !r.engaged, r.holds()
		}
	}
	for attempt := 1; attempt <= attempts; attempt++ {
		if changed {
			l.system.assemble(l.rows)
		}
		l.system.solve(relaxed)
		if changed = l.system.release(); !changed {
			l.system.apply()
			break
		}
		if attempt == attempts-1 { // what is locked has no bounds, so the last attempt cannot fail
			for i := range l.rows {
				l.rows[i].engaged = l.rows[i].kind == locked
			}
		}
	}
	return change
}

// advance follows the bodies, and makes the rows anew only when they have moved enough to matter.
func (l *linkage) advance(seconds float64) {
	fastest := 0.0
	for i := range l.list {
		t := &l.list[i]
		fastest = greater(fastest, t.a.spin.LenSq()+t.b.spin.LenSq()+t.a.velocity.Sub(t.b.velocity).LenSq())
	}
	if l.stale += math.Sqrt(fastest) * seconds; len(l.list) > 0 && l.stale > 0.005 {
		l.rebuild()
		return
	}
	for i := range l.rows {
		l.rows[i].error += l.rows[i].speed() * seconds
	}
}

// bear adds up a substep's impulses, and breaks the joints for which they are too much.
func (l *linkage) bear() {
	for i := range l.rows {
		if r := &l.rows[i]; r.linear == (vec{}) {
			r.joint.angular = r.joint.angular.Add(r.armA.Scale(*r.impulse))
		} else {
			r.joint.linear = r.joint.linear.Add(r.linear.Scale(*r.impulse))
		}
	}
	broke := false
	for i := range l.list {
		broke = !l.list[i].Broken && l.list[i].breaks() || broke
	}
	if broke {
		l.rebuild()
		l.solve(true)
	}
}

// finish reports whether a joint keeps the island awake.
func (l *linkage) finish(elapsed float64) (restless bool) {
	for i := range l.list {
		t := &l.list[i]
		t.Force, t.Torque = within(t.linear.Len()/elapsed, 0, 1e30), within(t.angular.Len()/elapsed, 0, 1e30)
		if t.Broken {
			t.Impulses = JointImpulses{}
		}
		restless = restless || t.Broken || t.strength > 0 && t.speed != 0 || t.a.role == creature || t.b.role == creature
	}
	return restless
}
