package physics

import (
	"testing"

	"emberbox/engine/core/geom"
	pt "emberbox/engine/world/physics/physicstest"
)

// lake has its surface at y = 0 and its east shore at x = 5.
func lake(depth int32) pt.Land { return pt.NewLand().Fill(pt.Water, -9, -depth, -9, 5, 0, 9) }

func TestSwimmerSurfacesAndComesToRestWithDryEyes(t *testing.T) {
	for _, height := range []float64{0.1, 1.8, 6} {
		for _, buoyancy := range []float64{1.01, 3} {
			for _, intent := range []Intent{still, {Jump: true, Pace: 1}} {
				w := newWalker(lake(12), pt.Sized(height/3, height), 0, 2, 0)
				w.def.Buoyancy = buoyancy
				before := w.run(4000, intent).Body
				if w.run(60, intent); w.Body != before || !w.Swimming {
					t.Errorf("height %v, buoyancy %v: %+v became %+v", height, buoyancy, before, w.Body)
				}
				within(t, "depth", -w.Position.Y, FloatDepth*height-0.01, FloatDepth*height+0.01)
			}
		}
	}
}

func TestSwimmerDivesAndSwimsBackUp(t *testing.T) {
	w := newWalker(lake(8), pt.Person(), 0, -1.35, 0)
	within(t, "depth", w.run(200, Intent{Dive: true, Pace: 1}).Position.Y, -8, -8)
	within(t, "summit", w.run(240, Intent{Jump: true, Pace: 1}).summit, -1.36, -1.34)
}

func TestHeavyBodySinks(t *testing.T) {
	w := newWalker(lake(8), pt.Person(), 0, 0, 0)
	w.def.Buoyancy = 0.5
	within(t, "depth", w.run(300, still).Position.Y, -8, -8)
}

func TestSwimmerClimbsOutOntoABankOneBlockHighButNotTwo(t *testing.T) {
	for _, depth := range []int32{1, 2, 8} {
		for _, height := range []float64{0.2, 1.8, 4} {
			for bank := range int32(3) {
				w := newWalker(lake(depth).Fill(pt.Stone, 5, 0, -9, 40, bank, 9), pt.Sized(height/3, height), 2, 0, 0)
				w.run(120, Intent{Jump: true, Pace: 1}).run(120, Intent{Jump: height < float64(depth), Pace: 1}).run(240, east)
				if out := w.Position.X > 6 && w.Position.Y == float64(bank); out != (bank < 2) {
					t.Errorf("depth %d, height %v, bank %d: %+v", depth, height, bank, w.Body)
				}
			}
		}
	}
}

func TestDragNeverReversesVelocity(t *testing.T) {
	w := newWalker(lake(8), pt.Person(), 0, -4, 0)
	w.laws.WaterDrag, w.def.Buoyancy, w.Velocity = 1000, 1, geom.V(30, -30, 0)
	for range 30 {
		if w.run(1, still); w.Velocity.X < 0 || w.Velocity.Y > 0 {
			t.Fatalf("velocity is %v", w.Velocity)
		}
	}
}

func TestFishHoldsItsDepthStaysInTheLakeAndFlopsOnLand(t *testing.T) {
	w := newWalker(lake(8), pt.Sized(0.4, 0.4), 0, -4, 0)
	w.def.Aquatic = true
	within(t, "depth", w.run(60, east).Position.Y, -4, -4)
	within(t, "swimming speed", w.Velocity.X, 3, 3)
	within(t, "summit", w.run(600, Intent{Move: geom.V(1, 1, 0), Pace: 1}).summit, -0.41, -0.39)
	w.Position = geom.V(10, 0, 0)
	within(t, "speed on land", w.run(60, east).Velocity.X, 0.7, 0.9)
}
