package mesh

import (
	"slices"

	"emberbox/engine/asset/shape"
	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

const (
	coarseness = 3 // blocks to a cell of a silhouette along each axis, unless that makes too many faces
	// silhouetteFaces is the most for a silhouette's bulk, and again for its stalks.
	silhouetteFaces = 1 << 15
)

// Silhouette is a rough mesh of a structure, in blocks, for seeing it from afar. What is too thin to survive below
// its bulk, such as a trunk, is kept as it is. Looks are those of the registry's blocks.
func (m *Mesher) Silhouette(structure *defs.Structure, registry *defs.Registry, blockLooks []Look) *Model {
	looks := make([]Look, 256)
	for i, id := range structure.Palette[:min(len(structure.Palette), len(looks)-1)] {
		block := int(registry.BlockIDs[id])
		if block < len(blockLooks) && (blockLooks[block].substance == opaque || blockLooks[block].substance == cutout) {
			looks[i+1] = blockLooks[block]
			looks[i+1].substance, looks[i+1].images = opaque, [3]uint16{}
		}
	}
	fits := func(grid *defs.Grid) bool { return shape.GridFaces(grid, silhouetteFaces) <= silhouetteFaces }
	// The quorum is what a wall one block thick has.
	bulk := coarsen(&structure.Blocks, looks, coarseness, coarseness*coarseness)
	for !fits(&bulk.Grid) {
		scale := 2 * bulk.scale
		bulk = coarsen(&structure.Blocks, looks, scale, int(scale*scale))
	}
	bulk.reach = geom.C(bulk.Size.X*bulk.scale, bulk.Size.Y*bulk.scale, bulk.Size.Z*bulk.scale)
	b := m.newModel(nil)
	b.addStill(bulk, 0, looks)
	if stalks := stalksOf(structure.Blocks, &bulk); fits(&stalks) {
		b.addStill(fullSize(stalks), 0, looks)
	}
	return b.finish()
}

// stalksOf keeps the blocks of each layer that is lost from under something coarse, which would otherwise float.
func stalksOf(fine defs.Grid, bulk *scaledGrid) defs.Grid {
	layer := func(g *defs.Grid, y int32) []uint8 { return g.Voxels[y*g.Size.X*g.Size.Z:][:g.Size.X*g.Size.Z] }
	fine.Voxels = slices.Clone(fine.Voxels)
	carries := false
	for y := fine.Size.Y - 1; y >= 0; y-- {
		survives := slices.ContainsFunc(layer(&bulk.Grid, y/bulk.scale), func(value uint8) bool { return value != 0 })
		if carries = carries || survives; survives || !carries {
			clear(layer(&fine, y))
		}
	}
	return fine
}
