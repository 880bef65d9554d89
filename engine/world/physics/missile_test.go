package physics

import (
	"math/rand/v2"
	"testing"

	"emberbox/engine/core/geom"
	pt "emberbox/engine/world/physics/physicstest"
)

func TestMissilesNeverTunnel(t *testing.T) {
	// A closed room whose east wall is a prop a millimetre thick.
	land := pt.NewLand().Fill(pt.Stone, -5, 0, -5, 9, 7, 5).Fill(pt.Air, -4, 0, -4, 9, 6, 4)
	s := newStage(t, land, Settings{})
	s.Props = []Prop{{Box: box(4, 0, -5, 4.001, 7, 5), Solid: true}}
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 120 {
		m := Missile{
			Position: geom.V(0, 3, 0), Velocity: scatter(random, 1).Unit().Scale(random.Float64() * 900), Ignore: -1,
			Radius: float64(i%4) * 0.3, Gravity: float64(i % 2), Bounce: []float64{0, 0.5, 1}[i%3],
		}
		if i%5 == 0 { // straight at edges and corners
			m.Velocity = geom.V(4, float64(i%3-1)*3, 4).Scale(40)
		}
		s.Missiles = append(s.Missiles, m)
	}
	room := box(-4, 0, -4, 4, 6, 4)
	for tick := range 100 {
		s.run(1)
		for i, m := range s.Missiles {
			if cube(m.Position, m.Radius).Union(room) != room {
				t.Fatalf("tick %d: missile %d left the room: %+v", tick, i, m)
			}
		}
	}
}

func TestMissileStrikesTheFirstThingAndStops(t *testing.T) {
	for name, c := range map[string]struct {
		hitsActors, solidProp bool
		kind                  StrikeKind
		index                 int32
		x                     float64
	}{
		"actor": {true, true, StruckActor, 1, 2.6}, "prop": {false, true, StruckProp, 0, 4.9}, "block": {false, false, StruckBlock, 0, 7.9},
	} {
		s := newStage(t, pt.NewLand().Fill(pt.Stone, 8, 0, -2, 9, 3, 2), Settings{})
		s.add(pt.Person(), 0, 0, 0)
		s.add(pt.Person(), 3, 0, 0).Def.Solid = false
		s.Props = []Prop{{Box: box(5, 0, -1, 6, 2, 1), Solid: c.solidProp}}
		s.Missiles = []Missile{{Position: geom.V(0, 1, 0), Velocity: geom.V(590, 0, 0), Radius: 0.1, HitsActors: c.hitsActors}}
		m := &s.run(1).Missiles[0]
		if want := (Strike{c.kind, c.index, 0, geom.V(-1, 0, 0), geom.V(1, 0, 0), 590}); m.Struck != want {
			t.Errorf("%s: got %+v, want %+v", name, m.Struck, want)
		}
		if s.run(5); m.Struck.Kind != StruckNothing {
			t.Errorf("%s: struck again", name)
		}
		within(t, name+" x", m.Position.X, c.x-1e-5, c.x)
	}
}

func TestLooseObjectBouncesSettlesAndFallsWhenUndermined(t *testing.T) {
	for _, bounce := range []float64{0.01, 0.5, 0.9} {
		land := pt.NewLand()
		s := newStage(t, land, Settings{})
		s.Missiles = []Missile{{Position: geom.V(0, 4.25, 0), Velocity: geom.V(3, 0, 0), Radius: 0.25, Gravity: 1, Bounce: bounce}}
		m, struck, summit := &s.Missiles[0], false, 0.0
		for range 900 {
			if s.run(1); struck {
				summit = max(summit, m.Position.Y-0.25)
			}
			struck = struck || m.Struck.Kind == StruckBlock
		}
		within(t, "rebound", summit, 4*bounce*bounce-0.4, 4*bounce*bounce+0.1)
		within(t, "resting height", m.Position.Y, 0.25, 0.2501)
		if !m.Resting || m.Velocity != (geom.Vec3{}) {
			t.Errorf("not at rest: %+v", m)
		}
		land.Fill(pt.Air, -2, -1, -2, 30, 0, 2)
		within(t, "height in the pit", s.run(600).Missiles[0].Position.Y, -0.75, -0.7499)
	}
}

func TestBuriedLooseObjectComesOut(t *testing.T) {
	s := newStage(t, pt.NewLand(), Settings{})
	s.Props = []Prop{{Box: box(4, 0, -1, 6, 0.7, 1), Solid: true}}
	for _, at := range []geom.Vec3{{}, {Y: -20}, {X: 5, Y: 0.5}} {
		s.Missiles = append(s.Missiles, Missile{Position: at, Radius: 0.2, Gravity: 1, Bounce: 0.3})
	}
	s.run(10)
	for i, want := range []float64{0.2, 0.2, 0.9} {
		within(t, "height", s.Missiles[i].Position.Y, want, want+1e-4)
	}
}

func TestWaterSlowsAMissile(t *testing.T) {
	s := newStage(t, lake(8), Settings{})
	s.Missiles = []Missile{{Position: geom.V(-8, -4, 0), Velocity: geom.V(10, 0, 0)}, {Position: geom.V(-8, 4, 0), Velocity: geom.V(10, 0, 0)}}
	s.run(60)
	within(t, "speed in water", s.Missiles[0].Velocity.X, 0.4, 0.6)
	within(t, "speed in air", s.Missiles[1].Velocity.X, 10, 10)
}
