package lighting

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

const (
	stone defs.BlockID = iota + 1
	pane
	redTorch
	blueLamp
)

func flatWorld() (*voxel.World, *defs.Registry) {
	r := defs.NewRegistry()
	for i, b := range []defs.Block{
		{Solid: true, Color: defs.Color{A: 255}},
		{Solid: true, Color: defs.Color{A: 100}},
		{Light: 15, LightColor: defs.Color{R: 255}},
		{Solid: true, Color: defs.Color{A: 255}, Light: 9, LightColor: defs.Color{B: 255}},
	} {
		b.ID = defs.ID(fmt.Sprint("t:", i))
		r.AddBlock(&b)
	}
	r.World.Terrain = defs.Terrain{Surface: "t:0", Soil: "t:0", Rock: "t:0"}
	return voxel.NewWorld(r, 1, true), r
}

func put(world *voxel.World, block defs.BlockID, cells ...geom.Cell) {
	for _, cell := range cells {
		world.Set(cell, block)
	}
	world.Commit()
}

// plainLevels spreads the light of some lamps the slow way.
func plainLevels(blocks *voxel.Reader, front []geom.Cell, level int) map[geom.Cell]int {
	levels := map[geom.Cell]int{}
	for _, lamp := range front {
		levels[lamp] = level
	}
	for ; len(front) > 0; front = front[1:] {
		for facing := range defs.NumFacings {
			next := front[0].Add(facing.Step())
			if levels[next] < levels[front[0]]-1 && !blocks.Is(next, voxel.Opaque) {
				levels[next], front = levels[front[0]]-1, append(front, next)
			}
		}
	}
	return levels
}

func TestLightLosesALevelWithEachStepAroundOpaqueBlocks(t *testing.T) {
	spreader := new(Spreader)
	for seed := range uint64(2) {
		world, _ := flatWorld()
		random := rand.New(rand.NewPCG(seed, 0))
		anywhere := func() geom.Cell { return geom.C(random.Int32N(60)-14, random.Int32N(46), random.Int32N(60)-14) }
		for range 50_000 * seed {
			world.Set(anywhere(), stone+defs.BlockID(random.IntN(5)/4))
		}
		red, blue := []geom.Cell{geom.C(-15, 9, 9), geom.C(46, 20, 20), geom.C(5, 46, 5), geom.C(9, 9, 46), geom.C(25, 25, -15)}, []geom.Cell{}
		for range 8 {
			red, blue = append(red, anywhere()), append(blue, anywhere())
		}
		put(world, redTorch, red...)
		put(world, blueLamp, blue...)
		field := spreader.Field(world, voxel.ChunkPos{}, SourcesOf(world.Palette()), nil)
		reds, blues := plainLevels(world.NewReader(), red, 15), plainLevels(world.NewReader(), blue, 9)
		for i := range int32(padded * planeSize) {
			cell := geom.C(i%padded-1, i/planeSize-1, i/padded%padded-1)
			if got, want := field.Cell(cell), (Color{uint8(17 * reds[cell]), 0, uint8(17 * blues[cell])}); got != want {
				t.Fatalf("seed %d: %v has %v, want %v", seed, cell, got, want)
			}
		}
	}
}

func TestAFieldIsKeptUntilALampOrAWallChanges(t *testing.T) {
	world, _ := flatWorld()
	spreader, sources := new(Spreader), SourcesOf(world.Palette())
	again := func(known *Field) *Field { return spreader.Field(world, voxel.ChunkPos{}, sources, known) }
	if again(nil) != nil {
		t.Error("land without lamps has a field")
	}
	put(world, redTorch, geom.C(5, 0, 5))
	first := again(nil)
	if put(world, pane, geom.C(6, 0, 5)); again(first) != first {
		t.Error("glass spreads the light again")
	}
	if put(world, stone, geom.C(6, 0, 5)); again(first).Digest() == first.Digest() {
		t.Error("stone changes nothing")
	}
	if got := first.At(geom.V(8, 0.2, 5.5)); got.Dist(geom.V(12.5/15, 0, 0)) > 1e-9 {
		t.Errorf("between two cells it is %v", got)
	}
}

func TestAColourPastTheLimitIsDrawnAsTheNearest(t *testing.T) {
	world, registry := flatWorld()
	for i := range uint8(maxHues) {
		registry.AddBlock(&defs.Block{Key: defs.ID(fmt.Sprint("t:green", i)), Light: 1, LightColor: defs.Color{G: 255 - i}})
	}
	pink := registry.AddBlock(&defs.Block{Key: "t:pink", Light: 15, LightColor: defs.Color{R: 255, B: 90}})
	world.SetRegistry(registry)
	put(world, pink, geom.Cell{})
	if got := new(Spreader).Field(world, voxel.ChunkPos{}, SourcesOf(world.Palette()), nil).Cell(geom.Cell{}); got != (Color{255, 0, 0}) {
		t.Errorf("pink is %v", got)
	}
}

func TestAPillarCastsASoftShadowAndTheGroundNone(t *testing.T) {
	world, _ := flatWorld()
	put(world, stone, geom.C(2, 0, 0), geom.C(2, 1, 0), geom.C(2, 2, 0))
	var sight Sight
	sight.Cast(geom.V(0.5, 0.5, 0.5), 8, world.Chunk, world.Palette())
	corners := func(cell geom.Cell) uint32 {
		at := cell.Sub(sight.Low)
		return sight.Cells[(int(at.Y)*sight.Side+int(at.Z))*sight.Side+int(at.X)]
	}
	open, behind, edge, buried := corners(geom.C(-6, 0, 3)), corners(geom.C(6, 0, 0))&15, corners(geom.C(6, 0, 2))&15, corners(geom.C(0, -3, 0))
	if open != 0xffffffff || behind > 5 || edge <= behind || edge == 15 || buried != 0 {
		t.Errorf("in the open %x, behind the pillar %d, at its shadow's edge %d, underground %x", open, behind, edge, buried)
	}
}
