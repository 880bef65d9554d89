package landmap

import (
	"image/color"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/world/voxel"
)

// halves has red ground to the east and green to the west, at y = 0, and a cave from -60 to -40.
func halves() (*voxel.World, *defs.Registry) {
	r := defs.NewRegistry()
	for id, c := range map[defs.ID]defs.Color{"t:red": {R: 200, A: 255}, "t:green": {G: 200, A: 255}, "t:rock": {B: 200, A: 255}} {
		r.AddBlock(&defs.Block{Thing: defs.Thing{Meta: defs.Meta{ID: id}}, Solid: true, Color: c, TopColor: c})
	}
	r.World.Terrain = defs.Terrain{Surface: "t:green", Soil: "t:rock", Rock: "t:rock"}
	r.Add("t:west", &defs.Biome{Meta: defs.Meta{ID: "t:west"}})
	r.Add("t:east", &defs.Biome{Meta: defs.Meta{ID: "t:east"}, Surface: "t:red", Bias: defs.Expression{{Op: "x"}}})
	r.Add("t:cave", &defs.Landform{Carve: defs.Expression{{Op: "number", Number: 1}}, Y: defs.Range{Min: -60, Max: -40}})
	return voxel.NewWorld(r, 1, false), r
}

func TestAMapShowsEachBiomeWhereItIs(t *testing.T) {
	world, registry := halves()
	for _, metres := range []float64{40, 160, 5000} {
		picture := Map(world, registry, Frame{Metres: metres, Width: 160, Height: 60})
		if west, east := picture.RGBAAt(70, 5), picture.RGBAAt(150, 5); west.G < 100 || west.R > 0 || east.R < 100 || east.G > 0 {
			t.Errorf("%v metres across, the west is %v and the east %v", metres, west, east)
		}
	}
}

func TestANarrowSectionKeepsTheGroundInView(t *testing.T) {
	world, registry := halves()
	if picture := Section(world, registry, Frame{X: 10, Metres: 24, Width: 96, Height: 160}); picture.RGBAAt(94, 159) == caveColor || picture.RGBAAt(50, 159) == skyColor {
		t.Error("the picture ends in the air, or at the bottom of the world")
	}
}

func TestASectionShowsEachBlockAtItsHeight(t *testing.T) {
	world, registry := halves()
	picture := Section(world, registry, Frame{X: 10, Metres: 96, Width: 96, Height: 160})
	for y, want := range map[int]color.RGBA{10: skyColor, -2: {0, 0, 200, 255}, -39: {0, 0, 200, 255}, -40: caveColor, -60: caveColor} {
		if got := picture.RGBAAt(94, 159-(y-voxel.MinY)); got != want {
			t.Errorf("y %d is %v, want %v", y, got, want)
		}
	}
}
