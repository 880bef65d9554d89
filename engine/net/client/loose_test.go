package client_test

import (
	"math"
	"testing"

	"emberbox/engine/core/geom"
	"emberbox/engine/world/combat"
)

const looseMod = `ember.furniture("box", { loose = true, drag = 0, spin_drag = 0 })
ember.furniture("top", { extends = "box", gravity_scale = 0 })
ember.furniture("raft", { extends = "top", size = { 9, 0.5, 9 }, mass = 1e6 })`

func TestAGuestSeesABodyTurnAndFlySmoothly(t *testing.T) {
	g, p := distant(t, looseMod)
	g.Lua(`local top = ember.spawn("extra:top", -6, 3, 5) top:set_spin(200, 300, 0) top:set_velocity(4, 0, 0)`)
	g.Ticks(60)
	last := *actorOf(t, p, newest(g)).Loose
	for range 120 {
		g.Ticks(1)
		now := *actorOf(t, p, newest(g)).Loose
		turned, moved := now.Rotation.Mul(last.Rotation.Inverse()).Spin().Len()/geom.Degree, now.Point(now.Center).Dist(last.Point(last.Center))
		if last = now; math.Abs(turned-6) > 0.6 || math.Abs(moved-4.0/60) > 0.01 {
			t.Fatalf("in one frame it turned %.2f degrees and moved %.3f m", turned, moved)
		}
	}
}

func TestAGuestIsShownSteadyOnABodyThatMovesAndTurns(t *testing.T) {
	g, p := distant(t, looseMod)
	g.Lua(`local raft = ember.spawn("extra:raft", 0, 3, 0) ember.players()[1]:teleport(2, 3.5, 0) raft:set_velocity(3, 0.5, 0) raft:set_spin(0, 30, 0)`)
	g.Ticks(120)
	place := actorOf(t, p, newest(g)).Loose.Local(p.Self().Position)
	for tick := range 240 {
		if p.Controls.Buttons = 0; tick == 120 {
			p.Controls.Buttons = combat.Jump
		}
		g.Ticks(1)
		now, jumps := actorOf(t, p, newest(g)).Loose.Local(p.Self().Position), tick >= 120 && tick < 200
		if now.Sub(place).Flat().Len() > 0.05 || !jumps && math.Abs(now.Y-0.5) > 0.03 {
			t.Fatalf("they have slid from %v to %v", place, now)
		}
	}
}

func TestAGuestWhoPushesABoxIsNeverShownGoingBack(t *testing.T) {
	g, p := distant(t, looseMod)
	g.Lua(`ember.spawn("extra:box", 0, 0, 2)`)
	g.Ticks(90)
	p.Controls.Move = geom.V(0, 0, 1)
	for range 240 {
		before := p.Self().Position.Z
		if g.Ticks(1); p.Self().Position.Z < before-0.005 || p.Self().Position.Z > before+0.12 {
			t.Fatalf("they went from %.3f to %.3f", before, p.Self().Position.Z)
		}
	}
	if newest(g).Position.Z < 8 {
		t.Errorf("the box came only to %v", newest(g).Position)
	}
}

func TestAGuestIsSentLiftedBlocksAndRopes(t *testing.T) {
	g, p := distant(t, looseMod)
	g.Lua(`local slab = ember.lift_region("extra:top", 4, -1, 4, 6, -1, 5) ember.connect({ kind = "rope", to = { 5, 9, 5 } }, slab)`)
	g.Ticks(30)
	all := g.World.Entities()
	slab, rope := actorOf(t, p, all[len(all)-2]), actorOf(t, p, newest(g))
	if slab.Size.Dist(geom.V(3, 1, 2)) > 0.01 || len(slab.Loose.Blocks.Grid.Voxels) != 6 || rope.Cord.At[1] != geom.V(5, 9, 5) {
		t.Errorf("got %+v and %+v", slab, rope.Cord)
	}
}
