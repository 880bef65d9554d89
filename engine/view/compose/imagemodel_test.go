package compose

import (
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

// gradient grows red to the right and green downward, and its last pixel is clear.
func gradient(side int) *defs.Image {
	image := &defs.Image{Hash: defs.Hash{byte(side)}, Width: side, Height: side}
	for i := range side * side {
		image.Pixels = append(image.Pixels, uint8(i%side*255/(side-1)), uint8(i/side*255/(side-1)), 0, 255)
	}
	image.Pixels[len(image.Pixels)-1] = 0
	return image
}

func colorAt(model *defs.Model, cell geom.Cell) defs.Color {
	if value := model.Parts[0].Frames[0].At(cell); value > 0 {
		return model.Palette[value-1].Color
	}
	return defs.Color{}
}

func TestTheCubeOfABlockShowsItsImagesHoweverManyColoursTheyHave(t *testing.T) {
	r, blue := registry(), defs.Color{B: 200, A: 255}
	r.Add("t:gradient", gradient(32))
	r.AddBlock(&defs.Block{Thing: defs.Thing{Meta: defs.Meta{ID: "t:lid"}}, Color: blue, TopImage: "t:gradient"})
	cube := Icon(r, "t:lid")
	if right, front := colorAt(cube, geom.C(14, 31, -15)), colorAt(cube, geom.C(-15, 31, 14)); right.R < 220 || right.G > 30 || front.G < 220 || front.R > 30 {
		t.Errorf("its top is %v and %v", right, front)
	}
	if side := colorAt(cube, geom.C(0, 10, 15)); side != blue {
		t.Errorf("a side with no image is %v", side)
	}
}

func TestAnItemWithOnlyAnIconIsCutOutOfIt(t *testing.T) {
	r := registry()
	r.Add("t:gradient", gradient(2))
	r.Add("t:coin", &defs.Item{Thing: defs.Thing{Meta: defs.Meta{ID: "t:coin"}, Icon: "t:gradient"}})
	coin := Icon(r, "t:coin")
	if high, low := colorAt(coin, geom.C(0, 1, 0)), colorAt(coin, geom.C(0, 0, 0)); high != (defs.Color{R: 255, A: 255}) || low.A != 0 {
		t.Errorf("its right side is %v over %v", high, low)
	}
}
