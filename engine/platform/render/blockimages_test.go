//go:build cgo

package render

import (
	"math"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/scene"
	"emberbox/engine/world/voxel"
)

func filled(color defs.Color) *defs.Image {
	return painted(1, 1, func(int, int) defs.Color { return color })
}

// imagedScene has the block "t:art", with quarters on its sides and blue on top, just before the camera.
func imagedScene(color defs.Color) *scene.Scene {
	s, art := flatScene(), block("t:art", color)
	art.Image, art.TopImage, art.Variation = "t:side", "t:top", 0
	s.Registry.AddBlock(art)
	s.Registry.Add("t:side", quarters())
	s.Registry.Add("t:top", filled(blue))
	s.Terrain, s.Camera.Position = voxel.NewWorld(s.Registry, 1, true), geom.V(0.5, 1.6, -1.5)
	fillBlocks(s, "t:art", geom.C(0, 0, 0), geom.C(1, 1, 1))
	s.Camera.Pitch = -0.5
	return s
}

func isGreen(c geom.Vec3) bool { return isRed(geom.V(c.Y, c.X, c.Z)) }
func isBlue(c geom.Vec3) bool  { return isRed(geom.V(c.Z, c.X, c.Y)) }

func TestABlockShowsItsImagesUprightOnEverySideAndAfterAReload(t *testing.T) {
	r, s, middle := open(t, plain()), imagedScene(white), geom.V(0.5, 0, 0.5)
	for turn := range 4 {
		s.Camera.Yaw = float64(turn) * math.Pi / 2
		ahead, right := geom.Direction(s.Camera.Yaw, 0), geom.Direction(s.Camera.Yaw-math.Pi/2, 0)
		s.Camera.Position = middle.Sub(ahead.Scale(2)).Up(1.6)
		picture := shoot(r, s)
		on := func(x, y float64) geom.Vec3 {
			return seenAt(picture, s, middle.Sub(ahead.Scale(0.5)).Add(right.Scale(x)).Up(y))
		}
		if top := seenAt(picture, s, middle.Up(1)); !isRed(on(-0.25, 0.75)) || !isGreen(on(0.25, 0.75)) || !isBlue(on(-0.25, 0.25)) || !isBlue(top) {
			t.Errorf("side %d is %v, %v and %v, under %v", turn, on(-0.25, 0.75), on(0.25, 0.75), on(-0.25, 0.25), top)
		}
		if hole := on(0.25, 0.25); hole.Y <= hole.X || hole.Y <= hole.Z {
			t.Errorf("the grass under it shows through side %d as %v", turn, hole)
		}
	}
	s.Registry = s.Registry.Clone()
	s.Registry.Add("t:top", filled(red))
	if top := seenAt(shoot(r, s), s, middle.Up(1)); !isRed(top) {
		t.Errorf("the new top is %v", top)
	}
}

func TestATranslucentBlockShowsItsImage(t *testing.T) {
	s := imagedScene(defs.Color{R: 255, G: 255, B: 255, A: 250})
	picture := shoot(open(t, plain()), s)
	if left, low := seenAt(picture, s, geom.V(0.75, 0.75, 0)), seenAt(picture, s, geom.V(0.75, 0.25, 0)); !isRed(left) || !isBlue(low) {
		t.Errorf("it is %v and %v", left, low)
	}
}

func TestLandWithAnImageIsOneColourFromMidwayToTheHorizon(t *testing.T) {
	s := flatScene()
	s.Registry.Blocks[s.Registry.BlockIDs["t:grass"]].Image = "t:stripes"
	s.Registry.Add("t:stripes", painted(16, 16, func(x, _ int) defs.Color { return []defs.Color{red, rgb(0x600000)}[x%2] }))
	s.Camera.Position.Y = 6
	picture := shoot(open(t, plain()), s)
	for _, z := range []float64{14, 60} {
		if a, b := seenAt(picture, s, geom.V(0, 0, z)), seenAt(picture, s, geom.V(0.3, 0, z)); a.X < 2*a.Y || a.Dist(b) > 25 {
			t.Errorf("at %v m it is %v and %v", z, a, b)
		}
	}
}

func TestASpriteStandsUprightAndTakesItsParticlesColour(t *testing.T) {
	s, sprite := flatScene(), dust()
	s.Registry.Add("t:quarters", quarters())
	sprite.Image, sprite.Size, sprite.Color = "t:quarters", []float64{2}, []defs.Color{rgb(0xff00ff)}
	picture := burstAfter(open(t, plain()), s, scene.Burst{Def: sprite, Count: 1}, 0.1)
	at := func(x, y float64) geom.Vec3 { return seenAt(picture, s, geom.V(x, y, 0)) }
	if !isRed(at(0.4, 1.4)) || at(-0.4, 1.4).Len() > 100 || !isBlue(at(0.4, 0.6)) || at(-0.4, 0.6).Y < 100 {
		t.Errorf("its quarters are %v, %v, %v and %v", at(0.4, 1.4), at(-0.4, 1.4), at(0.4, 0.6), at(-0.4, 0.6))
	}
}

func TestShadersForImagesAreBuiltOnlyForAGameThatHasOne(t *testing.T) {
	r := open(t, plain())
	r.noticeImages(newRegistry())
	without := len(r.unbuilt)
	if r.noticeImages(imagedScene(white).Registry); without != len(programsFor(plain(), false)) || len(r.unbuilt) <= without {
		t.Errorf("%d without images, and %d with", without, len(r.unbuilt))
	}
	for _, key := range r.unbuilt {
		if key.variant&withImages != 0 && key.variant&underwater != 0 && !r.canDraw(key.name, key.variant) || len(r.Warnings()) > 0 {
			t.Fatal(r.Warnings())
		}
	}
}
