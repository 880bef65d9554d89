package client_test

import (
	"math"
	"testing"

	"emberbox/engine/core/geom"
	"emberbox/engine/world/combat"
	"emberbox/scripting/runtime/game/gametest"
)

func TestSlabsLaddersAndCurrentsArePredictedExactly(t *testing.T) {
	g := gametest.Open(t)
	g.Network.Delay = 5
	g.WriteMod(`
		slab = ember.block("slab", { boxes = { { 0, 0, 0, 1, 0.5, 1 } } })
		ladder = ember.block("ladder", { solid = false, climbable = true })
		goo = ember.block("goo", { liquid = true, flow = 7, flow_interval = 0.05 })
		ember.after(0, function()
			ember.fill(-9, 0, 2, 9, 0, 2, slab)
			ember.set_block(-3, 0, 10, goo)
			ember.fill(-9, 0, 19, 9, 4, 19, ladder)
			ember.fill(-9, 0, 20, 9, 4, 60, "base:stone")
		end)`)
	g.Rescan()
	g.Ticks(40)
	p := g.Guest("Ada")
	g.Ticks(30)
	me, onSlab := g.Entity(p), false
	p.Controls = combat.Controls{Move: geom.V(0, 0, 1)}
	for range 480 {
		if g.Ticks(1); p.Correction() != 0 || p.Err != nil {
			t.Fatalf("at %v the correction is %g: %v", me.Position, p.Correction(), p.Err)
		}
		onSlab = onSlab || me.OnGround && me.Position.Y == 0.5
	}
	if !onSlab || math.Abs(me.Position.X) < 0.5 || me.Position.Y != 5 {
		t.Errorf("ended at %v; stood on the slab: %v", me.Position, onSlab)
	}
}

func TestAGuestSeesTheCracksOfAnothersDigging(t *testing.T) {
	g := gametest.Open(t)
	g.WriteMod(`ember.patch("base:soil", { hardness = 1 })`)
	g.Rescan()
	digger, watcher := g.Guest("Ada"), g.Guest("Bea")
	g.Lua(`ember.players()[2]:teleport(5, 0, 0)`)
	digger.Controls = combat.Controls{Pitch: -1, Slot: 8, Buttons: combat.Primary}
	g.Ticks(40)
	if cracks := watcher.Screen.Cracks; len(cracks) != 1 || cracks[0].Cell.Y != -1 || cracks[0].Stage < 4 {
		t.Fatalf("saw %v", cracks)
	}
	digger.Controls = combat.Controls{}
	if g.Ticks(30); len(watcher.Screen.Cracks) > 0 {
		t.Errorf("still sees %v", watcher.Screen.Cracks)
	}
}
