package server

import (
	"math"
	"slices"

	"emberbox/engine/defs"
	"emberbox/engine/protocol"
	"emberbox/engine/sim"
)

// told is an entity as a client last heard of it.
type told struct {
	look   protocol.Look
	motion protocol.Motion
	round  int64
}

func (p *peer) snapshot(w *sim.World) *protocol.Snapshot {
	me, reach := p.player, w.Config.ProcessingRange
	s := &protocol.Snapshot{
		Tick: w.Tick, Hour: w.Hour, Cues: p.cues, Notices: p.notices,
		Self: protocol.Self{Moment: me.Player.Settled, Body: me.Body, Yaw: me.Yaw, Pace: me.Life.Pace(), Waiting: me.Player.Waiting()},
	}
	p.rounds++
	for _, e := range w.Entities() {
		if !e.Present() || e.Position.Sub(me.Position).LenSq() > reach*reach {
			continue
		}
		look, motion, t := lookOf(e), motionOf(e), p.known[e.Handle]
		if t == nil {
			t = &told{}
			p.known[e.Handle] = t
		}
		if !look.Equal(&t.look) {
			s.Looks = append(s.Looks, look)
		}
		if motion != t.motion {
			s.Motions = append(s.Motions, motion)
		}
		*t = told{look, motion, p.rounds}
	}
	for handle, t := range p.known {
		if t.round != p.rounds {
			s.Gone = append(s.Gone, handle)
			delete(p.known, handle)
		}
	}
	slices.Sort(s.Gone)
	return s
}

func lookOf(e *sim.Entity) protocol.Look {
	look := protocol.Look{
		Handle: e.Handle, Role: e.Role, Def: e.Def, Held: e.Held(), Size: e.Size, Solid: e.Solid(), Player: e.Player != nil,
		Label: e.Label, Pose: e.Pose, PoseCount: e.PoseCount, Attachments: e.Attachments,
	}
	if life := e.Life; life != nil {
		// Whole points, or a creature that regenerates would be sent on every tick.
		look.Health, look.MaxHealth = float32(min(math.Ceil(life.Health), life.MaxHealth)), float32(life.MaxHealth)
		look.Slot, look.Weapon = life.Fighter.Slot, life.Fighter.Weapon
		for _, a := range life.Statuses {
			look.Statuses = append(look.Statuses, a.Status)
		}
	}
	return look
}

func motionOf(e *sim.Entity) protocol.Motion {
	motion := protocol.Motion{
		Handle: e.Handle, Yaw: float32(e.Yaw), Pitch: float32(e.Pitch), Gait: e.Gait(),
		Position: [3]float64{e.Position.X, e.Position.Y, e.Position.Z},
		Velocity: [3]float32{float32(e.Velocity.X), float32(e.Velocity.Y), float32(e.Velocity.Z)},
	}
	if e.Life != nil && e.Life.Fighter.Stage != defs.Idle {
		fighter := &e.Life.Fighter
		motion.Stage, motion.Strike, motion.Ticks = fighter.Stage, uint8(fighter.Strike), uint16(min(fighter.Ticks, math.MaxUint16))
	}
	return motion
}
