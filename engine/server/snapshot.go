package server

import (
	"emberbox/engine/geom"
	"emberbox/engine/protocol"
	"emberbox/engine/scene"
	"emberbox/engine/sim"
)

// survey is the world's entities as they would be sent now, worked out once for all the players.
type survey struct {
	round    int64
	tick     int64
	present  []sighting
	subjects []subject // by the index of a handle
}

// sighting is all that is needed to tell whether a player is due news of an entity.
type sighting struct {
	entity     *sim.Entity
	handle     sim.Handle
	at         geom.Vec3
	mostStride int
	furniture  bool
}

type subject struct {
	round    int64 // when it was last brought up to date
	revision int64 // the round in which its look last changed
	look     protocol.Look
	motion   protocol.Motion
}

func (s *survey) begin(w *sim.World, players bool) {
	clear(s.present)
	s.round, s.tick, s.present = s.round+1, w.Tick, s.present[:0]
	if !players {
		return
	}
	for _, e := range w.Entities() {
		if !e.Present() {
			continue
		}
		seen := sighting{e, e.Handle, e.Position, protocol.MaxStride, e.Role == scene.Furniture}
		if e.Role == scene.Projectile {
			seen.mostStride = 1
		} else if e.Player != nil {
			seen.mostStride = 2
		}
		s.present = append(s.present, seen)
		s.subjects = reaching(s.subjects, e.Handle.Index())
	}
}

func reaching[T any](list []T, index int) []T {
	if index < len(list) {
		return list
	}
	return append(list, make([]T, index+1-len(list))...)
}

func (s *survey) subject(e *sim.Entity) *subject {
	subject := &s.subjects[e.Handle.Index()]
	if subject.round != s.round {
		subject.round, subject.motion = s.round, protocol.MotionOf(e, s.tick)
		if look := lookOf(e, &subject.look); !look.Equal(&subject.look) {
			subject.look, subject.revision = look, s.round
		}
	}
	return subject
}

func lookOf(e *sim.Entity, last *protocol.Look) protocol.Look {
	look := protocol.Look{
		Handle: e.Handle, Role: e.Role, Def: e.Def, Held: e.Held(), Solid: e.Solid(), Player: e.Player != nil,
		Size:  [3]float64{e.Size.X, e.Size.Y, e.Size.Z},
		Label: e.Label, Pose: e.Pose, PoseCount: e.PoseCount, Attachments: e.Attachments,
	}
	if e.Role == scene.Furniture {
		look.Exact = [4]float64{e.Position.X, e.Position.Y, e.Position.Z, e.Yaw}
	}
	if life := e.Life; life != nil {
		look.MaxHealth, look.Slot, look.Weapon = float32(life.MaxHealth), life.Fighter.Slot, life.Fighter.Weapon
		if !life.Fighter.Busy() && last.Handle == e.Handle {
			look.Slot, look.Weapon = last.Slot, last.Weapon
		}
		for _, a := range life.Statuses {
			look.Statuses = append(look.Statuses, a.Status)
		}
	}
	return look
}

// stride is the number of snapshots from one report to the next, at a distance squared.
func (s *sighting) stride(squared float64) int {
	stride := protocol.MaxStride
	switch {
	case squared < 12*12, s.furniture && squared < 32*32:
		stride = 1
	case squared < 24*24:
		stride = 2
	case squared < 48*48:
		stride = 4
	}
	return min(stride, s.mostStride)
}

// view is the entities as one client last heard of them.
type view struct {
	round    int
	told     []told // by the index of a handle
	count    int
	snapshot protocol.Snapshot // for its memory
}

type told struct {
	handle   sim.Handle
	round    int
	revision int64
	motion   protocol.Motion
}

func (v *view) knows(h sim.Handle) bool {
	return h.Index() < len(v.told) && v.told[h.Index()].handle == h
}

// changes gives a snapshot of the entities alone, which is good until the next call.
func (v *view) changes(survey *survey, me *sim.Entity, reach float64) *protocol.Snapshot {
	s := &v.snapshot
	*s = protocol.Snapshot{Motions: s.Motions[:0]}
	v.round++
	v.told = reaching(v.told, len(survey.subjects)-1)
	for i := range survey.present {
		seen := &survey.present[i]
		squared := seen.at.Sub(me.Position).LenSq()
		if squared > reach*reach {
			continue
		}
		index, stride := seen.handle.Index(), seen.stride(squared)
		t := &v.told[index]
		fresh := t.handle != seen.handle
		// Whatever finds no room waits for a later snapshot.
		full := (len(s.Looks) >= protocol.MaxLooks-1 || fresh && v.count >= protocol.MaxEntities-1) && seen.entity != me
		if fresh && full {
			continue
		} else if fresh {
			v.forget(t)
			t.handle, v.count = seen.handle, v.count+1
		}
		// The index spreads the far ones over the snapshots.
		if t.round = v.round; full || !fresh && (v.round+index)&(stride-1) != 0 {
			continue
		}
		subject := survey.subject(seen.entity)
		if t.revision != subject.revision {
			t.revision, s.Looks = subject.revision, append(s.Looks, subject.look)
		}
		motion := subject.motion
		if motion.SetStride(t.motion.Stride()); motion != t.motion || fresh || stride < motion.Stride() {
			motion.SetStride(stride)
			s.Motions.Add(index, &t.motion, &motion)
			t.motion = motion
		}
	}
	for i := range v.told {
		if t := &v.told[i]; t.round != v.round {
			v.forget(t)
		}
	}
	return s
}

func (v *view) forget(t *told) {
	if t.handle != 0 {
		v.snapshot.Gone, v.count = append(v.snapshot.Gone, t.handle), v.count-1
		*t = told{}
	}
}
