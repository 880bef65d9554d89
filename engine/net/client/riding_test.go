package client_test

import (
	"math"
	"testing"

	"emberbox/engine/core/geom"
	"emberbox/engine/world/combat"
	"emberbox/engine/world/sim"
	"emberbox/scripting/runtime/game/gametest"
)

// distant has a guest at the end of a round trip of 167 ms, in a world with one more mod.
func distant(t *testing.T, mod string) (*gametest.Game, *gametest.Player) {
	g := gametest.Open(t)
	g.Network.Delay = 5
	g.WriteMod(mod)
	g.Rescan()
	p := g.Guest("Ada")
	g.Ticks(30)
	return g, p
}

func newest(g *gametest.Game) *sim.Entity { return g.World.Entities()[len(g.World.Entities())-1] }

func TestAMountIsPredictedExactlyWithItsRiderOnIt(t *testing.T) {
	for name, mod := range map[string]string{
		"horse":  `ember.creature("it", { seat = { 0, 1.5, 0.2 }, speed = 7, turn_speed = 200 })`,
		"dragon": `ember.creature("it", { seat = { 0, 1.5, 0.2 }, flying = true })`,
		"boat":   `ember.furniture("it", { seat = { 0, 1.5, 0.2 }, vehicle = { speed = 5, swim_speed = 7 } })`,
	} {
		t.Run(name, func(t *testing.T) {
			g, p := distant(t, mod)
			course(g)
			g.Lua(`ember.players()[1]:mount(ember.spawn("extra:it", 0, 0, 0))`)
			g.Ticks(200)
			mount, lead := newest(g), 0.0
			for tick := range 400 {
				p.Controls = runCourse(float64(tick) / 60)
				g.Ticks(1)
				shown := actorOf(t, p, mount)
				if lead = max(lead, shown.Position.Z-mount.Position.Z); p.Correction() > 1e-9 || p.Err != nil {
					t.Fatalf("at %v the correction is %g: %v", mount.Position, p.Correction(), p.Err)
				}
				if seat := shown.Position.Add(geom.V(0, 1.5, 0.2).Turned(shown.Yaw)); p.Actors()[0].Position.Dist(seat) > 1e-9 {
					t.Fatalf("the rider is shown at %v, and the seat at %v", p.Actors()[0].Position, seat)
				}
			}
			if lead < 0.3 || mount.Position.Z < 15 {
				t.Errorf("it was shown at most %g m ahead, and came to %v", lead, mount.Position)
			}
		})
	}
}

func TestOthersSeeARiderStayOnTheirMount(t *testing.T) {
	g, p := distant(t, `ember.creature("horse", { seat = { 0, 1.5, 0 }, speed = 12 })`)
	watcher := g.Guest("Bea")
	g.Lua(`ember.players()[1]:mount(ember.spawn("extra:horse", 3, 0, 0))`)
	g.Ticks(30)
	p.Controls.Move = geom.V(0, 0, 1)
	for range 240 {
		g.Ticks(1)
		if rider, horse := actorOf(t, watcher, g.Entity(p)), actorOf(t, watcher, newest(g)); rider.Position != horse.Position.Up(1.5) {
			t.Fatalf("the rider is at %v, and the horse at %v", rider.Position, horse.Position)
		}
	}
}

func TestAPlayerIsShownSteadyOnAMovingPlatform(t *testing.T) {
	g, p := distant(t, `ember.furniture("lift", { size = { 12, 0.5, 12 }, platform = true })`)
	g.Lua(`ember.players()[1]:teleport(0, 3.5, 0) ember.spawn("extra:lift", 0, 3, 0):set_velocity(4, 1, 0)`)
	g.Ticks(120)
	lift := newest(g)
	for tick := range 180 {
		p.Controls = combat.Controls{Move: geom.V(0, 0, math.Copysign(1, float64(tick%60-30)))}
		if tick == 100 {
			p.Controls.Buttons = combat.Jump
		}
		g.Ticks(1)
		on := p.Self().Position.Sub(actorOf(t, p, lift).Position)
		if want := g.Entity(p).Position.X - lift.Position.X; math.Abs(on.X-want) > 0.01 || on.Y < 0.49 || tick < 100 && on.Y > 0.51 || p.Correction() > 0.01 {
			t.Fatalf("at tick %d they are shown at %v from the platform, with a correction of %g", tick, on, p.Correction())
		}
	}
}

func TestStatusesAndEquipmentThatChangeMovementArePredicted(t *testing.T) {
	g, p := distant(t, `ember.status("light", { permanent = true, hidden = true, gravity_scale = 0.3, forbids = "roll" })
		ember.item("boots", { worn = { jump_scale = 2, speed_scale = 1.5 } })
		ember.patch("base:player", { inventories = { feet = { equipment = true } } })
		ember.on("join", function(p) p:add_status("light") p:give("boots", 1, "feet") end)`)
	highest := 0.0
	for tick := range 300 {
		p.Controls = runCourse(float64(tick) / 60)
		g.Ticks(1)
		if highest = max(highest, p.Self().Position.Y); p.Correction() != 0 {
			t.Fatalf("at tick %d the correction is %g", tick, p.Correction())
		}
	}
	if highest < 2.5 || len(p.Screen.Statuses) > 0 || len(p.Self().Worn) != 1 {
		t.Errorf("they jumped %g m, with %v on their screen and wearing %v", highest, p.Screen.Statuses, p.Self().Worn)
	}
}
