package compose

import (
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

func TestTheIconOfAShapedBlockIsItsBoxesInItsColours(t *testing.T) {
	r, side, top := defs.NewRegistry(), defs.Color{R: 200, A: 255}, defs.Color{G: 200, A: 255}
	slab := &defs.Block{Color: side, TopColor: top, Boxes: []geom.Box{{Max: geom.V(1, 0.5, 1)}}}
	slab.ID = "t:slab"
	r.AddBlock(slab)
	model := Icon(r, "t:slab")
	grid := &model.Parts[0].Frames[0]
	colorAt := func(y int32) defs.Color { return model.Palette[grid.At(geom.C(0, y, imageCubeSide/2-1))-1].Color }
	if above := grid.At(geom.C(0, imageCubeSide/2, 0)); above != 0 || colorAt(imageCubeSide/2-1) != top || colorAt(3) != side {
		t.Errorf("above it is %d, on it %v and on its side %v", above, colorAt(imageCubeSide/2-1), colorAt(3))
	}
}
