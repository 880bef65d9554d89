package mesh

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

func build(world *voxel.World, block defs.BlockID, low, size geom.Cell) {
	for _, cell := range cellsOf(low, size) {
		world.Set(cell, block)
	}
	world.Commit()
}

func shadeOver(world *voxel.World, looks []Look, cell geom.Cell) *Shade {
	pos := voxel.ChunkOf(cell)
	return new(Mesher).Shade(world, pos.X, pos.Z, looks)
}

func darknessOf(world *voxel.World, looks []Look, cell geom.Cell) float64 {
	darkness, _ := shadeOver(world, looks, cell).Cell(cell)
	return darkness
}

func TestSkyLightFadesAlongATunnelAndDownANarrowShaft(t *testing.T) {
	world, _, looks := flatWorld()
	build(world, defs.Air, geom.C(22, -40, 5), geom.C(3, 40, 3))
	build(world, defs.Air, geom.C(25, -40, 6), geom.C(30, 2, 1))
	build(world, defs.Air, geom.C(-9, -30, -9), geom.C(2, 30, 2))
	for steps, want := range map[int32]float64{1: 0, 4: 0, 5: 0.1, 9: 0.5, 13: 0.9, 14: 1, 29: 1} {
		tunnel, shaft := darknessOf(world, looks, geom.C(24+steps, -40, 6)), darknessOf(world, looks, geom.C(-9, -steps, -9))
		if tunnel != want || shaft != want {
			t.Errorf("%d cells in, the tunnel has darkness %g and the shaft %g, want %g", steps, tunnel, shaft, want)
		}
	}
	shade := shadeOver(world, looks, geom.C(33, 0, 6))
	if between, _ := shade.At(geom.V(34, -40, 6.1)); math.Abs(between-0.55) > 1e-9 {
		t.Errorf("on the floor between two cells it is %g", between)
	}
	if _, ok := shade.At(geom.V(34, -39, 20)); ok {
		t.Error("solid rock has a darkness")
	}
}

func TestAWideCrownLeavesNoShadeButAClosedRoomIsDarkUntilItHasAWindow(t *testing.T) {
	world, _, looks := flatWorld()
	build(world, clay, geom.C(3, 6, 3), geom.C(26, 3, 26))
	if shadeOver(world, looks, geom.Cell{}) != nil {
		t.Error("the ground under the crown is shaded")
	}
	build(world, clay, geom.C(100, 0, 0), geom.C(6, 4, 6))
	build(world, defs.Air, geom.C(101, 0, 1), geom.C(4, 3, 4))
	closed := darknessOf(world, looks, geom.C(102, 1, 2))
	build(world, pane, geom.C(100, 1, 2), geom.C(1, 1, 1))
	if glazed := darknessOf(world, looks, geom.C(102, 1, 2)); closed != 1 || glazed != 0 {
		t.Errorf("darkness is %g, and %g with a window", closed, glazed)
	}
}

func TestNeighbouringColumnsAgreeOnTheShadeAtTheirBorder(t *testing.T) {
	var dim int
	for seed := range uint64(6) {
		random := rand.New(rand.NewPCG(seed, 0))
		world, _, looks := flatWorld()
		// A hall that is open only at one far side, so that light comes to the border by its longest way.
		build(world, clay, geom.C(32-17-int32(2*seed), 5, -40), geom.C(90, 1, 110))
		for range 30 {
			build(world, clay, geom.C(random.Int32N(60), 0, random.Int32N(32)), geom.C(1, 1+random.Int32N(3), 1))
		}
		mesher := new(Mesher)
		west, east := mesher.Shade(world, 0, 0, looks), mesher.Shade(world, 1, 0, looks)
		for _, cell := range cellsOf(geom.C(31, 0, -1), geom.C(2, 5, padded)) {
			a, _ := west.Cell(cell)
			if b, _ := east.Cell(cell); a != b {
				t.Fatalf("seed %d: %v has darkness %g and %g", seed, cell, a, b)
			}
			if a > 0 && a < 1 {
				dim++
			}
		}
	}
	if dim < 100 {
		t.Errorf("only %d cells were in the fading light", dim)
	}
}

func TestAFloorDarkensEvenlyAndIsOneQuadOnceItIsDark(t *testing.T) {
	world, _, looks := flatWorld()
	build(world, defs.Air, geom.C(-3, -10, 0), geom.C(3, 10, 3))
	build(world, defs.Air, geom.C(0, -10, 1), geom.C(30, 2, 1))
	chunk := new(Mesher).Chunk(world, voxel.ChunkPos{Y: -1}, looks, shadeOver(world, looks, geom.Cell{}), nil, 0)
	floor := chunk.Opaque[faceUp]
	var corners []int16
	for _, v := range inBlocks(chunk.Vertices[4*floor.First:][:4*floor.Count]) {
		if v.Y != 22 {
			continue
		}
		corners = append(corners, v.X)
		if want := min(max(6*int(v.X)-21, 0), cornerDarkest); int(v.Shading>>2) != want {
			t.Errorf("at x = %d the floor's darkness is %d, want %d", v.X, v.Shading>>2, want)
		}
	}
	if !slices.Contains(corners, 9) || slices.Contains(corners, 20) {
		t.Errorf("the floor has corners at %v", corners)
	}
}

func TestOpacityChangesOnlyWithOpaqueBlocks(t *testing.T) {
	world, _, looks := flatWorld()
	mesher := new(Mesher)
	build(world, clay, geom.C(3, 0, 3), geom.C(2, 2, 2))
	before := mesher.Opacity(world, 0, 0, looks)
	build(world, water, geom.C(8, 0, 8), geom.C(40, 2, 2))
	flooded := mesher.Opacity(world, 0, 0, looks)
	build(world, clay, geom.C(40, 90, -5), geom.C(1, 1, 1))
	if built := mesher.Opacity(world, 0, 0, looks); flooded != before || built == before {
		t.Errorf("it is %x, then %x with water and %x with clay next door", before, flooded, built)
	}
}
