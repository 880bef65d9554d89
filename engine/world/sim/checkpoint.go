package sim

import (
	"cmp"
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

// Summary is all of a world that is neither an entity nor a chunk.
type Summary struct {
	Seed        int64            `save:"seed"`
	Flat        bool             `save:"flat"`
	Tick        int64            `save:"tick"`
	Hour        float64          `save:"hour"`
	Random      []byte           `save:"random"`
	Blocks      []defs.ID        `save:"blocks"`      // what each BlockID means
	Generations []uint32         `save:"generations"` // of each slot, so that no handle is ever given out twice
	Serial      uint64           `save:"serial"`
	Buildings   []PlacedBuilding `save:"buildings"`
}

// PlacedBuilding is a structure that has been given its entities.
type PlacedBuilding struct {
	Key    BuildingKey `save:"inline"`
	Origin geom.Cell   `save:"origin"`
}

// Checkpoint is one moment of a world, as far as it may differ from the checkpoint before. It shares nothing
// that the world will change.
type Checkpoint struct {
	Number   int64
	Summary  Summary
	Entities []*Entity // all that are loaded, and so perhaps changed
	Removed  []entity.Handle
	Edits    []voxel.ChunkEdits
	Land     *voxel.Land // nil unless it may have changed
}

// Archive is a saved world.
type Archive interface {
	Summary() Summary
	// Land is nil in a world of format 1, and in one that was never saved.
	Land() *voxel.Land
	// Contents lists the players, who are never unloaded, everyone else, and the edited chunks.
	Contents() (players []*Entity, unloaded []*Unloaded, edited []voxel.ChunkPos)
	// Entity and Edits give nil when they cannot be read. Edits is called from any goroutine.
	Entity(h entity.Handle) *Entity
	Edits(pos voxel.ChunkPos) voxel.Edits
}

// journal is what the next checkpoint must tell of.
type journal struct {
	number   int64
	removed  []entity.Handle
	edits    []voxel.ChunkEdits
	land     *voxel.Land      // at the last checkpoint
	versions map[int64]uint64 // of the terrain, at each checkpoint that is not yet archived
}

// Restore makes the saved world, with its land but with no definitions yet.
func Restore(config Config, archive Archive, hooks Hooks) *World {
	summary, land := archive.Summary(), archive.Land()
	registry := defs.RegistryAfter(summary.Blocks)
	if land != nil {
		registry = land.Impose(registry)
	}
	w := NewWorld(config, registry, hooks)
	w.Land = land
	players, unloaded, edited := archive.Contents()
	w.journal = &journal{versions: map[int64]uint64{}}
	w.unloaded = unloadedEntities{archive: archive.Entity, regions: map[region]map[entity.Handle]*Unloaded{}, unsorted: true}
	w.Terrain.UseArchive(archive.Edits, edited)
	w.Tick, w.Hour, w.serial = summary.Tick, summary.Hour, summary.Serial
	_ = w.source.UnmarshalBinary(summary.Random) // a world that was never saved keeps the state that its seed gave
	for _, building := range summary.Buildings {
		w.builder.placed[building.Key] = building.Origin
	}
	w.slots = make([]slot, len(summary.Generations))
	for _, s := range unloaded {
		w.addUnloaded(s)
		w.owned[s.Owner]++
		w.extras[s.Owner] += s.extras
	}
	for _, e := range players {
		w.slots[e.Handle.Index()].entity, w.all = e, append(w.all, e)
		w.bind(e)
	}
	for i, generation := range slices.Backward(summary.Generations) {
		if w.slots[i].generation = generation; w.slots[i].entity == nil && w.slots[i].unloaded == nil {
			w.free = append(w.free, uint32(i))
		}
	}
	w.space.invalidate()
	return w
}

// Checkpoint copies out a restored world, between two ticks.
func (w *World) Checkpoint() *Checkpoint {
	w.motion.solver.Collect()
	w.commitTerrain()
	w.sweep()
	j := w.journal
	j.number++
	j.versions[j.number] = w.Terrain.Version()
	c := &Checkpoint{Number: j.number, Summary: w.summary(), Removed: j.removed, Edits: j.edits}
	if w.Land != j.land {
		c.Land = w.Land
	}
	j.removed, j.edits, j.land = nil, nil, w.Land
	c.Entities = make([]*Entity, len(w.all))
	for i, e := range w.all {
		c.Entities[i] = e.stored()
	}
	w.unloadFar(j.number)
	return c
}

// Archived says that the archive now holds a checkpoint, and all before it, so what is far away can leave memory.
func (w *World) Archived(number int64) {
	w.unloaded.unsaved = slices.DeleteFunc(w.unloaded.unsaved, func(s *Unloaded) bool {
		if s.save <= number {
			s.unsaved = nil
		}
		return s.save <= number
	})
	for n, version := range w.journal.versions {
		if n == number {
			w.Terrain.Unload(version)
		}
		if n <= number {
			delete(w.journal.versions, n)
		}
	}
}

func (w *World) summary() Summary {
	s := Summary{
		Seed: w.Config.Seed, Flat: w.Config.Flat, Tick: w.Tick, Hour: w.Hour, Serial: w.serial,
		Blocks: w.Registry.BlockNames(), Generations: make([]uint32, len(w.slots)),
	}
	s.Random, _ = w.source.MarshalBinary() // cannot fail
	for i := range w.slots {
		s.Generations[i] = w.slots[i].generation
	}
	for key, origin := range w.builder.placed {
		s.Buildings = append(s.Buildings, PlacedBuilding{key, origin})
	}
	slices.SortFunc(s.Buildings, func(a, b PlacedBuilding) int {
		return cmp.Or(cmp.Compare(a.Key.Structure, b.Key.Structure), cmp.Compare(a.Key.X, b.Key.X), cmp.Compare(a.Key.Z, b.Key.Z))
	})
	return s
}
