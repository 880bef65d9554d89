//go:build cgo

package render

import (
	"image"
	"math"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/scene"
)

func dust() *defs.Emitter {
	return &defs.Emitter{
		Meta: defs.Meta{ID: "t:dust"}, Rate: 100, Lifetime: 2, Glow: 1,
		Size: []float64{0.25}, Color: []defs.Color{rgb(0xff0000)},
	}
}

// burstAfter shows a burst from a metre above the origin, some seconds on.
func burstAfter(r *Renderer, s *scene.Scene, burst scene.Burst, seconds float64) *image.RGBA {
	s.Time, burst.Position = 0, geom.V(0, 1, 0)
	r.Settle(s)
	s.Bursts = []scene.Burst{burst}
	r.Capture(s, nil, 1, 1)
	s.Time, s.Bursts = seconds, nil
	return capture(r, s)
}

func TestAParticleFliesWhereItsEmitterSendsIt(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	for name, c := range map[string]struct {
		change func(*defs.Emitter)
		aim    geom.Vec3
		want   geom.Vec3
	}{
		"speed":   {func(*defs.Emitter) {}, geom.Vec3{}, geom.V(2, 1, 0)},
		"aim":     {func(*defs.Emitter) {}, geom.V(-3, 4, 0), geom.V(-1.2, 2.6, 0)},
		"gravity": {func(e *defs.Emitter) { e.Gravity = -3 }, geom.Vec3{}, geom.V(2, 2.5, 0)},
		"drag":    {func(e *defs.Emitter) { e.Drag = 2 }, geom.Vec3{}, geom.V(1-math.Exp(-2), 1, 0)},
		"both":    {func(e *defs.Emitter) { e.Drag, e.Gravity = 2, -4 }, geom.Vec3{}, geom.V(1-math.Exp(-2), 2+math.Exp(-2), 0)},
		"swirl":   {func(e *defs.Emitter) { e.Swirl = 180 }, geom.Vec3{}, geom.V(-2, 1, 0)},
	} {
		e := dust()
		e.Direction, e.Speed = geom.V(1, 0, 0), defs.Range{Min: 2, Max: 2}
		c.change(e)
		picture := burstAfter(r, s, scene.Burst{Def: e, Count: 1, Direction: c.aim}, 1)
		if !isRed(seenAt(picture, s, c.want)) || redPixels(picture) > 80 {
			t.Errorf("%s: %d red pixels, and %v at %v", name, redPixels(picture), seenAt(picture, s, c.want), c.want)
		}
	}
}

func TestEveryOtherEmitterFieldChangesThePicture(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	s.Hour = 0
	shot := func(change func(*defs.Emitter)) *image.RGBA {
		e := dust()
		e.Direction, e.Speed, e.Radius, e.Extent = geom.V(0, 1, 0), defs.Range{Min: 1, Max: 1}, 2, geom.V(3, 2, 1)
		change(e)
		return burstAfter(r, s, scene.Burst{Def: e, Count: 8}, 1)
	}
	seen := map[string]*image.RGBA{}
	for name, change := range map[string]func(*defs.Emitter){
		"nothing":  func(*defs.Emitter) {},
		"ball":     func(e *defs.Emitter) { e.Shape = defs.ShapeBall },
		"box":      func(e *defs.Emitter) { e.Shape = defs.ShapeBox },
		"disc":     func(e *defs.Emitter) { e.Shape = defs.ShapeDisc },
		"ring":     func(e *defs.Emitter) { e.Shape = defs.ShapeRing },
		"outward":  func(e *defs.Emitter) { e.Direction = geom.Vec3{} },
		"spread":   func(e *defs.Emitter) { e.Spread = 40 },
		"speeds":   func(e *defs.Emitter) { e.Speed.Max = 2 },
		"spin":     func(e *defs.Emitter) { e.Spin = 45 },
		"wander":   func(e *defs.Emitter) { e.Wander = 0.5 },
		"stretch":  func(e *defs.Emitter) { e.Stretch = 0.8 },
		"sizes":    func(e *defs.Emitter) { e.Size = []float64{0.25, 1, 0.25} },
		"colours":  func(e *defs.Emitter) { e.Color = []defs.Color{rgb(0xff0000), rgb(0x00ff00), rgb(0xff0000)} },
		"glow":     func(e *defs.Emitter) { e.Glow = 0 },
		"lifetime": func(e *defs.Emitter) { e.Lifetime = 0.9 },
	} {
		picture := shot(change)
		for other, earlier := range seen {
			if differing(picture, earlier) < 5 {
				t.Errorf("changing %s looks like changing %s", name, other)
			}
		}
		seen[name] = picture
	}
}

func TestDistantParticlesBecomePointsOfAboutTheSameCover(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	s.Camera.Position = geom.V(0, 1, -30)
	e := dust()
	e.Shape, e.Extent, e.Size = defs.ShapeBox, geom.V(8, 1.5, 0), []float64{0.5}
	asPoints := redPixels(burstAfter(r, s, scene.Burst{Def: e, Count: 10}, 1))
	if got := r.Stats().Pass("particles"); got.DrawCalls != 1 || got.Triangles != 0 {
		t.Errorf("points cost %+v", got)
	}
	e.Stretch = 1e-9 // which only cubes can show
	if asCubes := redPixels(capture(r, s)); asCubes < 20 || asPoints < asCubes*2/3 || asPoints > asCubes*3/2 {
		t.Errorf("points cover %d pixels and cubes %d", asPoints, asCubes)
	}
}

func TestParticlesThatFlyIntoViewAreNotCulled(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	e := dust()
	e.Gravity = 40
	s.Sources = []scene.Source{{Def: e, Position: geom.V(0, 70, 0)}}
	if red := redPixels(shoot(r, s)); red == 0 {
		t.Error("nothing falls into view from a source far above it")
	}
	s.Sources[0].Position.Z = -200
	if shoot(r, s); r.Stats().Pass("particles").DrawCalls != 0 {
		t.Error("a source far behind the camera is drawn")
	}
}

func TestAReloadedEmitterShowsAtOnceAndLeaksNothing(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	s.Sources = []scene.Source{{Def: dust(), Position: geom.V(0, 1, 0)}}
	shoot(r, s)
	running := r.Stats().Objects
	s.Sources[0].Def = dust()
	s.Sources[0].Def.Color[0] = rgb(0x0000ff)
	if got := middle(capture(r, s)); got.Z < 200 || got.X > 40 || r.Stats().Objects != running {
		t.Errorf("the particles are %v, in %d objects against %d", got, r.Stats().Objects, running)
	}
	s.Sources, s.Time = nil, 3
	if capture(r, s); r.Stats().Objects != running-2 || r.Stats().Particles != 0 {
		t.Errorf("%d objects against %d with the ring's buffer and texture", r.Stats().Objects, running)
	}
}
