package shape

import (
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

type box = [6]float64

func draw(t *testing.T, shapes ...Shape) *defs.Grid {
	t.Helper()
	grid, err := Draw(shapes)
	if err != nil {
		t.Fatal(err)
	}
	return &grid
}

func count(g *defs.Grid, value uint8) int {
	return strings.Count(string(g.Voxels), string(rune(value)))
}

func TestBoxCornersLieOnGridLinesInAnyOrder(t *testing.T) {
	for _, corners := range []box{{-2, 0, -1, 2, 4, 1}, {2, 0, 1, -2, 4, -1}} {
		g := draw(t, Shape{Box: &corners, Fill: 3})
		if g.Min != geom.C(-2, 0, -1) || g.Size != geom.C(4, 4, 2) || count(g, 3) != 32 {
			t.Errorf("%v gave %v", corners, g)
		}
	}
}

func TestRoundShapesFillTheirBoxAndHaveTheirVolume(t *testing.T) {
	b := &box{-10, 0, -15, 10, 40, 15}
	for _, c := range []struct {
		shape Shape
		share float64
	}{{Shape{Ball: b}, math.Pi / 6}, {Shape{Cylinder: b}, math.Pi / 4}, {Shape{Cone: b}, math.Pi / 12}} {
		c.shape.Fill = 1
		g := draw(t, c.shape)
		if share := float64(count(g, 1)) / 24000; g.Size != geom.C(20, 40, 30) || math.Abs(share/c.share-1) > 0.06 {
			t.Errorf("size %v and share %.3f, want %.3f", g.Size, share, c.share)
		}
		if !reflect.DeepEqual(Mirrored(*g), *g) {
			t.Error("the shape is lopsided")
		}
	}
}

func TestThinLineHasOneVoxelForEachStepAndNoGap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		var line box
		for i := range line {
			line[i] = float64(random.IntN(21) - 10)
		}
		g := draw(t, Shape{Line: &line, Fill: 1})
		steps := max(math.Abs(line[3]-line[0]), math.Abs(line[4]-line[1]), math.Abs(line[5]-line[2]), 1)
		if count(g, 1) != int(steps) || max(g.Size.X, g.Size.Y, g.Size.Z) != int32(steps) {
			t.Fatalf("%v has %d voxels in %v, want %v", line, count(g, 1), g.Size, steps)
		}
	}
}

func TestThickLineIsAsWideAsItsThickness(t *testing.T) {
	if g := draw(t, Shape{Line: &box{0, 0, 0, 0, 10, 0}, Thickness: 4, Fill: 1}); g.Size != geom.C(4, 14, 4) {
		t.Errorf("size %v", g.Size)
	}
}

func TestPicturesAreReadAsTheyAreSeen(t *testing.T) {
	key := map[rune]uint8{'a': 1, 'é': 2}
	g := draw(t, Shape{Front: []string{"é.", "aa"}, Depth: 3, At: geom.C(5, 6, 7), Key: key})
	if g.Size != geom.C(2, 2, 3) || g.At(geom.C(5, 7, 9)) != 2 || g.At(geom.C(6, 7, 7)) != 0 || g.At(geom.C(6, 6, 7)) != 1 {
		t.Errorf("front gave %v", g)
	}
	g = draw(t, Shape{Layers: [][]string{{"a"}, {"", " é"}}, Key: key})
	if g.At(geom.C(0, 0, 0)) != 1 || g.At(geom.C(1, 1, 1)) != 2 || count(g, 0) != 6 {
		t.Errorf("layers gave %v", g)
	}
}

func TestCarvingAndPaintingNeverGrowTheGrid(t *testing.T) {
	g := draw(t,
		Shape{Box: &box{0, 0, 0, 4, 4, 4}, Fill: 1},
		Shape{Box: &box{-900, 2, -900, 900, 900, 900}},
		Shape{Box: &box{3, -900, -900, 900, 900, 900}, Fill: 2, Paint: true})
	if g.Size != geom.C(4, 2, 4) || count(g, 2) != 8 || count(g, 1) != 24 {
		t.Errorf("got %v", g)
	}
	if g := draw(t, Shape{Box: &box{0, 0, 0, 1, 1, 1}, Fill: 1}, Shape{Box: &box{0, 0, 0, 1, 1, 1}}); !reflect.DeepEqual(*g, defs.Grid{}) {
		t.Errorf("carving everything left %v", g)
	}
}

func TestMirrorReflectsSpeckleAndCarvingToo(t *testing.T) {
	g := draw(t, Shape{Box: &box{1, 0, 0, 9, 8, 8}, Fill: 1, Chance: 0.5, Mirror: true})
	if g.Min.X != -9 || !reflect.DeepEqual(Mirrored(*g), *g) {
		t.Errorf("not symmetric: %v", g)
	}
	g = draw(t, Shape{Box: &box{-4, 0, 0, 0, 1, 1}, Fill: 1}, Shape{Box: &box{3, 0, 0, 4, 1, 1}, Mirror: true})
	if g.Min.X != -3 {
		t.Errorf("the reflection did not carve: %v", g)
	}
}

func TestMirroredLeavesItsArgumentAlone(t *testing.T) {
	g := defs.Grid{Min: geom.C(1, 0, 0), Size: geom.C(2, 1, 1), Voxels: []uint8{1, 2}}
	if m := Mirrored(g); m.At(geom.C(-2, 0, 0)) != 1 || m.At(geom.C(-3, 0, 0)) != 2 || g.Voxels[0] != 1 {
		t.Errorf("%v gave %v", g, m)
	}
}

func TestTwoSpecklesTakeTheirSharesApart(t *testing.T) {
	b := &box{0, 0, 0, 20, 20, 20}
	g := draw(t, Shape{Box: b, Fill: 1, Chance: 0.25}, Shape{Box: b, Fill: 2, Chance: 0.25})
	if first, second := count(g, 1), count(g, 2); first < 1350 || first > 1650 || second < 1850 || second > 2150 {
		t.Errorf("got %d and %d of 8000, want about 1500 and 2000", first, second)
	}
}

func TestBadShapeIsNamedWithItsCause(t *testing.T) {
	one := &box{0, 0, 0, 1, 1, 1}
	for want, bad := range map[string]Shape{
		"exactly one":       {Box: one, Ball: one},
		"holds no voxel":    {Box: &box{0, 0, 0, 4, 0, 4}},
		"NaN":               {Ball: &box{math.NaN()}},
		"within 4096":       {Front: []string{"."}, At: geom.C(math.MaxInt32, 0, 0)},
		"the most is 256":   {Box: &box{200, 0, 0, 201, 1, 1}, Fill: 1, Mirror: true},
		`row 2 has "x"`:     {Layers: [][]string{{".", "x"}}},
		"more than 256":     {Front: []string{strings.Repeat(".", 257)}},
		"has no characters": {Front: []string{}},
		"chance":            {Box: one, Chance: 2},
		"thickness":         {Line: one, Thickness: -1},
		"depth":             {Front: []string{"."}, Depth: 1 << 30},
	} {
		_, err := Draw([]Shape{{Box: one, Fill: 1}, bad})
		if e, ok := errors.AsType[*Error](err); !ok || e.Index != 1 || !strings.Contains(e.Message, want) {
			t.Errorf("got %v, want %q in shape 2", err, want)
		}
	}
}

func TestTooMuchWorkIsRefused(t *testing.T) {
	_, err := Draw(slices.Repeat([]Shape{{Ball: &box{0, 0, 0, 256, 256, 256}, Fill: 1}}, 1000))
	if e, ok := errors.AsType[*Error](err); !ok || e.Index != 4 {
		t.Errorf("got %v", err)
	}
}

func TestHashChangesWithEveryPieceOfAModel(t *testing.T) {
	seen := map[defs.Hash]int{}
	for i, change := range []func(*defs.Swatch, *defs.Part){
		func(*defs.Swatch, *defs.Part) {},
		func(s *defs.Swatch, _ *defs.Part) { s.Glow = 0.5 },
		func(s *defs.Swatch, _ *defs.Part) { s.Color.A = 9 },
		func(_ *defs.Swatch, p *defs.Part) { p.Name = "a" },
		func(_ *defs.Swatch, p *defs.Part) { p.Parent = "a" },
		func(_ *defs.Swatch, p *defs.Part) { p.Pivot.Y = 0.5 },
		func(_ *defs.Swatch, p *defs.Part) { p.Frames[0].Min.X = 1 },
		func(_ *defs.Swatch, p *defs.Part) { p.Frames[0].Voxels[0] = 2 },
	} {
		palette, parts := []defs.Swatch{{}}, []defs.Part{{Frames: []defs.Grid{{Size: geom.C(1, 1, 1), Voxels: []uint8{1}}}}}
		change(&palette[0], &parts[0])
		hash := HashModel(palette, parts)
		if other, clash := seen[hash]; clash {
			t.Errorf("changes %d and %d hash alike", other, i)
		}
		seen[hash] = i
	}
}
