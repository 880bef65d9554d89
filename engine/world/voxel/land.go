package voxel

import (
	"slices"

	"emberbox/engine/core/defs"
)

// Land is all that the generator takes from definitions. A world stores it, so that it can keep its land while a mod
// that shaped it is broken, and can tell how the ground has moved when the land is changed.
type Land struct {
	Mods       []string          `save:"mods"`
	Terrain    defs.Terrain      `save:"terrain"`
	SpawnAt    [2]float64        `save:"spawn_at"`
	Structures []*defs.Structure `save:"structures"`
	Liquids    []defs.ID         `save:"liquids"`
	Passable   []defs.ID         `save:"passable"` // the blocks that are not solid
}

// LandOf shares the registry's definitions.
func LandOf(r *defs.Registry) *Land {
	land := &Land{Mods: r.LandMods, Terrain: r.World.Terrain, SpawnAt: r.World.SpawnAt}
	for _, id := range r.IDs(defs.KindStructure) {
		land.Structures = append(land.Structures, r.Structure(id))
	}
	for i, id := range r.BlockNames() {
		if r.Blocks[i].Liquid {
			land.Liquids = append(land.Liquids, id)
		}
		if !r.Blocks[i].Solid && id != defs.AirID {
			land.Passable = append(land.Passable, id)
		}
	}
	return land
}

// Impose gives a copy of a registry that grows this land, whatever its own definitions say.
func (l *Land) Impose(on *defs.Registry) *defs.Registry {
	r, world := on.Clone(), *on.World
	world.Terrain, world.SpawnAt = l.Terrain, l.SpawnAt
	r.World, r.LandMods = &world, l.Mods
	for id, structure := range defs.All[defs.Structure](on) {
		unplaced := *structure
		unplaced.At, unplaced.Spacing = nil, 0
		r.Add(id, &unplaced)
	}
	for _, structure := range l.Structures {
		kept := *structure
		kept.Meta, kept.Spawns = defs.Meta{ID: structure.ID}, nil
		if own := on.Structure(kept.ID); own != nil {
			kept.Meta, kept.Spawns = own.Meta, own.Spawns
		}
		r.Add(kept.ID, &kept)
	}
	for _, id := range l.Passable {
		if index := r.BlockIDs[id]; r.Blocks[index].Missing {
			placeholder := *r.Blocks[index]
			placeholder.Solid, placeholder.Liquid = false, slices.Contains(l.Liquids, id)
			r.Blocks[index] = &placeholder
		}
	}
	return r
}

// SameLand reports whether two registries grow the same land in this world.
func (w *World) SameLand(a, b *defs.Registry) bool {
	return newGenerator(a, w.seed, w.flat).same(newGenerator(b, w.seed, w.flat))
}
