//go:build cgo

package render

import (
	"image"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/scene"
)

func drawQuads(r *Renderer, overlay scene.Overlay) *image.RGBA {
	black := scene.Quad{Rect: scene.Rect{W: pictureWidth, H: pictureHeight}, Color: rgb(0)}
	overlay.Quads = append([]scene.Quad{black}, overlay.Quads...)
	return r.Capture(flatScene(), &overlay, pictureWidth, pictureHeight)
}

func TestOverlayQuadsBlendInOrderThroughTheirMasksInOneCall(t *testing.T) {
	r := open(t, plain())
	atlas := image.NewAlpha(image.Rect(0, 0, 3, 2))
	atlas.Pix[1] = 255
	overlay := scene.Overlay{Atlas: atlas, Quads: []scene.Quad{
		{Rect: scene.Rect{X: 10, Y: 20, W: 5, H: 5}, Color: rgb(0xff0000)},
		{Rect: scene.Rect{X: 12, Y: 20, W: 5, H: 5}, Color: defs.Color{B: 255, A: 51}},
		{Rect: scene.Rect{X: 50, Y: 60, W: 2, H: 2}, Color: rgb(0x00ff00), Mask: scene.Rect{X: 1, W: 2, H: 2}},
	}}
	picture := drawQuads(r, overlay)
	for at, want := range map[image.Point]geom.Vec3{
		{9, 20}: {}, {10, 19}: {}, {10, 20}: {X: 255}, {12, 24}: {X: 204, Z: 51}, {50, 60}: {Y: 255}, {51, 60}: {}, {50, 61}: {},
	} {
		if got := pixel(picture, at.X, at.Y); got.Dist(want) > 2 {
			t.Errorf("%v is %v, want %v", at, got, want)
		}
	}
	if calls := r.Stats().Pass("overlay").DrawCalls; calls != 1 {
		t.Errorf("%d draw calls", calls)
	}
	atlas.Pix[1] = 0
	overlay.AtlasVersion++
	if got := pixel(drawQuads(r, overlay), 50, 60); got.Y != 0 {
		t.Errorf("the old atlas still shows: %v", got)
	}
}

func iconQuad(model *defs.Model) scene.Quad {
	return scene.Quad{Rect: scene.Rect{W: 100, H: 100}, Color: rgb(0xffffff), Icon: model}
}

func TestASlenderIconLiesOnTheDiagonalAndIsPaintedOnce(t *testing.T) {
	r := open(t, plain())
	for range 2 {
		sword := boxModel([]defs.Color{rgb(0x0000ff), rgb(0xff0000)}, geom.C(0, -2, 0), geom.C(3, 8, 1), geom.C(0, 8, 0), geom.C(3, 18, 1))
		picture := drawQuads(r, scene.Overlay{Quads: []scene.Quad{iconQuad(sword)}})
		if tip, grip, clear := pixel(picture, 80, 20), pixel(picture, 20, 80), pixel(picture, 20, 20); !isRed(tip) || grip.Z < 100 || clear.Len() != 0 {
			t.Errorf("tip %v, grip %v, corner %v", tip, grip, clear)
		}
	}
	if calls := r.Stats().Pass("overlay").DrawCalls; calls != 1 {
		t.Errorf("%d draw calls for an icon already painted", calls)
	}
}

func TestASlenderIconThatStandsOnItsOriginStaysUpright(t *testing.T) {
	post := boxModel([]defs.Color{rgb(0x0000ff), rgb(0xff0000)}, geom.C(0, 0, 0), geom.C(3, 10, 1), geom.C(0, 10, 0), geom.C(3, 20, 1))
	picture := drawQuads(open(t, plain()), scene.Overlay{Quads: []scene.Quad{iconQuad(post)}})
	if top, corner := pixel(picture, 50, 20), pixel(picture, 80, 20); !isRed(top) || corner.Len() != 0 {
		t.Errorf("top %v, corner %v", top, corner)
	}
}

func TestAFullIconAtlasGivesUpItsOldestButNoneOnScreen(t *testing.T) {
	r := open(t, plain())
	red := scene.Overlay{Quads: []scene.Quad{iconQuad(crate(rgb(0xff0000)))}}
	drawQuads(r, red)
	for i := 1; i < maxIcons; i++ {
		r.icons.slots[i].lastUsed = r.icons.frame + 1 // as if the next frame showed them all
	}
	crowded := scene.Overlay{Quads: []scene.Quad{iconQuad(crate(rgb(0x0000ff))), iconQuad(crate(rgb(0x00ff00)))}}
	if got := pixel(drawQuads(r, crowded), 50, 50); got.Z < 100 || got.Y > 60 {
		t.Errorf("the icon that fits should show, and the one too many be blank: %v", got)
	}
	if got := pixel(drawQuads(r, red), 50, 50); !isRed(got) {
		t.Errorf("an icon that was given up comes back as %v", got)
	}
}
