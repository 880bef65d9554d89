package game_test

import (
	"fmt"
	"hash/fnv"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/world/voxel"
)

// digestOf goes by the names of blocks.
func digestOf(world *voxel.World, registry *defs.Registry, columns []voxel.Column) string {
	var sum uint64
	var names []uint64
	for _, name := range registry.BlockNames() {
		hash := fnv.New64a()
		hash.Write([]byte(name))
		names = append(names, hash.Sum64())
	}
	for _, column := range columns {
		for pos := range column.Chunks(1<<voxel.NumLayers - 1) {
			chunk := world.Chunk(pos)
			if block, uniform := chunk.Uniform(); uniform {
				sum += names[block] * uint64(pos.X*7+pos.Y*131+pos.Z*1009) * voxel.ChunkVolume * voxel.ChunkVolume
				continue
			}
			within := uint64(0)
			for y := range voxel.ChunkSize {
				for i, block := range chunk.Plane(int32(y)) {
					within += names[block] * uint64(2*(y*voxel.ChunkArea+i)+1)
				}
			}
			sum += within * uint64(pos.X*7+pos.Y*131+pos.Z*1009)
		}
	}
	return fmt.Sprintf("%016x", sum)
}

const reshaped = `ember.block("peat", {}) ember.block("fern", { solid = false })
	ember.patch("base:world", { terrain = {
		height = 12, hill_height = 30, hill_size = 70, mountain_height = 140, sea_level = 6, snow_line = 40, soil_depth = 5, soil = "peat",
		plants = { ferns = { block = "fern", density = 0.1, patch_size = 9 } },
		sites = { tarn = { at = { 230, -180 }, radius = 8, blend = 12, height = -5 } },
	} })
	ember.structure("tower", { at = { -600, 140 }, level_radius = 9, shapes = { { box = { -2, -6, -3, 3, 30, 4 }, fill = "peat" } } })
	ember.structure("bog", { spacing = 24, paint_land = true, shapes = { { ball = { -9, -5, -4, 5, 5, 7 }, fill = "peat" } } })`

// The digests were taken with the generator of 0.1.0. Saves hold only edits, so they must never change.
func TestTheFirstEditionOfTheBaseGamesLandNeverChanges(t *testing.T) {
	// The valley, its mountains and some far places.
	columns := []voxel.Column{{-1, 0}, {0, 0}, {-1, 1}, {0, 2}, {3, 11}, {7, -6}, {-19, 4}, {40, 33}, {-90, -71}, {30000, -29000}}
	for mod, digests := range map[string]map[int64]string{
		"-- nothing": {1: "6547b7fb2c18e58a", 2: "954a734f33b67f66", -987654321: "e63b15f703b1d171"},
		reshaped:     {1: "6e60348c102c5012", 77: "2b97e0cf9c8c6aeb"},
	} {
		b := prepare(t, files{"m.lua": mod})
		b.config.Sources.ContentDir = "../../../content"
		b.open().healthy()
		registry := b.Host.World.Registry.Clone()
		registry.LandEdition = 1
		for seed, want := range digests {
			if got := digestOf(voxel.NewWorld(registry, seed, false), registry, columns); got != want {
				t.Errorf("seed %d with %.12q: got %s, want %s", seed, mod, got, want)
			}
		}
	}
}
