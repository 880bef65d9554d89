package voxel

import (
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/world/land"
)

// Land is all that the generator takes from definitions. A world stores it, so that it can keep its land while a mod
// that shaped it is broken, and can tell how the ground has moved when the land is changed.
type Land struct {
	Mods       []string          `save:"mods"`
	Terrain    defs.Terrain      `save:"terrain"`
	SpawnAt    [2]float64        `save:"spawn_at"`
	Structures []*defs.Structure `save:"structures"`
	Edition    int               `save:"edition"` // the latest that the world's definition asked for
	Noises     []*defs.Noise     `save:"noises"`
	Biomes     []*defs.Biome     `save:"biomes"`
	Landforms  []*defs.Landform  `save:"landforms"`
	Ores       []*defs.Ore       `save:"ores"`
	Realms     []*defs.Realm     `save:"realms"`
	Liquids    []defs.ID         `save:"liquids"`
	Passable   []defs.ID         `save:"passable"` // the blocks that are not solid
}

// LandOf shares the registry's definitions.
func LandOf(r *defs.Registry) *Land {
	l := &Land{
		Mods: r.LandMods, Terrain: r.World.Terrain, SpawnAt: r.World.SpawnAt, Edition: r.World.LandEdition,
		Structures: defs.Sorted[defs.Structure](r), Noises: defs.Sorted[defs.Noise](r), Biomes: defs.Sorted[defs.Biome](r),
		Landforms: defs.Sorted[defs.Landform](r), Ores: defs.Sorted[defs.Ore](r), Realms: defs.Sorted[defs.Realm](r),
	}
	for i, id := range r.BlockNames() {
		if r.Blocks[i].Liquid {
			l.Liquids = append(l.Liquids, id)
		}
		if !r.Blocks[i].Solid && id != defs.AirID {
			l.Passable = append(l.Passable, id)
		}
	}
	return l
}

// Impose gives a copy of a registry that grows this land, whatever its own definitions say.
func (l *Land) Impose(on *defs.Registry) *defs.Registry {
	r, world := on.Clone(), *on.World
	world.Terrain, world.SpawnAt, world.LandEdition = l.Terrain, l.SpawnAt, l.Edition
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
	for _, noise := range l.Noises {
		r.Add(noise.ID, noise)
	}
	replaceAll(r, l.Landforms, nil)
	replaceAll(r, l.Ores, nil)
	replaceAll(r, l.Biomes, func(b *defs.Biome) *defs.Ambience { return &b.Ambience })
	replaceAll(r, l.Realms, func(r *defs.Realm) *defs.Ambience { return &r.Ambience })
	for _, id := range l.Passable {
		if index := r.BlockIDs[id]; r.Blocks[index].Missing {
			placeholder := *r.Blocks[index]
			placeholder.Solid, placeholder.Liquid = false, slices.Contains(l.Liquids, id)
			r.Blocks[index] = &placeholder
		}
	}
	return r
}

// replaceAll puts stored definitions in the place of all of their kind. What is not stored comes from the one replaced.
func replaceAll[T any, P interface {
	*T
	defs.Definition
}](r *defs.Registry, stored []P, ambience func(P) *defs.Ambience) {
	own := defs.All[T](r)
	for id, def := range own {
		r.Remove(defs.KindOf(P(def)), id)
	}
	for _, def := range stored {
		kept, id := P(new(*def)), def.Base().ID
		*kept.Base() = defs.Meta{ID: id}
		if ambience != nil {
			*ambience(kept) = defs.Ambience{}
			if own[id] != nil {
				*ambience(kept) = *ambience(own[id])
			}
		}
		r.Add(id, kept)
	}
}

// SameLand reports whether two registries grow the same land in this world.
func (w *World) SameLand(a, b *defs.Registry) bool {
	return land.NewGenerator(a, w.seed, w.flat).Same(land.NewGenerator(b, w.seed, w.flat))
}
