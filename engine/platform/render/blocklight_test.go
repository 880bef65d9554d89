//go:build cgo

package render

import (
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/scene"
)

func TestABlockColoursAllThatIsNearItUntilItIsWalledIn(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	s.Hour = 0
	lamp, post := block("t:lamp", rgb(0x808080)), block("t:post", defs.Color{})
	lamp.Light, lamp.LightColor, post.Model = 15, rgb(0xff0000), "t:post"
	s.Registry.Add("t:post", boxModel([]defs.Color{rgb(0xffffff)}, geom.C(-1, 0, -1), geom.C(1, 4, 1)))
	redefine(s, lamp)
	redefine(s, post)
	fillBlocks(s, "t:rock", geom.C(-1, 0, 1), geom.C(1, 3, 2))
	fillBlocks(s, "t:post", geom.C(-2, 0, 0), geom.C(-1, 1, 1))
	hand := standing(boxModel([]defs.Color{rgb(0xffffff)}, geom.C(-3, -2, 3), geom.C(-2, -1, 4)), s.Camera.Position)
	hand.Layer = scene.InHand
	s.Figures = []scene.Figure{standing(crate(rgb(0xffffff)), geom.V(3, 0, 0)), hand}
	mote := &defs.Emitter{Rate: 10, Lifetime: 1, Size: []float64{0.5}, Color: []defs.Color{rgb(0xffffff)}}
	s.Sources = []scene.Source{{Def: mote, Position: geom.V(-3, 2, 0)}}
	points := map[string]geom.Vec3{
		"wall": geom.V(0, 1.5, 1), "figure": geom.V(3, 1, -1), "particle": geom.V(-3, 2, 0), "model block": geom.V(-1.5, 0.5, 0.25),
		"hand": s.Camera.Position.Add(geom.V(-0.62, -0.37, 0.75)),
	}
	dark := shoot(r, s)
	fillBlocks(s, "t:lamp", geom.C(0, 4, -3), geom.C(1, 5, -2))
	lit := shoot(r, s)
	fillBlocks(s, "t:rock", geom.C(-1, 3, -4), geom.C(2, 6, -1))
	fillBlocks(s, "t:lamp", geom.C(0, 4, -3), geom.C(1, 5, -2))
	walled := shoot(r, s)
	for name, point := range points {
		before, with, after := seenAt(dark, s, point), seenAt(lit, s, point), seenAt(walled, s, point)
		if with.X < before.X+25 || with.Z != before.Z || after.X > before.X {
			t.Errorf("the %s is %v, %v by the lamp and %v once that is walled in", name, before, with, after)
		}
	}
}
