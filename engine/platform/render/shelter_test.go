//go:build cgo

package render

import (
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/scene"
)

func TestACoveredPitGoesDarkWithAllThatIsInItUntilALampIsLit(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	// The lid is two chunks above the floor, and the land has no sun to confuse the matter.
	s.Registry.World.Sky.Day.Sun = rgb(0)
	fillBlocks(s, defs.AirID, geom.C(-5, -70, -7), geom.C(5, 0, 3))
	post := block("t:post", defs.Color{})
	post.Model = "t:post"
	s.Registry.Add("t:post", boxModel([]defs.Color{rgb(0xffffff)}, geom.C(-1, 0, -1), geom.C(1, 4, 1)))
	redefine(s, post)
	fillBlocks(s, "t:post", geom.C(-2, -70, 0), geom.C(-1, -69, 1))
	s.Camera.Position.Y = -69
	s.Figures = []scene.Figure{standing(crate(rgb(0xffffff)), geom.V(3, -70, 0))}
	mote := &defs.Emitter{Rate: 10, Lifetime: 1, Size: []float64{1}, Color: []defs.Color{rgb(0xffffff)}}
	s.Sources = []scene.Source{{Def: mote, Position: geom.V(-3, -69, 0)}}
	points := map[string]geom.Vec3{
		"wall": geom.V(0, -69, 3), "figure": geom.V(3, -69, -1), "particle": geom.V(-3, -69, 0), "model block": geom.V(-1.5, -69.5, 0.25),
	}

	open := shoot(r, s)
	fillBlocks(s, "t:rock", geom.C(-5, -1, -7), geom.C(5, 0, 3))
	covered := shoot(r, s)
	s.Lights = []scene.Light{{Def: &defs.Light{Color: rgb(0xffffff), Range: 12, Intensity: 1}, Position: geom.V(0, -68, -2)}}
	lit := capture(r, s)
	for name, point := range points {
		before, dark, after := seenAt(open, s, point).Y, seenAt(covered, s, point).Y, seenAt(lit, s, point).Y
		if dark > 0.45*before || dark < 10 || after < 2.5*dark {
			t.Errorf("the %s is %g under the sky, %g under a lid and %g by a lamp", name, before, dark, after)
		}
	}
}

func TestRainStopsAtARoofButWhatBeginsUnderItFalls(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	rain := &defs.Emitter{
		Rate: 300, Lifetime: 1, Shape: defs.ShapeDisc, Radius: 1, Direction: geom.V(0, -1, 0), Speed: defs.Range{Min: 12, Max: 12},
		Size: []float64{0.2}, Color: []defs.Color{rgb(0xff0000)}, Glow: 1,
	}
	from := func(height float64) int {
		s.Sources = []scene.Source{{Def: rain, Position: geom.V(0, height, 0)}}
		return redPixels(shoot(r, s))
	}
	bare := from(12)
	redefine(s, block("t:glass", defs.Color{B: 255, A: 80}))
	fillBlocks(s, "t:glass", geom.C(-2, 8, -2), geom.C(2, 9, 2))
	if sheltered, drips := from(12), from(7.5); bare < 500 || sheltered != 0 || drips < 500 {
		t.Errorf("rain covers %d pixels, %d under a roof, and drips from that roof %d", bare, sheltered, drips)
	}
}

func TestRainStopsAtFurnitureButAFountainFallsIntoItsOwnBasin(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	rain := dust()
	rain.Direction, rain.Speed = geom.V(0, -1, 0), defs.Range{Min: 8, Max: 8}
	from := func(height float64, roof geom.Vec3) int {
		s.Sources = []scene.Source{{Def: rain, Position: geom.V(0, height, 0)}}
		s.Roofs = []geom.Box{geom.Standing(roof, geom.V(2, 0.2, 2))}
		return redPixels(shoot(r, s))
	}
	over, aside := geom.V(0, 8, 0), geom.V(1.5, 8, 0)
	if sheltered, beside, fountain := from(12, over), from(12, aside), from(9, over); sheltered != 0 || beside < 200 || fountain < 200 {
		t.Errorf("rain covers %d pixels under an awning and %d beside it, and a fountain %d", sheltered, beside, fountain)
	}
}

func TestParticlesBounceOffWallsAndComeToRestOrDieThere(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	fillBlocks(s, "t:rock", geom.C(2, 0, -1), geom.C(3, 4, 1))
	ball := dust()
	ball.Lifetime, ball.Speed, ball.Size, ball.Bounce = 30, defs.Range{Min: 4, Max: 4}, []float64{0.5}, 0.5
	for _, c := range []struct {
		what             string
		collide          defs.Collision
		aim              geom.Vec3
		gravity, seconds float64
		want             *geom.Vec3
	}{
		{"through the wall", defs.CollideNone, geom.V(1, 0, 0), 0, 1.25, &geom.Vec3{X: 5, Y: 1}},
		{"back at half the speed", defs.CollideBounce, geom.V(1, 0, 0), 0, 2, &geom.Vec3{X: -1, Y: 1}},
		{"lying on the ground", defs.CollideBounce, geom.V(0, 1, 0), 16, 20, &geom.Vec3{Y: 0.35}},
		{"on its way", defs.CollideDie, geom.V(1, 0, 0), 0, 0.25, &geom.Vec3{X: 1, Y: 1}},
		{"dead", defs.CollideDie, geom.V(1, 0, 0), 0, 1.25, nil},
	} {
		ball.Collide, ball.Gravity = c.collide, c.gravity
		picture := burstAfter(r, s, scene.Burst{Def: ball, Count: 1, Direction: c.aim}, c.seconds)
		if c.want == nil && redPixels(picture) > 0 || c.want != nil && !isRed(seenAt(picture, s, *c.want)) {
			t.Errorf("the particle is not %s; %d pixels are red", c.what, redPixels(picture))
		}
	}
}

func TestOnlySoManyCollidingParticlesAreDrawn(t *testing.T) {
	r, s, e := open(t, plain()), flatScene(), dust()
	r.budget.colliding = 30
	for collide, want := range map[defs.Collision]int{defs.CollideNone: 100, defs.CollideDie: 30} {
		e.Collide = collide
		if burstAfter(r, s, scene.Burst{Def: e, Count: 100}, 0.1); r.Stats().Pass("particles").Triangles != 2*want {
			t.Errorf("with collide = %s they cost %+v", collide, r.Stats().Pass("particles"))
		}
	}
}
