//go:build cgo

package render

import (
	"testing"

	"emberbox/engine/core/geom"
	"emberbox/engine/view/scene"
)

func TestARibbonIsHiddenByAWallUnlessItIsInHand(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	rung := func(x float64) scene.Rung {
		return scene.Rung{From: geom.V(x, 0.5, 0), To: geom.V(x, 1.5, 0), Alpha: 1}
	}
	s.Ribbons = []scene.Ribbon{{Rungs: []scene.Rung{rung(-1), rung(1)}, Color: rgb(0xff0000)}}
	if got := middle(shoot(r, s)); !isRed(got) {
		t.Errorf("in the open it is %v", got)
	}
	fillBlocks(s, "t:rock", geom.C(-2, 0, -3), geom.C(2, 3, -2))
	if got := middle(shoot(r, s)); isRed(got) {
		t.Error("it shows through a wall")
	}
	s.Ribbons[0].Layer = scene.InHand
	if got := middle(shoot(r, s)); !isRed(got) {
		t.Errorf("in hand it is %v", got)
	}
}
