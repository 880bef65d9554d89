package server

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/net/protocol"
	"emberbox/engine/world/combat"
	"emberbox/engine/world/sim"
)

// entityCache is the world's entities as they would be sent now, worked out once for all the players.
type entityCache struct {
	round int64
	tick  int64
	// By the index of a handle.
	present []entityPlace
	states  []entityState
}

// entityPlace is all that is needed to tell whether a player is due news of an entity.
type entityPlace struct {
	entity     *sim.Entity
	handle     entity.Handle
	at         geom.Vec3
	mostStride int
	furniture  bool
}

type entityState struct {
	round    int64 // when it was last brought up to date
	revision int64 // the round in which its look last changed
	look     protocol.Look
	motion   protocol.Motion
}

func (s *entityCache) begin(w *sim.World, players bool) {
	clear(s.present)
	s.round, s.tick = s.round+1, w.Tick
	if !players {
		return
	}
	for _, e := range w.Entities() {
		if !e.Present() || e.Joint != nil && cordOf(e) == (entity.Cord{}) {
			continue
		}
		seen := entityPlace{e, e.Handle, e.Position, protocol.MaxStride, e.Role == entity.Furniture}
		if e.Role == entity.Projectile {
			seen.mostStride = 1
		} else if e.Player != nil || e.Sitter != 0 {
			seen.mostStride = 4
		}
		index := e.Handle.Index()
		s.present, s.states = grownTo(s.present, index), grownTo(s.states, index)
		s.present[index] = seen
	}
}

func grownTo[T any](list []T, index int) []T {
	if index < len(list) {
		return list
	}
	return append(list, make([]T, index+1-len(list))...)
}

func (s *entityCache) state(e *sim.Entity) *entityState {
	subject := &s.states[e.Handle.Index()]
	if subject.round != s.round {
		subject.round, subject.motion = s.round, protocol.NewMotion(&e.Body, e.Yaw, e.Pitch, e.Gait())
		if e.Loose() {
			subject.motion = protocol.NewRigidMotion(&e.Rigid.State)
		} else if life := e.Life; life != nil {
			subject.motion.SetLife(life.Health, life.MaxHealth, &life.Fighter, s.tick)
		}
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
	if e.Loose() {
		look.Loose, look.Frozen, look.Size = true, e.Rigid.Frozen, [3]float64{}
	} else if e.Role == entity.Furniture {
		look.Exact = [4]float64{e.Position.X, e.Position.Y, e.Position.Z, e.Yaw}
	}
	look.Extra = extraOf(e)
	if life := e.Life; life != nil {
		look.MaxHealth, look.Slot, look.Weapon = float32(life.MaxHealth), life.Fighter.Slot, life.Fighter.Weapon
		// An idle creature is given its likeliest ability, so that its next attack need not change its look.
		if idle := !life.Fighter.Busy(); idle && last.Handle == e.Handle {
			look.Slot, look.Weapon = last.Slot, last.Weapon
		} else if idle {
			look.Slot, look.Weapon = combat.SlotPrimary, look.Held
		}
		for _, a := range life.Statuses {
			look.Statuses = append(look.Statuses, a.Status)
		}
	}
	return look
}

func extraOf(e *sim.Entity) *protocol.LookExtra {
	tint, worn := e.Stack.Tint, []entity.Worn(nil)
	if e.Life != nil {
		if worn = e.Life.Worn(); e.Player != nil || e.Life.HeldStack != nil {
			tint = e.Hand().Tint
		}
	}
	var blocks *entity.Blocks
	if e.Lifted() {
		blocks = e.Rigid.Blocks
	}
	if tint == (defs.Color{}) && worn == nil && e.Appearance == nil && e.Anchor == nil && blocks == nil && e.Joint == nil {
		return nil
	}
	return &protocol.LookExtra{StackTint: tint, Worn: worn, Appearance: e.Appearance, Anchor: e.Anchor, Blocks: blocks, Cord: cordOf(e)}
}

// cordOf is zero for all but a joint that is drawn.
func cordOf(e *sim.Entity) entity.Cord {
	if e.Joint == nil {
		return entity.Cord{}
	}
	return e.Joint.Cord()
}

// stride is the number of snapshots from one report to the next, at a distance squared.
func (s *entityPlace) stride(squared float64) int {
	stride := protocol.MaxStride
	switch {
	case squared < 10*10, s.furniture && squared < 32*32:
		stride = 1
	case squared < 20*20:
		stride = 2
	case squared < 40*40:
		stride = 4
	}
	return min(stride, s.mostStride)
}

// Looks are kept well within what a client takes. It holds those that are gone for a moment too.
const (
	maxSnapshotLookBytes = 2 << 20
	maxViewLookBytes     = protocol.MaxLookBytes / 4
)

// view is the entities as one client last heard of them.
type view struct {
	round     int
	sent      []sentEntity // by the index of a handle
	count     int
	lookBytes int
	snapshot  protocol.Snapshot // for its memory
}

type sentEntity struct {
	handle    entity.Handle
	revision  int64
	lookBytes int
	motion    protocol.Motion
}

func (v *view) knows(h entity.Handle) bool {
	return h.Index() < len(v.sent) && v.sent[h.Index()].handle == h
}

// changes gives a snapshot of the entities alone, which is good until the next call.
func (v *view) changes(survey *entityCache, me *sim.Entity, reach float64) *protocol.Snapshot {
	s := &v.snapshot
	*s = protocol.Snapshot{Motions: s.Motions[:0]}
	v.round++
	v.sent = grownTo(v.sent, len(survey.states)-1)
	lastMoved, lookBytes := 0, 0
	for index := range survey.present {
		seen, t := &survey.present[index], &v.sent[index]
		squared := seen.at.Sub(me.Position).LenSq()
		if seen.entity == nil || squared > reach*reach {
			v.forget(t)
			continue
		}
		fresh := t.handle != seen.handle
		// Whatever finds no room waits for a later snapshot.
		crowded := v.count >= protocol.MaxEntities-1 || v.lookBytes > maxViewLookBytes
		full := (len(s.Looks) >= protocol.MaxLooks-1 || lookBytes > maxSnapshotLookBytes || fresh && crowded) && seen.entity != me
		if fresh {
			if v.forget(t); full {
				continue
			}
			t.handle, v.count = seen.handle, v.count+1
		}
		// The index spreads the far ones over the snapshots.
		if full || !fresh && (v.round+index)&(seen.stride(squared)-1) != 0 {
			continue
		}
		subject := survey.state(seen.entity)
		if t.revision != subject.revision {
			t.revision, s.Looks = subject.revision, append(s.Looks, subject.look)
			bytes := subject.look.Bytes()
			lookBytes, v.lookBytes, t.lookBytes = lookBytes+bytes, v.lookBytes-t.lookBytes+bytes, bytes
		}
		// A client hears of a longer stride before it is used, so that it has time to fall further behind.
		motion, announced := subject.motion, seen.stride(squared*1.3)
		if motion.SetStride(t.motion.Stride()); motion != t.motion || fresh || announced < motion.Stride() {
			motion = subject.motion
			motion.SetStride(announced)
			s.Motions.Add(index-lastMoved, &t.motion, &motion)
			t.motion, lastMoved = motion, index
		}
	}
	return s
}

func (v *view) forget(t *sentEntity) {
	if t.handle != 0 {
		v.snapshot.Gone, v.count = append(v.snapshot.Gone, t.handle), v.count-1
		v.lookBytes -= t.lookBytes
		*t = sentEntity{}
	}
}
