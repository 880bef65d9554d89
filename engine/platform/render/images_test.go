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

var white, red, green, blue = rgb(0xffffff), rgb(0xff0000), rgb(0x00ff00), rgb(0x0000ff)

func painted(width, height int, color func(x, y int) defs.Color) *defs.Image {
	picture := &defs.Image{Width: width, Height: height}
	for i := range width * height {
		c := color(i%width, i/width)
		picture.Pixels = append(picture.Pixels, c.R, c.G, c.B, c.A)
	}
	return picture
}

// quarters is red and green above, and blue and a clear white below.
func quarters() *defs.Image {
	return painted(2, 2, func(x, y int) defs.Color { return []defs.Color{red, green, blue, {R: 255, G: 255, B: 255}}[2*y+x] })
}

func stripes(side int) *defs.Image {
	return painted(side, side, func(x, _ int) defs.Color { return []defs.Color{white, rgb(0)}[x%2] })
}

func checkPixels(t *testing.T, picture *image.RGBA, want map[image.Point]geom.Vec3) {
	t.Helper()
	for at, color := range want {
		if got := pixel(picture, at.X, at.Y); got.Dist(color) > 12 {
			t.Errorf("%v is %v, want %v", at, got, color)
		}
	}
}

func TestAnImageIsCrispOrSmoothAndAveragedWhenSmall(t *testing.T) {
	smooth := quarters()
	smooth.Smooth = true
	checkPixels(t, drawQuads(open(t, plain()), scene.Overlay{Quads: []scene.Quad{
		{Rect: scene.Rect{W: 40, H: 40}, Color: white, Image: quarters()},
		{Rect: scene.Rect{X: 100, W: 40, H: 40}, Color: white, Image: smooth},
		{Rect: scene.Rect{Y: 100, W: 7, H: 7}, Color: green, Image: stripes(64)},
		{Rect: scene.Rect{X: 200, W: 9, H: 9}, Color: white, Image: &defs.Image{Width: 4, Height: 4, Pixels: []byte{255}}},
	}}), map[image.Point]geom.Vec3{
		{19, 19}: {X: 255}, {20, 19}: {Y: 255}, {19, 20}: {Z: 255}, {20, 20}: {},
		{119, 0}: {X: 134, Y: 121}, {139, 20}: {Y: 121}, {3, 103}: {Y: 128}, {204, 4}: {},
	})
}

func TestAClipCutsAQuadWithoutSqueezingIt(t *testing.T) {
	clip := scene.Rect{X: 15, Y: 5, W: 10, H: 10}
	checkPixels(t, drawQuads(open(t, plain()), scene.Overlay{Quads: []scene.Quad{
		{Rect: scene.Rect{W: 40, H: 40}, Color: white, Image: quarters(), Clip: clip},
	}}), map[image.Point]geom.Vec3{{14, 5}: {}, {15, 5}: {X: 255}, {24, 14}: {Y: 255}, {25, 14}: {}, {15, 15}: {}})
}

func TestImagesThatAreNoLongerDrawnAreFreed(t *testing.T) {
	r := open(t, plain())
	r.budget.imageBytes = 3 * len(quarters().Pixels)
	for range 6 {
		picture := drawQuads(r, scene.Overlay{Quads: []scene.Quad{{Rect: scene.Rect{W: 40, H: 40}, Color: white, Image: quarters()}}})
		if !isRed(pixel(picture, 5, 5)) || len(r.images.textures) > 3 {
			t.Fatalf("a new image is %v, with %d held", pixel(picture, 5, 5), len(r.images.textures))
		}
	}
	r.images.frame += textureIdleFrames
	if drawQuads(r, scene.Overlay{}); r.images.bytes != 0 {
		t.Errorf("%d bytes are still held", r.images.bytes)
	}
}

// twoFaced is red in front and blue behind.
func twoFaced() *defs.Model {
	return boxModel([]defs.Color{red, blue}, geom.C(-4, 0, 0), geom.C(4, 16, 4), geom.C(-4, 0, -4), geom.C(4, 16, 0))
}

func TestATurningModelShowsEachSideAndStaysInItsArea(t *testing.T) {
	r, area := open(t, plain()), scene.Rect{X: 20, Y: 10, W: 60, H: 100}
	for _, yaw := range []float32{0, math.Pi / 4, math.Pi} {
		picture := drawQuads(r, scene.Overlay{Quads: []scene.Quad{{Rect: area, Color: white, Icon: twoFaced(), Turning: true, Yaw: yaw}}})
		if got := pixel(picture, 55, 70); isRed(got) != (yaw < 1) || got.Len() < 100 {
			t.Errorf("at yaw %v its middle is %v", yaw, got)
		}
		inside := func(x, y int) bool { return x > 20 && x < 79 && y > 10 && y < 109 }
		if lit := countPixels(func(x, y int) bool { return !inside(x, y) && pixel(picture, x, y).Len() > 0 }); lit > 0 {
			t.Errorf("at yaw %v, %d pixels reach the edge", yaw, lit)
		}
	}
}

func TestTurningModelsPastTheBudgetShowTheirIcon(t *testing.T) {
	r, quads := open(t, plain()), []scene.Quad{}
	for i := range 300 {
		area := scene.Rect{X: float32(i % 20 * 8), Y: float32(i / 20 * 8), W: 8, H: 8}
		quads = append(quads, scene.Quad{Rect: area, Color: white, Icon: twoFaced(), Turning: true, Yaw: math.Pi})
	}
	picture := drawQuads(r, scene.Overlay{Quads: quads})
	if first, last := pixel(picture, 4, 4), pixel(picture, 155, 117); first.Z < 100 || !isRed(last) {
		t.Errorf("the first is %v and the last %v", first, last)
	}
	if calls := r.Stats().Pass("overlay").DrawCalls; calls > maxTurning+4 {
		t.Errorf("%d draw calls", calls)
	}
}
