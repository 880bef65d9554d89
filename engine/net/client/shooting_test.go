package client_test

import (
	"testing"

	"emberbox/engine/world/combat"
)

const rifle = `ember.item("round", {})
ember.resource("heat", { max = 1000 })
ember.weapon("rifle", { magazine = 3, reload = { buildup = 0.3 }, primary = { kind = "hitscan", damage = 1, knockback = 0, recover = 0.05,
	recoil = 2, trail = "#ffffff", cost = { ammo = "round", resource = "heat", amount = 5 } } })
ember.on("join", function(p) p:set_held_stack({ item = "rifle" }) p:give("round", 8) end)`

func TestShotsReloadsAndRunningDryArePredictedOnceEach(t *testing.T) {
	for _, wait := range []int{0, 1} { // snapshots come on every other tick
		g, p := distant(t, rifle)
		g.Ticks(wait)
		p.TakeEvents()
		p.Controls.Buttons = combat.Primary
		recoil, tracers, left := 0.0, 0, 8
		for tick := range 300 {
			g.Ticks(1)
			news := p.TakeEvents()
			recoil, tracers = recoil+news.Recoil, tracers+len(news.Cues)
			if left = p.Slots()[0].Loaded + p.Slots()[2].Count; left != 8-tracers || recoil != float64(2*tracers) {
				t.Fatalf("at tick %d, %d rounds are shown after %d shots and %g degrees", tick, left, tracers, recoil)
			}
			if heat := p.Resources().Of(p.Registry.Resource("extra:heat")); heat != float64(1000-5*tracers) {
				t.Fatalf("at tick %d, %g is shown after %d shots", tick, heat, tracers)
			}
		}
		if me := g.Entity(p); left != 0 || me.Slots[0].Loaded+me.Slots.Count("extra:round") != 0 {
			t.Errorf("%d are left, and the server has %v", left, me.Slots[:3])
		}
	}
}

func TestAShotHitsARunnerWhereThePlayerSawIt(t *testing.T) {
	for _, distance := range []string{"8", "50"} {
		g, p := distant(t, rifle+` ember.patch("base:dummy", { speed = 9 })`)
		g.Lua(`ember.players()[1]:set_held_stack({ item = "extra:rifle", loaded = 3 }) ember.spawn("base:dummy", -12, 0, ` + distance + `):walk(1, 0)`)
		runner := newest(g)
		g.Ticks(70)
		shown := actorOf(t, p, runner).Position
		aim := shown.Up(1).Sub(g.Entity(p).Eye())
		p.Controls = combat.Controls{Yaw: aim.Yaw(), Pitch: aim.Pitch(), Buttons: combat.Primary}
		g.Ticks(1)
		flashed := actorOf(t, p, runner).Flash > 0
		p.Controls.Buttons = 0
		if g.Ticks(6); !flashed || runner.Life.Health != runner.Life.MaxHealth-1 || runner.Position.X < shown.X+1.5 {
			t.Errorf("at %s m: flashed %t, with %g health, seen at %v and now at %v", distance, flashed, runner.Life.Health, shown, runner.Position)
		}
	}
}
