package light

import (
	"math/rand/v2"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

// flood spreads light outward from each lamp, which is the rule as the manual gives it.
func flood(terrain *voxel.Reader, lamps []geom.Cell) map[geom.Cell]int {
	levels := map[geom.Cell]int{}
	for _, lamp := range lamps {
		levels[lamp] = terrain.Def(lamp).Light
	}
	for queue := lamps; len(queue) > 0; queue = queue[1:] {
		for facing := range defs.NumFacings {
			if next := queue[0].Add(facing.Step()); levels[next] < levels[queue[0]]-1 && !terrain.Is(next, voxel.Opaque) {
				levels[next], queue = levels[queue[0]]-1, append(queue, next)
			}
		}
	}
	return levels
}

func TestAskingAtACellAgreesWithFloodingFromTheLamps(t *testing.T) {
	registry := defs.NewRegistry()
	add := func(id defs.ID, solid bool, light int) defs.BlockID {
		return registry.AddBlock(&defs.Block{Thing: defs.Thing{Meta: defs.Meta{ID: id}}, Solid: solid, Light: light, Color: defs.Color{A: 255}})
	}
	rock, kinds := add("m:rock", true, 0), []defs.BlockID{add("m:lamp", true, 15), add("m:candle", false, 6)}
	for seed := range uint64(3) {
		random, world := rand.New(rand.NewPCG(seed, 1)), voxel.NewWorld(registry, 1, true)
		anyCell := func() geom.Cell { return geom.C(random.Int32N(24)-12, random.Int32N(12)+26, random.Int32N(24)-12) }
		for range 4000 {
			world.Set(anyCell(), rock)
		}
		var lamps []geom.Cell
		for i := range 6 {
			lamps = append(lamps, anyCell())
			world.Set(lamps[i], kinds[i%2])
		}
		var meter Meter
		levels := flood(world.Own(), lamps)
		for range 300 {
			if cell := anyCell(); meter.FromBlocks(world.Own(), cell) != levels[cell] {
				t.Fatalf("seed %d: %v has %d, want %d", seed, cell, meter.FromBlocks(world.Own(), cell), levels[cell])
			}
		}
	}
}
