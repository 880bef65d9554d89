package sim

import (
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/rigid"
)

// bodies is the world's side of the rigid solver. A body that moves is in every frame, and any other is filed in the solver's
// Still, which is only a cache. That can be changed only between collect and submit, so what concerns it waits until then.
type bodies struct {
	forms  map[*defs.Furniture]*bodyForm
	stale  bool      // the Still is to be filled anew
	gone   []uint64  // the keys of removed bodies that it holds
	unsure []*Entity // those that are not Resting, or not filed
	joints []*Entity // all that are loaded
	found  []*rigid.Body

	packedJoints []entity.Handle // behind the frame's
}

const (
	wakeMargin      = 0.1
	mergedDisturbed = 4 // the boxes that a new one may join
)

// disturbBodies has the sleepers in or beside a box woken before the next step.
func (w *World) disturbBodies(box geom.Box) {
	if !w.anyLoose {
		return
	}
	box = box.Grown(wakeMargin)
	for i := len(w.disturbed) - 1; i >= max(0, len(w.disturbed)-mergedDisturbed); i-- {
		if w.disturbed[i].Overlaps(box) {
			w.disturbed[i] = w.disturbed[i].Union(box)
			return
		}
	}
	w.disturbed = append(w.disturbed, box)
}

// loaded is like Entity, but loads nothing.
func (w *World) loaded(key uint64) *Entity {
	if h := entity.Handle(key); w.HasHandle(h) {
		if e := w.slots[h.Index()].entity; e != nil && !e.Gone {
			return e
		}
	}
	return nil
}

func (e *Entity) solverBody() rigid.Body {
	return rigid.Body{
		State: e.Rigid.State, Key: uint64(e.Handle), Shape: e.form.shape, Material: &e.form.material, Mass: e.form.mass,
		Passable: !e.Solid(), Restless: !e.furniture.Rigid.Sleeps,
	}
}

// clearStill comes before chooseActive, which lists the bodies that are then to be filed.
func (w *World) clearStill() {
	b, still := &w.bodies, &w.motion.solver.Still
	for _, key := range b.gone {
		still.Remove(key)
	}
	if b.stale {
		still.Reset()
		for _, e := range w.all {
			e.filed = false
		}
	}
	b.stale, b.gone, b.unsure, b.joints = false, b.gone[:0], emptied(b.unsure), emptied(b.joints)
}

func (w *World) unfile(e *Entity) {
	if e.filed {
		w.motion.solver.Still.Remove(uint64(e.Handle))
		e.filed = false
	}
}

// fileBodies brings the Still up to date, and wakes what has been disturbed. What is out of range hangs as if frozen.
func (w *World) fileBodies() {
	still := &w.motion.solver.Still
	for _, e := range w.bodies.unsure {
		r := e.Rigid
		switch held := r.Frozen || !e.Resting && !w.Near(e.Position, w.Config.ProcessingRange); {
		case e.Anchor != nil:
			w.unfile(e)
		case held || e.Resting:
			if r.Frozen {
				r.Island, e.Resting = 0, true
			}
			body := e.solverBody()
			if body.Frozen, e.filed = held, true; held {
				body.Island = 0
			}
			still.Put(body)
		}
	}
	for _, joint := range w.bodies.joints {
		w.followPin(joint)
	}
	for _, box := range w.disturbed {
		w.bodies.found = still.Near(box, w.bodies.found[:0])
		for _, body := range w.bodies.found {
			if e := w.loaded(body.Key); !e.Rigid.Frozen {
				e.Resting = false
			}
		}
	}
	w.disturbed = w.disturbed[:0]
}

// packBody adds an active body to the frame, if it moves.
func (w *World) packBody(e *Entity) {
	r := e.Rigid
	if r.Turned, r.Respun = false, false; !e.movable() {
		return
	}
	w.unfile(e)
	body := e.solverBody()
	body.Velocity, body.Spin = r.Velocity.Add(e.Impulse), r.Spin.Add(r.Twist)
	e.Impulse, r.Twist = geom.Vec3{}, geom.Vec3{}
	w.motion.places[e.Handle.Index()] = int32(len(w.motion.frame.Rigid.Bodies))
	w.motion.frame.Rigid.Bodies = append(w.motion.frame.Rigid.Bodies, body)
}

// packSurroundings adds what the frame's bodies can meet. With none awake and no platform moving, nothing can happen.
func (w *World) packSurroundings() {
	m := &w.motion
	f := &m.frame.Rigid
	f.Gravity, f.WaterDrag = m.frame.Laws.Gravity, m.frame.Laws.WaterDrag
	f.Obstacles, f.Joints, w.bodies.packedJoints = f.Obstacles[:0], f.Joints[:0], w.bodies.packedJoints[:0]
	if len(f.Bodies) == 0 && (len(w.platforms) == 0 || m.solver.Still.Len() == 0) {
		return
	}
	for i, e := range m.props {
		if prop := &m.frame.Props[i]; prop.Solid { // a platform has made this tick's move already
			f.Obstacles = append(f.Obstacles, rigid.Obstacle{Key: uint64(e.Handle), Box: prop.Box.Moved(e.Velocity.Scale(-defs.TickSeconds)), Velocity: e.Velocity})
		}
	}
	for i, e := range m.actors {
		// Without its velocity, so that only what moves into a creature throws it, and its own machine can predict the rest.
		if def := m.frame.Actors[i].Def; def.Solid && e.Anchor == nil && (e.Life == nil || e.Life.Health > 0) {
			f.Obstacles = append(f.Obstacles, rigid.Obstacle{Key: uint64(e.Handle), Box: e.Box(), Mass: def.Mass, Grounded: e.OnGround})
		}
		w.weighDown(e)
	}
	for _, joint := range w.bodies.joints {
		w.packJoint(joint)
	}
}

// collectBodies moves the solver's result into the entities.
func (w *World) collectBodies() {
	f := &w.motion.frame.Rigid
	for i := range f.Bodies {
		if e := w.loaded(f.Bodies[i].Key); e != nil && e.Loose() {
			w.collectBody(e, &f.Bodies[i])
		}
	}
	for i := range f.Contacts {
		const level = 0.5
		if c := &f.Contacts[i]; c.Push > 0 && c.Normal[1] > level {
			w.groundBody(c.Body)
		} else if c.Push > 0 && c.Normal[1] < -level {
			w.groundBody(c.Other)
		}
	}
	for i := range f.Obstacles {
		if o := &f.Obstacles[i]; o.Pushed != (geom.Vec3{}) {
			shove(w.loaded(o.Key), o.Pushed)
		}
	}
	for i, h := range w.bodies.packedJoints {
		w.collectJoint(w.loaded(uint64(h)), &f.Joints[i])
	}
	w.motion.impacts = append(w.motion.impacts[:0], f.Impacts...)
	f.Bodies, f.Impacts = f.Bodies[:0], f.Impacts[:0]
}

func (w *World) collectBody(e *Entity, body *rigid.Body) {
	r, state := e.Rigid, body.State
	if w.unfile(e); e.Teleported || !e.movable() {
		e.Resting = false
		return
	}
	if r.Turned {
		state.Rotation = r.Rotation
	}
	if e.Relaunched {
		state.Velocity = r.Velocity
	}
	if r.Respun {
		state.Spin = r.Spin
	}
	touched := r.Turned || r.Respun || e.Relaunched || e.Impulse != (geom.Vec3{})
	if body.InWater && !e.InWater && r.Velocity.Y < -splashSpeed {
		w.Feed.Play(w.Registry.World.SplashEffect, e.Position.Up(0.3))
	}
	r.before, r.movedOn, r.State = r.Pose, w.Tick, state
	e.Resting, e.InWater, e.OnGround = state.Island != 0 && !touched, body.InWater, e.OnGround && state.Island != 0 // a sleeper has no contacts
	e.followBody()
}

func (w *World) groundBody(key uint64) {
	if e := w.loaded(key); e != nil && e.Loose() {
		e.OnGround = true
	}
}

// SolvedBody is where a rigid body is going to be.
type SolvedBody struct {
	Handle entity.Handle `save:"handle"`
	rigid.State
	InWater bool `save:"in_water"`
}

// SolvedShove is the velocity that bodies are going to give a creature.
type SolvedShove struct {
	Handle entity.Handle `save:"handle"`
	By     geom.Vec3     `save:"by"`
}

// SolvedJoint is what a joint is going to have borne.
type SolvedJoint struct {
	Handle entity.Handle `save:"handle"`
	rigid.Joint
}

// SolvedRigid is the rigid solver's part of Solved.
type SolvedRigid struct {
	Bodies   []SolvedBody    `save:"bodies"`
	Shoves   []SolvedShove   `save:"shoves"`
	Joints   []SolvedJoint   `save:"joints"`
	Contacts []rigid.Contact `save:"contacts"`
	Impacts  []rigid.Impact  `save:"impacts"`
}

func (w *World) solvedRigid() SolvedRigid {
	f := &w.motion.frame.Rigid
	s := SolvedRigid{Contacts: slices.Clone(f.Contacts), Impacts: slices.Clone(f.Impacts)}
	for _, body := range f.Bodies {
		s.Bodies = append(s.Bodies, SolvedBody{entity.Handle(body.Key), body.State, body.InWater})
	}
	for _, o := range f.Obstacles {
		if o.Pushed != (geom.Vec3{}) {
			s.Shoves = append(s.Shoves, SolvedShove{entity.Handle(o.Key), o.Pushed})
		}
	}
	for i, h := range w.bodies.packedJoints {
		s.Joints = append(s.Joints, SolvedJoint{h, f.Joints[i]})
	}
	return s
}

func (w *World) resumeRigid(s *SolvedRigid) {
	f := &w.motion.frame.Rigid
	f.Contacts, f.Impacts = slices.Clone(s.Contacts), slices.Clone(s.Impacts)
	for _, body := range s.Bodies {
		f.Bodies = append(f.Bodies, rigid.Body{Key: uint64(body.Handle), State: body.State, InWater: body.InWater})
	}
	for _, o := range s.Shoves {
		f.Obstacles = append(f.Obstacles, rigid.Obstacle{Key: uint64(o.Handle), Pushed: o.By})
	}
	for _, joint := range s.Joints {
		w.bodies.packedJoints, f.Joints = append(w.bodies.packedJoints, joint.Handle), append(f.Joints, joint.Joint)
	}
}
