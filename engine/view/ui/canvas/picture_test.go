package canvas

import (
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/view/scene"
)

func TestAnIconIsItsImageInItsOwnProportionsOrElseItsModel(t *testing.T) {
	c, r, wide := begun(1), defs.NewRegistry(), &defs.Image{Width: 2, Height: 1, Pixels: make([]byte, 8)}
	r.Add("t:wide", wide)
	r.Add("t:drawn", &defs.Item{Thing: defs.Thing{Icon: "t:wide"}})
	r.Add("t:plain", &defs.Item{})
	c.IconOf(R(0, 0, 40, 40), r, "t:drawn", defs.Color{})
	c.IconOf(R(0, 0, 40, 40), r, "t:plain", defs.Color{})
	quads := c.Overlay().Quads
	if len(quads) != 2 || quads[0] != (scene.Quad{Rect: scene.Rect{Y: 10, W: 40, H: 20}, Color: white, Image: wide}) || quads[1].Icon == nil {
		t.Errorf("they are %+v", quads)
	}
}
