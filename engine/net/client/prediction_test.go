package client_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/combat"
	"emberbox/engine/world/sim"
	"emberbox/scripting/runtime/game/gametest"
)

func actorOf(t *testing.T, p *gametest.Player, e *sim.Entity) entity.Actor {
	t.Helper()
	actors := p.Actors()
	i := slices.IndexFunc(actors, func(a entity.Actor) bool { return a.Key == uint64(e.Handle) })
	if i < 0 {
		t.Fatalf("%v is not shown", e)
	}
	return actors[i]
}

// course leads along +Z over a crate, through a pond and out of it.
func course(g *gametest.Game) {
	g.Lua(`ember.spawn("base:crate", 0.123456789, 0, 4.3217):set_yaw(33)
		ember.fill(-8, -4, 16, 8, -1, 22, "base:water")`)
}

func runCourse(seconds float64) combat.Controls {
	c := combat.Controls{Yaw: 0.1 * math.Sin(3*seconds), Pitch: 0.2}
	c.Move = geom.Direction(c.Yaw, 0)
	switch {
	case seconds > 1.6 && seconds < 1.8, seconds > 5:
		c.Buttons = combat.Jump
	case seconds > 2.6 && seconds < 2.8:
		c.Buttons = combat.Roll
	case seconds > 3.4 && seconds < 4:
		c.Buttons = combat.Primary | combat.Sprint
	}
	return c
}

func TestPredictionIsExactAtAnyFrameRate(t *testing.T) {
	for _, rate := range []int{10, 60, 240} {
		for _, delay := range []int{0, 5} {
			t.Run(fmt.Sprintf("%d frames, %d ticks away", rate, delay), func(t *testing.T) {
				g := gametest.Open(t)
				g.Network.Delay = delay
				course(g)
				p := g.Guest("Ada")
				g.Ticks(30)
				me, did := g.Entity(p), map[string]bool{}
				for quarter := range 10 * 240 {
					if quarter%4 == 0 {
						g.TickServer()
					}
					if quarter%(240/rate) != 0 {
						continue
					}
					p.Controls = runCourse(float64(quarter) / 240)
					if p.Frame(1 / float64(rate)); p.Correction() != 0 || p.Err != nil {
						t.Fatalf("at %v the correction is %g: %v", me.Position, p.Correction(), p.Err)
					}
					for deed, now := range map[string]bool{
						"stand on the crate": me.OnGround && math.Abs(me.Position.Y-0.7) < 0.01, "jump": me.Velocity.Y > 5,
						"roll": me.Life.Fighter.Slot == combat.SlotRoll, "swim": me.Swimming, "climb out": me.Position.Z > 24,
					} {
						did[deed] = did[deed] || now
					}
				}
				for deed, done := range did {
					if !done {
						t.Errorf("the player did not %s", deed)
					}
				}
			})
		}
	}
}

func badNetwork(t *testing.T) *gametest.Game {
	g := gametest.Open(t)
	g.Network.Delay, g.Network.Loss = 5, 0.05 // a round trip of 167 ms
	return g
}

func TestWalkingOnABadNetworkNeverRubberBands(t *testing.T) {
	g := badNetwork(t)
	p := g.Guest("Ada")
	g.Ticks(60)
	p.Controls.Move = geom.V(0, 0, 1)
	for range 30 * defs.TickRate {
		was := p.Self().Position.Z
		if g.Ticks(1); p.Self().Position.Z < was || p.Correction() > 0.2 {
			t.Fatalf("went from %v to %v, with a correction of %v", was, p.Self().Position.Z, p.Correction())
		}
	}
	if z := g.Entity(p).Position.Z; z < 112 {
		t.Errorf("30 s at 4 m/s came to %v m", z)
	}
}

// jerks counts the ticks on which a walker at 4 m/s is shown at under half or over one and a half times that.
func jerks(t *testing.T, g *gametest.Game, p *gametest.Player, walker *sim.Entity, ticks int) (count int) {
	for range ticks {
		was := actorOf(t, p, walker).Position
		g.Ticks(1)
		if speed := actorOf(t, p, walker).Position.Dist(was) * defs.TickRate; speed < 2 || speed > 6 {
			count++
		}
	}
	return count
}

func TestOthersMoveSmoothlyOnABadNetworkAndTheDelayIsGivenBack(t *testing.T) {
	g := badNetwork(t)
	p, walker := g.Guest("Ada"), g.World.Spawn("base:dummy", geom.V(3, 0, -80), 0, "")
	walker.Life.Walk = geom.V(0, 0, 1)
	g.Ticks(5 * defs.TickRate)
	if count := jerks(t, g, p, walker, 1800); count > 1800/50 {
		t.Errorf("%d of 1800 frames jerked", count)
	}
	lossy := p.Delay()
	g.Network.Loss = 0
	if g.Ticks(30 * defs.TickRate); lossy < 0.15 || p.Delay() > 0.08 {
		t.Errorf("the delay is %v with loss and %v without", lossy, p.Delay())
	}
}

func TestAWalkerIsSmoothAtEveryDistance(t *testing.T) {
	g := gametest.Open(t)
	p, walker := g.Attend(g.Join("Ada")), g.World.Spawn("base:dummy", geom.V(3, 0, -70), 0, "")
	walker.Life.Walk = geom.V(0, 0, 1)
	g.Ticks(60)
	if count := jerks(t, g, p, walker, 2000); count > 0 {
		t.Errorf("%d frames jerked", count)
	}
	walker.Life.Walk = geom.Vec3{}
	if g.Ticks(60); actorOf(t, p, walker).Position.Dist(walker.Position) > 0.03 {
		t.Errorf("it is shown at %v, and stands at %v", actorOf(t, p, walker).Position, walker.Position)
	}
}

func TestASwingAndItsHitShowBeforeTheServerKnowsAndOnlyOnce(t *testing.T) {
	g := gametest.Open(t)
	g.Network.Delay = 20
	p, target := g.Guest("Ada"), g.World.Spawn("base:dummy", geom.V(0, 0, 2), 0, "")
	g.Ticks(60)
	p.Controls.Buttons = combat.Primary
	if g.Ticks(1); p.Self().Stage != defs.Buildup {
		t.Fatal("the swing did not begin at once")
	}
	p.Controls.Buttons = 0
	g.Ticks(10)
	if cues := p.TakeEvents().Cues; len(cues) != 1 || actorOf(t, p, target).Flash == 0 || target.Life.Health != 10000 {
		t.Fatalf("cues %v, flash %v, health %v", cues, actorOf(t, p, target).Flash, target.Life.Health)
	}
	g.Ticks(20)
	for range 60 {
		if g.Ticks(1); actorOf(t, p, target).Flash > 0 || len(p.TakeEvents().Cues) > 0 {
			t.Fatal("the hit was shown again")
		}
	}
	if health := actorOf(t, p, target).Health; health != 9990 {
		t.Errorf("the target has %v", health)
	}
}

func TestAClientFollowsPauseSingleStepsAndSlowMotion(t *testing.T) {
	g := gametest.Open(t)
	p := g.Attend(g.Join("Ada"))
	p.Controls.Move = geom.V(1, 0, 0)
	expect := func(what string, ticks float64, work func()) {
		t.Helper()
		g.Ticks(8)
		tick, time := g.World.Tick, p.Time
		work()
		if g.Ticks(80); float64(g.World.Tick-tick) != ticks || math.Abs((p.Time-time)*defs.TickRate-ticks) > 1e-6 || p.Correction() != 0 {
			t.Errorf("%s: %d ticks on the server, %v on the client, correction %v", what, g.World.Tick-tick, (p.Time-time)*defs.TickRate, p.Correction())
		}
	}
	g.Server.SetSpeed(0.25)
	expect("slow", 20, func() {})
	g.Server.SetPaused(true)
	expect("paused", 0, func() {})
	expect("stepped", 1, func() { g.Server.Step(1) })
	g.Server.SetPaused(false)
	g.Server.SetSpeed(math.NaN())
	expect("as usual", 80, func() { g.Server.Step(1) })
}

func BenchmarkOnePlayerAmongTenThousandWalkers(b *testing.B) {
	g := gametest.Open(b)
	g.Lua(`for i = 0, 9999 do ember.spawn("base:dummy", i % 100 * 1.5 - 75, 0, math.floor(i / 100) * 1.5 - 75):walk(0.05, 0) end`)
	p := g.Attend(g.Join("Ada"))
	for b.Loop() {
		g.Ticks(1)
		p.Actors()
	}
}

func TestAPlayerWhomAScriptTurnsIsSeenTurnedByEveryone(t *testing.T) {
	for _, delay := range []int{0, 6} {
		g := gametest.Open(t)
		g.Network.Delay = delay
		ada, lin := g.Guest("Ada"), g.Guest("Lin")
		// The second turn comes while inputs that also turn the body are on their way.
		for _, move := range []geom.Vec3{{}, {X: 1}} {
			ada.Controls.Move = move
			g.Ticks(8)
			ada.Controls.Move = geom.Vec3{}
			g.Lua(`ember.players()[1]:set_yaw(-135)`)
			g.Ticks(60)
			want := g.Entity(ada).Yaw
			if move.X == 0 && math.Abs(want+135*geom.Degree) > 1e-9 {
				t.Errorf("%d ticks away, the server has the yaw %v", delay, want)
			}
			if own, other := ada.Self().Yaw, actorOf(t, lin, g.Entity(ada)).Yaw; own != want || math.Abs(geom.Turn(other, want)) > 0.03 {
				t.Errorf("%d ticks away and moving by %v: the yaw is %v, but %v to its player and %v to another", delay, move, want, own, other)
			}
		}
	}
}
