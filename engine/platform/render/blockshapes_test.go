//go:build cgo

package render

import (
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

func TestABlockIsDrawnAsItsBoxesOrAsItsModelTurnedToWhereItFaces(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	s.Camera.Position = geom.V(0.5, 0.5, -3)
	slab := block("t:thing", rgb(0xff0000))
	slab.Boxes = []geom.Box{{Max: geom.V(1, 0.5, 1)}}
	slab.Collision = slab.Boxes
	redefine(s, slab)
	fillBlocks(s, "t:thing", geom.Cell{}, geom.C(1, 1, 1))
	picture := shoot(r, s)
	if low, high := seenAt(picture, s, geom.V(0.5, 0.4, 0)), seenAt(picture, s, geom.V(0.5, 0.6, 0)); !isRed(low) || isRed(high) {
		t.Errorf("a slab is %v below and %v above", low, high)
	}
	// A plate against the south side of its cell.
	s.Registry.Add("t:plate", boxModel([]defs.Color{rgb(0xff0000)}, geom.C(-2, 0, 1), geom.C(2, 4, 2)))
	for _, facing := range []defs.Facing{defs.East, defs.West, defs.Up, defs.Down} {
		plate := block("t:thing", defs.Color{})
		plate.Model, plate.Facing = "t:plate", facing
		redefine(s, plate)
		picture, middle, out := shoot(r, s), geom.V(0.5, 0.5, 0), facing.Step().Corner().Scale(0.38)
		if front, back := seenAt(picture, s, middle.Add(out)), seenAt(picture, s, middle.Sub(out)); !isRed(front) || isRed(back) {
			t.Errorf("facing %v, its front is %v and its back %v", facing, front, back)
		}
	}
}

func TestAStreamIsAsDeepAsItIsDrawnAndRedrawsNoShadows(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	stream := *s.Registry.Blocks[s.Registry.BlockIDs["t:water"]]
	stream.Key, stream.Depth = "t:water[half]", 0.5
	redefine(s, &stream)
	fillBlocks(s, "t:rock", geom.C(5, 0, 0), geom.C(6, 2, 1))
	dry := shoot(r, s)
	fillBlocks(s, stream.Key, geom.C(-3, 0, -4), geom.C(3, 1, 3))
	if wet := capture(r, s); differing(wet, dry) < 2000 || r.Stats().Pass("shadows").DrawCalls != 0 {
		t.Errorf("it covers %d pixels, and its shadows cost %+v", differing(wet, dry), r.Stats().Pass("shadows"))
	}
	for height, submerged := range map[float64]bool{0.4: true, 0.48: false} {
		s.Camera.Position = geom.V(0, height, 0)
		if got := r.newFrame(s, 1, 1).world&underwater != 0; got != submerged {
			t.Errorf("at %g, submerged is %v", height, got)
		}
	}
}

func TestAMoltenFallShinesInTheDarkHidesWhatIsBehindItAndMoves(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	s.Hour, s.Registry.World.Sky.Clouds = 0, 0.0001
	lava := block("t:lava", rgb(0xff3000))
	lava.Solid, lava.Liquid, lava.Falling, lava.Light = false, true, true, 1
	redefine(s, lava)
	fillBlocks(s, "t:lava", geom.C(-9, 0, -5), geom.C(9, 5, -4))
	first := shoot(r, s)
	s.Time = 0.5
	if red, moved := redPixels(first), differing(capture(r, s), first); red < pictureWidth*pictureHeight*3/4 || moved < 3000 {
		t.Errorf("%d pixels are red, and %d move", red, moved)
	}
}
