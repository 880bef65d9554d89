//go:build cgo

package render

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/gl/v4.1-core/gl"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/scene"
)

func TestFXAASoftensEdgesAndLeavesTheRest(t *testing.T) {
	q := plain()
	r, s := open(t, q), flatScene()
	s.Figures = []scene.Figure{standing(crate(rgb(0xff0000)), geom.V(1, 0.5, -2))}
	s.Camera.Yaw, s.Camera.Pitch = 0.3, 0.25
	jumps := func(p *image.RGBA) int {
		return countPixels(func(x, y int) bool { return x > 0 && pixel(p, x, y).Dist(pixel(p, x-1, y)) > 170 })
	}
	sharp := shoot(r, s)
	q.FXAA = true
	r.SetQuality(q)
	soft := capture(r, s)
	if jumps(soft) > jumps(sharp)*2/3 || jumps(sharp) < 50 {
		t.Errorf("%d hard steps with FXAA, %d without", jumps(soft), jumps(sharp))
	}
	if changed := differing(sharp, soft); changed > pictureWidth*pictureHeight/15 {
		t.Errorf("FXAA changed %d pixels", changed)
	}
}

func TestEachKindOfCullingSavesTrianglesAndLeavesThePicture(t *testing.T) {
	q := plain()
	q.ViewDistance = 48
	r, s := open(t, q), hillScene()
	// The rim is kept out of view: it is translucent, so what is culled would show through it.
	s.Camera.Pitch = -1.15
	for i := range 12 {
		around := geom.Direction(float64(i)*math.Pi/6, 0).Scale(6)
		s.Figures = append(s.Figures, standing(crate(rgb(0xff0000)), s.Camera.Position.Add(around).Up(-5)))
	}
	triangles := func() (sum int) {
		for _, name := range []string{"terrain", "distance", "figures"} {
			sum += r.Stats().Pass(name).Triangles
		}
		return sum
	}
	want, least := shoot(r, s), triangles()
	for name, culling := range map[string]Culling{
		"hidden faces": {false, true, true}, "back faces": {true, false, true}, "frustum": {true, true, false},
	} {
		r.SetCulling(culling)
		got := shoot(r, s)
		// A lone pixel that lies exactly on an edge may go to either face.
		changed := func(x, y int) bool { return pixel(got, x, y).Dist(pixel(want, x, y)) > 6 }
		patches := countPixels(func(x, y int) bool { return changed(x, y) && changed(x+1, y) && changed(x, y+1) && changed(x+1, y+1) })
		if patches > 0 || differing(got, want) > pictureWidth*pictureHeight/100 || triangles() <= least {
			t.Errorf("without culling %s: %d pixels changed, in %d patches; %d triangles against %d",
				name, differing(got, want), patches, triangles(), least)
		}
	}
}

func TestAFadedFigureIsAnEvenMixWithNoInnerFaces(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	s.Camera.Pitch = 0.08
	background := middle(shoot(r, s))
	blueHeart := boxModel([]defs.Color{rgb(0x0000ff), rgb(0xff0000)}, geom.C(-2, 1, -2), geom.C(2, 7, 2), geom.C(-4, 0, -4), geom.C(4, 8, 4))
	s.Figures = []scene.Figure{standing(blueHeart, geom.Vec3{})}
	solid := middle(capture(r, s))
	if !isRed(solid) {
		t.Fatalf("the figure is %v", solid)
	}
	for _, alpha := range []float64{0.7, 0.3, 0} {
		s.Figures[0].Alpha = alpha
		if got, want := middle(capture(r, s)), background.Lerp(solid, alpha); got.Dist(want) > 4 {
			t.Errorf("alpha %g gives %v, want %v", alpha, got, want)
		}
	}
}

func TestTintAndFlashColourAFigure(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	for name, figure := range map[string]scene.Figure{"neither": {}, "tint": {Tint: rgb(0xff0000)}, "flash": {Flash: 1}} {
		figure.Model, figure.Radius, figure.Alpha = crate(rgb(0xc0c0c0)), 3, 1
		s.Figures = []scene.Figure{figure}
		if got := middle(shoot(r, s)); got.X > 1.6*got.Y != (name != "neither") {
			t.Errorf("%s gives %v", name, got)
		}
	}
}

func TestLayersDecideWhatIsSeenAndWhatCastsAShadow(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	s.Camera.Position.Y, s.Camera.Pitch, s.Hour = 4, -0.45, 8
	body, shaded := geom.V(0, 1, -1), geom.V(-2.5, 0, 0.8)
	sunny := seenAt(shoot(r, s), s, shaded)
	for layer, want := range map[scene.Layer][2]bool{scene.InWorld: {true, true}, scene.ShadowOnly: {false, true}, scene.InHand: {true, false}} {
		s.Figures = []scene.Figure{standing(crate(rgb(0xff0000)), geom.Vec3{})}
		s.Figures[0].Layer = layer
		picture := capture(r, s)
		ground := seenAt(picture, s, shaded)
		if got := [2]bool{isRed(seenAt(picture, s, body)), ground.Y < 0.8*sunny.Y}; got != want {
			t.Errorf("layer %d: seen and shadowing are %v", layer, got)
		} else if got[1] && ground.Z/ground.X <= sunny.Z/sunny.X {
			t.Errorf("shadow %v is no bluer than sunlight %v", ground, sunny)
		}
	}
	fillBlocks(s, "t:rock", geom.C(-3, 0, -4), geom.C(3, 6, -3))
	s.Figures[0].Layer = scene.InHand
	if got := seenAt(capture(r, s), s, body); !isRed(got) {
		t.Errorf("a wall hides what is in hand: %v", got)
	}
}

func TestAFigureSeenFromAboveCastsAShadowUnderALowSun(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	s.Camera.Position, s.Camera.Pitch, s.Hour = geom.V(0, 16, -1), -1.5, 17.3
	bare := shoot(r, s)
	s.Figures = []scene.Figure{standing(crate(rgb(0xff0000)), geom.Vec3{})}
	s.Figures[0].Layer = scene.ShadowOnly
	if shaded := differing(capture(r, s), bare); shaded < 400 {
		t.Errorf("the shadow covers %d pixels", shaded)
	}
}

func TestShadowEdgesHoldStillWhenTheirMapMoves(t *testing.T) {
	r, s := open(t, plain()), hillScene()
	s.Hour = 7.5
	want, home := shoot(r, s), s.Camera.Position
	s.Camera.Position = home.Add(geom.V(1.37, 0.4, -0.83))
	shoot(r, s)
	s.Camera.Position = home
	away := r.shadows.near.center
	got := capture(r, s)
	if r.shadows.near.center != away {
		t.Fatal("the map moved back, so nothing is compared")
	}
	if changed := differing(got, want); changed > pictureWidth*pictureHeight/200 {
		t.Errorf("%d pixels changed", changed)
	}
}

func TestNightIsDarkButReadableAndLightsAndGlowShowInIt(t *testing.T) {
	q := plain()
	r, s := open(t, q), flatScene()
	near, far := geom.V(1, 0, -3), geom.V(-4, 0, 2)
	day := seenAt(shoot(r, s), s, near)
	s.Hour = 0
	night := capture(r, s)
	if got := seenAt(night, s, near).Y; got > 0.65*day.Y || got < 35 {
		t.Errorf("the ground is %g by night and %g by day", got, day.Y)
	}
	s.Lights = []scene.Light{{Def: &defs.Light{Color: rgb(0xff8040), Range: 4, Intensity: 1}, Position: near.Up(1)}}
	lit := capture(r, s)
	if seenAt(lit, s, near).X < 1.5*seenAt(night, s, near).X || seenAt(lit, s, far) != seenAt(night, s, far) {
		t.Errorf("under the light %v, beyond it %v", seenAt(lit, s, near), seenAt(lit, s, far))
	}

	lamp := crate(rgb(0xff0000))
	lamp.Palette[0].Glow = 1
	s.Lights, s.Figures = nil, []scene.Figure{standing(lamp, geom.Vec3{})}
	beside := geom.V(1.2, 1.5, -1)
	bare := capture(r, s)
	q.Bloom = true
	r.SetQuality(q)
	if halo := seenAt(capture(r, s), s, beside).X - seenAt(bare, s, beside).X; middle(bare).X < 220 || halo < 15 {
		t.Errorf("the lamp is %v, with a halo of %g", middle(bare), halo)
	}
}

func TestLightsAddUpTheSameHoweverManyTheyAre(t *testing.T) {
	q := plain()
	q.Lights = maxLights
	r, s := open(t, q), flatScene()
	s.Hour = 0
	share := func(count int) *image.RGBA {
		def := &defs.Light{Color: rgb(0xff8040), Range: 6, Intensity: 1 / float64(count)}
		s.Lights = slices.Repeat([]scene.Light{{Def: def, Position: geom.V(1, 1, -2)}}, count)
		return shoot(r, s)
	}
	want := share(1)
	for _, count := range []int{2, 5, maxLights} {
		if changed := differing(share(count), want); changed != 0 {
			t.Errorf("one light split in %d changes %d pixels", count, changed)
		}
	}
}

func TestAFigureBehindTheCameraStillCastsItsShadowIntoView(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	s.Hour, s.Camera.Yaw = 17.3, math.Pi/2
	bare := shoot(r, s)
	s.Figures = []scene.Figure{standing(crate(rgb(0xff0000)), s.Camera.Position.Add(geom.V(-6, 2, -1.5)))}
	if shaded := differing(capture(r, s), bare); shaded < 100 || r.Stats().Pass("figures").DrawCalls != 0 {
		t.Errorf("the shadow covers %d pixels", shaded)
	}
}

func TestGammaBrightensAndSaturationGreys(t *testing.T) {
	q := plain()
	r, s := open(t, q), flatScene()
	s.Camera.Pitch = -0.5
	before := middle(shoot(r, s))
	q.Gamma = 2
	r.SetQuality(q)
	if got, want := middle(capture(r, s)).Y, 255*math.Sqrt(before.Y/255); math.Abs(got-want) > 2 {
		t.Errorf("gamma 2 takes %g to %g, want %g", before.Y, got, want)
	}
	q.Saturation = 0
	r.SetQuality(q)
	if got := middle(capture(r, s)); got.X != got.Y || got.Y != got.Z {
		t.Errorf("no saturation gives %v", got)
	}
}

func TestStopAfterShowsTheFrameSoFar(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	s.Figures = []scene.Figure{standing(crate(rgb(0xff0000)), geom.Vec3{})}
	r.Settle(s)
	r.SetTiming(true)
	figureDrawn, skyDrawn := false, false
	for _, name := range Passes() {
		r.StopAfter(name)
		picture := capture(r, s)
		figureDrawn, skyDrawn = figureDrawn || name == "figures", skyDrawn || name == "sky"
		if isRed(middle(picture)) != figureDrawn || pixel(picture, 0, 0).Z > 100 != skyDrawn {
			t.Errorf("after %s the middle is %v and the corner %v", name, middle(picture), pixel(picture, 0, 0))
		}
	}
	if got := r.Stats().Pass("figures"); got.DrawCalls != 1 || got.Triangles != 12 || got.Time <= 0 {
		t.Errorf("one crate cost %+v", got)
	}
}

func TestLinesAreDrawnAndHiddenByWhatIsInFront(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	s.Figures = []scene.Figure{standing(crate(rgb(0x808080)), geom.Vec3{})}
	s.Lines = []scene.Line{{From: geom.V(-5, 1.5, 2), To: geom.V(5, 1.5, 2), Color: rgb(0xff0000)}}
	if picture := shoot(r, s); !isRed(seenAt(picture, s, geom.V(3, 1.5, 2))) || isRed(seenAt(picture, s, geom.V(0, 1.5, 2))) {
		t.Error("the line should show beside the crate and not through it")
	}
}

func TestTheStudioShowsADarkFigureAndItsShadow(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	s.Terrain, s.Camera.Position.Y, s.Camera.Pitch = nil, 4, -0.45
	s.Figures = []scene.Figure{standing(crate(rgb(0x14141a)), geom.Vec3{})}
	picture := shoot(r, s)
	body, floor, shadow := middle(picture), seenAt(picture, s, geom.V(1.5, 0, 0.8)), seenAt(picture, s, geom.V(-1.5, 0, 0.8))
	if body.X < 20 || floor.X < body.X+50 || shadow.X > 0.85*floor.X {
		t.Errorf("body %v, floor %v, shadow %v", body, floor, shadow)
	}
}

func TestEveryPresetDrawsToTheWindowWhatCaptureGives(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	fillBlocks(s, "t:water", geom.C(-3, -1, -4), geom.C(3, 0, 4))
	for _, name := range []string{"low", "medium", "high"} {
		q, ok := Preset(name)
		if !ok {
			t.Fatalf("no preset %s", name)
		}
		q.ViewDistance, q.ShadowSize = 32, 256
		r.SetQuality(q)
		want := seenAt(shoot(r, s), s, geom.V(0, 0, -3))
		r.Draw(s, nil, pictureWidth, pictureHeight)
		shown := image.NewRGBA(image.Rect(0, 0, pictureWidth, pictureHeight))
		gl.BindFramebuffer(gl.READ_FRAMEBUFFER, 0)
		for y := range pictureHeight {
			gl.ReadPixels(0, int32(pictureHeight-1-y), pictureWidth, 1, gl.RGBA, gl.UNSIGNED_BYTE, address(shown.Pix[y*shown.Stride:]))
		}
		if got := seenAt(shown, s, geom.V(0, 0, -3)); got.Dist(want) > 2 || got.Z < got.X+20 {
			t.Errorf("%s: the pond is %v in the window and %v captured", name, got, want)
		}
	}
	if _, ok := Preset("ultra"); ok {
		t.Error("an unknown preset was found")
	}
}
