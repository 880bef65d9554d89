//go:build cgo

package renderbench

import (
	"fmt"
	"time"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/platform/render"
	"emberbox/engine/view/buried"
	"emberbox/engine/view/lighting"
	"emberbox/engine/view/mesh"
	"emberbox/engine/view/scene"
	"emberbox/engine/world/voxel"
)

// Mesh shades and meshes the land around the spawn point on one thread, then looks at it from there. Only chunks that have
// faces are counted. Each saving is in triangles, out of those that the step before it left.
func Mesh(registry *defs.Registry, seed int64) (string, error) {
	return measureMeshes(registry, seed, 4)
}

// measureMeshes takes its radius in chunks.
func measureMeshes(registry *defs.Registry, seed int64, radius int32) (string, error) {
	world := voxel.NewWorld(registry, seed, false)
	eye := geom.V(registry.World.SpawnAt[0], 0, registry.World.SpawnAt[1])
	eye.Y = float64(world.NewReader().Ground(eye.Cell().X, eye.Cell().Z, voxel.Solid|voxel.Liquid)) + 2

	looks, mesher := mesh.BlockLooks(registry.Blocks, registry), &mesh.Mesher{}
	sources, spreader := lighting.SourcesOf(world.Palette()), &lighting.Spreader{}
	center, visible := voxel.ChunkOf(eye.Cell()), buried.NewView(world)
	var surface [][]voxel.ChunkPos // by column
	for x := center.X - radius; x < center.X+radius; x++ {
		for z := center.Z - radius; z < center.Z+radius; z++ {
			var column []voxel.ChunkPos
			for y := int32(voxel.MinY / voxel.ChunkSize); y < voxel.MaxY/voxel.ChunkSize; y++ {
				// This also generates the land, which is kept out of the timing.
				if pos := (voxel.ChunkPos{X: x, Y: y, Z: z}); mesher.Chunk(visible, pos, looks, nil, nil, 0).Exposed > 0 {
					column = append(column, pos)
				}
			}
			if column != nil {
				surface = append(surface, column)
			}
		}
	}
	var chunks, all, exposed, merged int
	start := time.Now()
	for _, column := range surface {
		shade := mesher.Shade(visible, column[0].X, column[0].Z, looks)
		chunks += len(column)
		for _, pos := range column {
			chunk := mesher.Chunk(visible, pos, looks, shade, spreader.Field(visible, pos, sources, nil), 0)
			all, exposed, merged = all+2*mesh.Faces*chunk.Blocks, exposed+2*chunk.Exposed, merged+len(chunk.Vertices)/2
		}
	}
	rate := float64(chunks) / max(time.Since(start).Seconds(), 1e-9)

	camera := scene.Camera{Position: eye, Yaw: registry.World.SpawnYaw * geom.Degree, FOV: 70 * geom.Degree}
	s := &scene.Scene{Registry: registry, Terrain: world, Camera: camera, Hour: 12}
	inRange, inFrustum, facing, err := countDrawn(s, float64(radius*voxel.ChunkSize))
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("chunks=%d chunks_per_s=%.0f triangles=%d hidden_saved=%d merge_saved=%d meshed=%d "+
		"in_range=%d frustum_saved=%d backface_saved=%d drawn=%d",
		chunks, rate, all, all-exposed, exposed-merged, merged,
		inRange, inRange-inFrustum, inFrustum-facing, facing), nil
}

// countDrawn gives the triangles of terrain that the renderer submits as each kind of culling is turned on.
func countDrawn(s *scene.Scene, distance float64) (inRange, inFrustum, facing int, err error) {
	r, err := openRig(frameWidth, frameHeight, render.Quality{ViewDistance: distance, Gamma: 1, Saturation: 1})
	if err != nil {
		return 0, 0, 0, err
	}
	defer r.close()
	r.Settle(s)
	count := func(culling render.Culling) int {
		r.SetCulling(culling)
		r.show(s)
		stats := r.Stats()
		return stats.Pass("terrain").Triangles + stats.Pass("distance").Triangles + stats.Pass("water").Triangles
	}
	inRange = count(render.Culling{HiddenFaces: true})
	inFrustum = count(render.Culling{HiddenFaces: true, Frustum: true})
	return inRange, inFrustum, count(render.FullCulling()), nil
}
