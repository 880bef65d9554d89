package protocol

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/world/voxel"
)

// About two seconds for one chunk: far more than any land that can be played on.
const maxChunkWork = 4e8

// LandIsPlayable reports whether a chunk takes at most about a tenth of a second to generate, which is well within
// what a client accepts.
func LandIsPlayable(r *defs.Registry) bool { return chunkWork(r) <= maxChunkWork/20 }

// chunkWork estimates the steps that the generator takes for one chunk, at worst.
func chunkWork(r *defs.Registry) float64 {
	const side = voxel.ChunkSize
	sites := len(r.World.Terrain.Sites)
	for _, s := range defs.All[defs.Structure](r) {
		if s.At != nil {
			sites++
		}
	}
	height := float64(100 + sites)
	work := height * (side*side + float64(sites))
	for _, s := range defs.All[defs.Structure](r) {
		low, high := s.Blocks.Min, s.Blocks.Min.Add(s.Blocks.Size)
		width := 2 * float64(max(-low.X, -low.Z, high.X, high.Z, 0)+1)
		stamp := min(width, side) * min(width, side) * float64(min(s.Blocks.Size.Y, side))
		if s.At != nil {
			work += stamp
		} else if s.Spacing > 0 {
			squares := (side+width)/float64(s.Spacing) + 2
			work += squares * squares * (5*height + stamp)
		}
	}
	return work
}
