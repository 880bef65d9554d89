package mesh

import (
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

const (
	coarseness = 3 // blocks to a voxel of a silhouette, along each axis
	// A coarse voxel is filled by this many blocks, so that a wall one block thick survives.
	coarseQuorum = coarseness * coarseness
)

// Silhouette is a rough mesh of a structure, in blocks, for seeing it from afar. What is too thin to survive below
// its bulk, such as a trunk, is kept as it is. Looks are those of the registry's blocks.
func (m *Mesher) Silhouette(structure *defs.Structure, registry *defs.Registry, blockLooks []Look) *Model {
	looks := make([]Look, 256)
	for i, id := range structure.Palette[:min(len(structure.Palette), len(looks)-1)] {
		if block := int(registry.BlockIDs[id]); block < len(blockLooks) && blockLooks[block].substance == opaque {
			looks[i+1] = blockLooks[block]
		}
	}
	fine := structure.Blocks
	coarse := coarsen(&fine, looks)
	m.vertices = m.vertices[:0]
	m.addGrid(&coarse, 0, looks)
	for i := range m.vertices {
		v := &m.vertices[i]
		v.X, v.Y, v.Z = v.X*coarseness+int16(fine.Min.X), v.Y*coarseness+int16(fine.Min.Y), v.Z*coarseness+int16(fine.Min.Z)
	}
	stalks := stalksOf(fine, &coarse)
	m.addGrid(&stalks, 0, looks)
	return &Model{Vertices: slices.Clone(m.vertices), Still: spanSince(0, m.vertices), Bounds: bounds(m.vertices)}
}

// stalksOf keeps the blocks of each layer that is lost from under something coarse, which would otherwise float.
func stalksOf(fine defs.Grid, coarse *defs.Grid) defs.Grid {
	layer := func(g *defs.Grid, y int32) []uint8 { return g.Voxels[y*g.Size.X*g.Size.Z:][:g.Size.X*g.Size.Z] }
	fine.Voxels = slices.Clone(fine.Voxels)
	carries := false
	for y := fine.Size.Y - 1; y >= 0; y-- {
		survives := slices.ContainsFunc(layer(coarse, y/coarseness), func(value uint8) bool { return value != 0 })
		if carries = carries || survives; survives || !carries {
			clear(layer(&fine, y))
		}
	}
	return fine
}

// coarsen gives each coarse voxel the commonest of its opaque blocks.
func coarsen(fine *defs.Grid, looks []Look) defs.Grid {
	cells := func(blocks int32) int32 { return (blocks + coarseness - 1) / coarseness }
	size := geom.C(cells(fine.Size.X), cells(fine.Size.Y), cells(fine.Size.Z))
	coarse := defs.Grid{Size: size, Voxels: make([]uint8, size.X*size.Y*size.Z)}
	for i := range coarse.Voxels {
		at := coarse.Cell(i)
		corner := fine.Min.Add(geom.C(at.X*coarseness, at.Y*coarseness, at.Z*coarseness))
		var votes [256]uint8
		var commonest, filled uint8
		for n := range int32(coarseness * coarseness * coarseness) {
			value := fine.At(corner.Add(geom.C(n%coarseness, n/coarseness%coarseness, n/coarseness/coarseness)))
			if looks[value].substance != opaque {
				continue
			}
			filled++
			if votes[value]++; votes[value] > votes[commonest] {
				commonest = value
			}
		}
		if filled >= coarseQuorum {
			coarse.Voxels[i] = commonest
		}
	}
	return coarse
}
