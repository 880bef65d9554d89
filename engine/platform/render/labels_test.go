//go:build cgo

package render

import (
	"image"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/scene"
)

// poster is two metres a side, stands on the ground at z, and faces the camera of flatScene.
func poster(z float64, picture *defs.Image) scene.Label {
	return scene.Label{
		Origin: geom.V(1, 2, z), Right: geom.V(-2.0/256, 0, 0), Down: geom.V(0, -2.0/256, 0),
		Quads: []scene.Quad{{Rect: scene.Rect{W: 256, H: 256}, Color: white, Image: picture}},
	}
}

func shootLabels(r *Renderer, s *scene.Scene, labels ...scene.Label) *image.RGBA {
	r.Settle(s)
	return r.Capture(s, &scene.Overlay{Labels: labels}, pictureWidth, pictureHeight)
}

func TestALabelReadsTheRightWayRoundFromOneSideOnly(t *testing.T) {
	r, s, label := open(t, plain()), flatScene(), poster(0, quarters())
	picture := shootLabels(r, s, label)
	left, right, low := seenAt(picture, s, geom.V(0.5, 1.5, 0)), seenAt(picture, s, geom.V(-0.5, 1.5, 0)), seenAt(picture, s, geom.V(0.5, 0.5, 0))
	if !isRed(left) || right.Y < 2*right.X || low.Z < 2*low.Y {
		t.Errorf("its quarters are %v, %v and %v", left, right, low)
	}
	if shootLabels(r, s, label); r.Stats().Pass("labels").DrawCalls != 2 {
		t.Errorf("an unchanged label takes %d calls", r.Stats().Pass("labels").DrawCalls)
	}
	s.Hour = 0
	if night := seenAt(shootLabels(r, s, label), s, geom.V(0.5, 1.5, 0)); !isRed(night) || night.X > 0.8*left.X {
		t.Errorf("it is %v by night and %v by day", night, left)
	}
	s.Camera.Position.Z, s.Camera.Yaw = 6, 180*geom.Degree
	if changed := differing(shootLabels(r, s, label), shootLabels(r, s)); changed > 0 {
		t.Errorf("%d pixels show from behind", changed)
	}
}

func TestALabelShowsOnAWallFarAwayButNotThroughOne(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	s.Camera.FOV = 10 * geom.Degree
	fillBlocks(s, "t:rock", geom.C(-2, 0, 16), geom.C(2, 3, 17))
	plainRed := painted(1, 1, func(int, int) defs.Color { return red })
	picture := shootLabels(r, s, poster(15.99, plainRed))
	if holes := countPixels(func(x, y int) bool {
		return max(x-120, 120-x, y-68, 68-y) < 25 && !isRed(pixel(picture, x, y))
	}); holes > 0 {
		t.Errorf("the wall shows through in %d pixels", holes)
	}
	if got := middle(shootLabels(r, s, poster(16.1, plainRed))); isRed(got) {
		t.Errorf("one inside the wall shows as %v", got)
	}
}

func TestADistantLabelIsAveraged(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	picture := shootLabels(r, s, poster(0, stripes(256)))
	for x := 110; x < 130; x++ {
		if a, b := pixel(picture, x, 60), pixel(picture, x+1, 60); a.Dist(b) > 8 || a.X < 60 || a.X > 160 {
			t.Fatalf("neighbours are %v and %v", a, b)
		}
	}
}
