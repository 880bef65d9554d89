package mesh

import (
	"slices"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

func firstChunk(world *voxel.World, looks []Look) *Chunk {
	return new(Mesher).Chunk(world, voxel.ChunkPos{}, looks, nil, nil, 0)
}

func quadsOf(chunk *Chunk, block defs.BlockID) (quads [][]Vertex) {
	for quad := range slices.Chunk(chunk.Vertices, 4) {
		if quad[0].Color.R == uint8(block) {
			quads = append(quads, quad)
		}
	}
	return quads
}

func TestBoxesLoseTheFacesThatTheGroundAWallOrOtherBoxesHide(t *testing.T) {
	world, _, looks := flatWorld()
	build(world, stair, geom.C(4, 0, 4), geom.C(1, 1, 1))
	alone := firstChunk(world, looks)
	if len(alone.Vertices) != 4*10 || alone.Bounds != geom.C(4, 0, 4).Box() {
		t.Errorf("a stair on the ground has %d vertices, within %v", len(alone.Vertices), alone.Bounds)
	}
	tread := geom.Box{Min: geom.V(4, 0.5, 4).Scale(PerBlock), Max: geom.V(5, 0.5, 5).Scale(PerBlock)}
	if got := bounds(alone.Vertices[4*alone.Opaque[faceUp].First:][:4]); got != tread {
		t.Errorf("its tread is %v", got)
	}
	build(world, stair, geom.C(5, 0, 4), geom.C(1, 1, 1))
	build(world, clay, geom.C(4, 0, 3), geom.C(2, 1, 1))
	walled := firstChunk(world, looks)
	if got := len(quadsOf(walled, stair)); got != 2*6 || walled.Opaque[5].Count < 2*2+1 {
		t.Errorf("two stairs against a wall have %d quads, and %d look south", got, walled.Opaque[5].Count)
	}
}

func TestARoofOfBoxesLetsTheSkyThrough(t *testing.T) {
	world, _, looks := flatWorld()
	build(world, defs.Air, geom.C(4, -9, 4), geom.C(5, 9, 5))
	build(world, stair, geom.C(4, -1, 4), geom.C(5, 1, 5))
	if got := darknessOf(world, looks, geom.C(6, -9, 6)); got != 0 {
		t.Errorf("the darkness is %g", got)
	}
}

func TestAChunkOfTooManyBoxesDrawsTheRestAsOneEach(t *testing.T) {
	world, registry, _ := flatWorld()
	// Two can be seen, and the rest are inside the first.
	low := geom.Box{Min: geom.V(0.1, 0.1, 0.1), Max: geom.V(0.4, 0.4, 0.4)}
	registry.Blocks[stair].Boxes = append([]geom.Box{low, low.Moved(geom.V(0, 0.5, 0))}, slices.Repeat([]geom.Box{low.Grown(-0.1)}, 100)...)
	build(world, stair, geom.Cell{}, geom.C(side, 5, side))
	const detailed = maxChunkBoxes / maxBoxes
	if got := firstChunk(world, BlockLooks(registry.Blocks, registry)).Exposed; got != Faces*(side*5*side+detailed) {
		t.Errorf("%d faces", got)
	}
}
