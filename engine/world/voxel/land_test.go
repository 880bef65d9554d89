package voxel

import (
	"fmt"
	"hash/fnv"
	"slices"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

const (
	stone defs.BlockID = iota + 1
	dirt
	grass
	sand
	snow
	wood
	water
	fern
	glass
)

// testRegistry uses every feature of the generator.
func testRegistry() *defs.Registry {
	r := defs.NewRegistry()
	for _, id := range []defs.ID{"t:stone", "t:dirt", "t:grass", "t:sand", "t:snow", "t:wood", "t:water", "t:fern", "t:glass"} {
		block := &defs.Block{Solid: id != "t:water" && id != "t:fern", Liquid: id == "t:water"}
		if block.ID = id; id != "t:glass" {
			block.Color.A = 255
		}
		r.AddBlock(block)
	}
	r.World.Terrain = defs.Terrain{
		Height: 4, HillHeight: 9, HillSize: 60, MountainHeight: 90, MountainSize: 200, SnowLine: 25, SoilDepth: 3,
		Surface: "t:grass", Soil: "t:dirt", Rock: "t:stone", Shore: "t:sand", Snow: "t:snow", Water: "t:water",
		Plants: []defs.Plant{{Block: "t:fern", On: []defs.ID{"t:grass"}, Density: 0.2, PatchSize: 20}},
		Sites:  []defs.Site{{At: [2]float64{40, 10}, Radius: 8, Blend: 12, Height: -6}},
	}
	// A post with an arm toward +X, so that its turn shows.
	post := defs.Grid{Size: geom.C(3, 2, 1), Voxels: []uint8{1, 0, 0, 1, 1, 1}}
	r.Add("t:post", &defs.Structure{
		Meta: defs.Meta{ID: "t:post"}, Palette: []defs.ID{"t:wood"}, Blocks: post, Spacing: 9, Chance: 0.7, PatchSize: 50, On: []defs.ID{"t:grass"},
	})
	r.Add("t:shrine", &defs.Structure{
		Meta: defs.Meta{ID: "t:shrine"}, Palette: []defs.ID{"t:glass"}, Blocks: post, At: &[2]float64{-1, -20}, LevelRadius: 6,
	})
	return r
}

func fingerprint(w *World) (hash string, kinds int) {
	sum, seen := fnv.New64a(), map[defs.BlockID]bool{}
	var blocks [ChunkVolume]byte
	for _, at := range [][2]int32{{0, 0}, {1, 0}, {-1, -1}, {0, -1}, {4, -3}, {-6, 5}, {9, 9}, {-12, -2}, {31000, -31000}} {
		for y := int32(-1); y < 3; y++ {
			pos := ChunkPos{at[0], y, at[1]}
			chunk := w.Chunk(pos)
			for i := range blocks {
				if blocks[i] = byte(chunk.At(pos.Cell(uint16(i)))); i == 0 || blocks[i] != blocks[i-1] {
					seen[defs.BlockID(blocks[i])] = true
				}
			}
			sum.Write(blocks[:])
		}
	}
	return fmt.Sprintf("%016x", sum.Sum64()), len(seen)
}

// Saves hold only edits, so a change to this hash would change the land of every saved world.
func TestLandOfASeedNeverChanges(t *testing.T) {
	const want = "6760d559fccb8c24"
	registry := testRegistry()
	if got, kinds := fingerprint(NewWorld(registry, 7, false)); got != want || kinds != len(registry.Blocks) {
		t.Errorf("got %s from %d kinds of block, want %s from %d", got, kinds, want, len(registry.Blocks))
	}
	if other, _ := fingerprint(NewWorld(registry, 8, false)); other == want {
		t.Error("another seed gives the same land")
	}
}

func TestFlatWorldHasItsSurfaceAtZero(t *testing.T) {
	r := NewWorld(testRegistry(), 7, true).NewReader()
	for y, want := range map[int32]defs.BlockID{0: defs.Air, -1: grass, -4: dirt, -5: stone, MinY - 9: stone, MaxY + 9: defs.Air} {
		if got := r.Block(geom.C(40, y, 10)); got != want {
			t.Errorf("y %d: got block %d, want %d", y, got, want)
		}
	}
}

func TestSiteHoldsALake(t *testing.T) {
	r := NewWorld(testRegistry(), 7, false).NewReader()
	if bed, surface := r.Ground(40, 10, Solid), r.Ground(40, 10, Liquid); bed != -6 || surface != 0 || r.Block(geom.C(40, -7, 10)) != sand {
		t.Errorf("the bed is at %d and the surface at %d", bed, surface)
	}
}

func TestNothingGrowsOnASunkenFloor(t *testing.T) {
	for floor, want := range map[defs.ID]int{"t:stone": 0, "t:grass": 16} {
		// At 32 the floor and the plants lie in different chunks.
		for _, height := range []float64{4, 32} {
			r := testRegistry()
			r.World.Terrain = defs.Terrain{
				Height: height, Surface: "t:grass", Soil: "t:dirt", Rock: "t:stone", Plants: []defs.Plant{{Block: "t:fern", Density: 1}},
			}
			slab := defs.Grid{Min: geom.C(0, -1, 0), Size: geom.C(4, 1, 4), Voxels: slices.Repeat([]uint8{1}, 16)}
			r.Add("t:yard", &defs.Structure{Meta: defs.Meta{ID: "t:yard"}, Palette: []defs.ID{floor}, Blocks: slab, At: &[2]float64{}})
			land, ferns := NewWorld(r, 7, false).NewReader(), 0
			for i := range int32(16) {
				if land.Block(geom.C(i%4, int32(height), i/4)) == fern {
					ferns++
				}
			}
			if beside := land.Block(geom.C(4, int32(height), 0)); ferns != want || beside != fern {
				t.Errorf("%s at %v: %d ferns on it, and block %d beside it", floor, height, ferns, beside)
			}
		}
	}
}

func TestBuildingsAreWholeAcrossChunksAndTurnedAsTheySay(t *testing.T) {
	w := NewWorld(testRegistry(), 7, false)
	turns := map[int]bool{}
	for i := range int32(36) {
		for _, b := range w.Generator().Buildings(i%6-3, i/6-3) {
			turns[b.Turns] = true
			tip := b.Origin.Corner().Add(geom.V(2.5, 1.5, 0.5).Turned(float64(b.Turns) * 90 * geom.Degree)).Cell()
			if got := w.Own().Block(tip); got != map[defs.ID]defs.BlockID{"t:post": wood, "t:shrine": glass}[b.Structure] {
				t.Errorf("%s at %v, turned %d: its tip is block %d", b.Structure, b.Origin, b.Turns, got)
			}
		}
	}
	if len(turns) != 4 {
		t.Errorf("saw only the turns %v", turns)
	}
}
