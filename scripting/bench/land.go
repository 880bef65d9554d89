package bench

import (
	"errors"
	"fmt"
	"runtime"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/buried"
	"emberbox/engine/view/lighting"
	"emberbox/engine/view/mesh"
	"emberbox/engine/world/voxel"
	"emberbox/scripting/runtime/game"
)

// Land makes every block of a box of a new world on one thread: 400 by 160 by 400, from 112 below sea level.
func Land(config game.Config, _ int) (string, error) { return measureLand(config, 400) }

func measureLand(config game.Config, side int32) (string, error) {
	const corner, depth, height = 768, 112, 160
	g := game.Open(config)
	registry := g.Host.World.Registry
	if err := g.Close(); err != nil || g.Host.Failed() {
		return "", errors.Join(err, errors.New("a mod failed, so there are no figures"))
	}
	low := geom.C(corner, int32(registry.World.Terrain.SeaLevel)-depth, corner)
	from, to := voxel.ChunkOf(low), voxel.ChunkOf(low.Add(geom.C(side-1, height-1, side-1)))
	runtime.GC()

	began := cpuTime()
	world := voxel.NewWorld(registry, config.Seed, false)
	var chunks []*voxel.Chunk
	for x := from.X; x <= to.X; x++ {
		for z := from.Z; z <= to.Z; z++ {
			for y := from.Y; y <= to.Y; y++ {
				chunks = append(chunks, world.Chunk(voxel.ChunkPos{X: x, Y: y, Z: z}))
			}
		}
	}
	spent := milliseconds(cpuTime() - began)

	types := map[defs.BlockID]bool{}
	for _, chunk := range chunks {
		for _, block := range chunk.Types() {
			types[block] = true
		}
	}
	// Whole chunks overhang the box. Their cost counts, and their blocks do not.
	blocks := int(side) * int(side) * height
	return fmt.Sprintf("blocks=%d chunks=%d block_types=%d cpu_ms=%.0f cpu_ms_per_million=%.1f drawn_m2_per_cpu_s=%.0f",
		blocks, len(chunks), len(types), spent, spent*1e6/float64(blocks), drawingRate(registry, config.Seed, from, to)), nil
}

// drawingRate is the square metres of ground that one thread can grow, light and mesh in a second, as it does ahead of a traveller.
func drawingRate(registry *defs.Registry, seed int64, from, to voxel.ChunkPos) float64 {
	began := cpuTime()
	world := voxel.NewWorld(registry, seed, false)
	visible, looks, sources := buried.NewView(world), mesh.BlockLooks(registry.Blocks, registry), lighting.SourcesOf(world.Palette())
	mesher, spreader, area := &mesh.Mesher{}, &lighting.Spreader{}, 0.0
	for x := from.X; x <= to.X; x++ {
		for z := from.Z; z <= to.Z; z++ {
			shade := mesher.Shade(visible, x, z, looks)
			for pos := range (voxel.Column{x, z}).Chunks(1<<voxel.NumLayers - 1) {
				mesher.Chunk(visible, pos, looks, shade, spreader.Field(visible, pos, sources, nil), 0)
			}
			area += voxel.ChunkArea
		}
	}
	return area / max((cpuTime()-began).Seconds(), 1e-6)
}
