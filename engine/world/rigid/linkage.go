package rigid

import "math"

// joints are those of one island. What they lock is solved all at once, which keeps long chains and beams stiff whatever
// their masses. Stops, motors and springs are solved one by one, as contacts are.
type joints struct {
	list  []tie
	exact system
	loose []row
	stale float64 // about how far any joint has turned or slid since its rows were made
}

func (js *joints) prepare(colliders []*collider) {
	js.exact.rows, js.loose = js.exact.rows[:0], js.loose[:0]
	if len(js.list) == 0 {
		return
	}
	for i := range js.list {
		t := &js.list[i]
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
	js.rebuild()
	if js.outOfPlace() {
		for _, c := range colliders {
			c.jam(c)
		}
	}
}

func (js *joints) outOfPlace() bool {
	const far = 0.25 // metres or radians
	for _, rows := range js.all() {
		for i := range rows {
			if r := &rows[i]; r.kind == locked && r.error > far || r.kind <= stop && r.error < -far {
				return true
			}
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

func (js *joints) rebuild() {
	js.exact.reset(js.list)
	js.loose, js.stale = js.loose[:0], 0
	for i := range js.list {
		if t := &js.list[i]; !t.Broken {
			t.exact = js.exact.admit(t.a, t.b, lockedRows[t.Kind])
			t.addRows(js)
		}
	}
	js.exact.factor()
}

func (js *joints) addLinear(t *tie, kind rowKind, direction vec, error float64, impulse *float64) {
	js.add(t, kind, direction, t.armA.Cross(direction), t.armB.Cross(direction), error, impulse)
}

func (js *joints) addAngular(t *tie, kind rowKind, axis vec, error float64, impulse *float64) {
	js.add(t, kind, vec{}, axis, axis, error, impulse)
}

func (js *joints) add(t *tie, kind rowKind, linear, armA, armB vec, error float64, impulse *float64) {
	rows := &js.loose
	if kind == locked && t.exact {
		rows = &js.exact.rows
	}
	r := extend(rows)
	r.a, r.b, r.joint, r.kind, r.error, r.impulse = t.a, t.b, t, kind, error, impulse
	r.linear, r.armA, r.armB = linear, armA, armB
	r.turnA, r.turnB = t.a.inverseInertia.times(armA), t.b.inverseInertia.times(armB)
	r.mass = 1 / r.coupling(r)
}

func (js *joints) all() [2][]row { return [2][]row{js.exact.rows, js.loose} }

func (js *joints) warmStart() {
	for _, rows := range js.all() {
		for i := range rows {
			rows[i].apply(*rows[i].impulse)
		}
	}
}

func (js *joints) solve(relaxed bool) (change float64) {
	for i := range js.loose {
		change = greater(change, js.loose[i].solve(relaxed))
	}
	js.exact.solve(relaxed)
	return change
}

// advance follows the bodies, and makes the rows anew only when they have moved enough to matter.
func (js *joints) advance(seconds float64) {
	fastest := 0.0
	for i := range js.list {
		t := &js.list[i]
		fastest = greater(fastest, t.a.spin.LenSq()+t.b.spin.LenSq()+t.a.velocity.Sub(t.b.velocity).LenSq())
	}
	if js.stale += math.Sqrt(fastest) * seconds; len(js.list) > 0 && js.stale > 0.005 {
		js.rebuild()
		return
	}
	for _, rows := range js.all() {
		for i := range rows {
			rows[i].error += rows[i].speed() * seconds
		}
	}
}

// bear adds up a substep's impulses, and breaks the joints for which they are too much.
func (js *joints) bear() {
	for _, rows := range js.all() {
		for i := range rows {
			if r := &rows[i]; r.linear == (vec{}) {
				r.joint.angular = r.joint.angular.Add(r.armA.Scale(*r.impulse))
			} else {
				r.joint.linear = r.joint.linear.Add(r.linear.Scale(*r.impulse))
			}
		}
	}
	broke := false
	for i := range js.list {
		broke = !js.list[i].Broken && js.list[i].breaks() || broke
	}
	if broke {
		js.rebuild()
		js.solve(true)
	}
}

// finish reports whether a joint keeps the island awake.
func (js *joints) finish(elapsed float64) (restless bool) {
	for i := range js.list {
		t := &js.list[i]
		t.Force, t.Torque = within(t.linear.Len()/elapsed, 0, 1e30), within(t.angular.Len()/elapsed, 0, 1e30)
		if t.Broken {
			t.Impulses = JointImpulses{}
		}
		restless = restless || t.Broken || t.strength > 0 && t.speed != 0 || t.a.role == creature || t.b.role == creature
	}
	return restless
}
