package mesh

import (
	"testing"

	"emberbox/engine/core/geom"
	"emberbox/engine/view/lighting"
	"emberbox/engine/world/voxel"
)

func TestAFloorIsLitSmoothlyAndMeshedAgainOnlyWhenLightReachesIt(t *testing.T) {
	world, _, looks := flatWorld()
	mesher, spreader, sources, pos := new(Mesher), new(lighting.Spreader), lighting.SourcesOf(world.Palette()), voxel.ChunkPos{Y: -1}
	again := func(known Digest) *Chunk {
		return mesher.Chunk(world, pos, looks, nil, spreader.Field(world, pos, sources, nil), known)
	}
	dark := again(0)
	build(world, torch, geom.C(37, 0, 9), geom.C(1, 1, 1))
	if dark.Lights != nil || again(dark.Digest) != nil {
		t.Error("a floor that no light reaches is lit")
	}
	build(world, torch, geom.C(33, 0, 9), geom.C(1, 1, 1))
	lit := again(dark.Digest)
	if lit == nil || len(lit.Lights) != len(lit.Vertices) {
		t.Fatal("a torch beyond the border leaves the floor dark")
	}
	// Each is the mean of four cells, where a level is 17.
	want, found := map[geom.Vec3]uint8{geom.V(32, 32, 9): 17 * 3, geom.V(31, 32, 9): 17 * 2, geom.V(30, 32, 10): 17}, 0
	for i, v := range inBlocks(lit.Vertices) {
		if red, listed := want[v.position()]; listed {
			if found++; lit.Lights[i][0] != red || lit.Lights[i][2] != 0 {
				t.Errorf("%v has light %v, want red %d", v.position(), lit.Lights[i], red)
			}
		}
	}
	if found < len(want) {
		t.Errorf("only %d vertices are there", found)
	}
}
