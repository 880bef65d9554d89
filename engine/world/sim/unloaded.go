package sim

import (
	"cmp"
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
)

// In a world that is saved, entities far from everyone are unloaded: they leave the lists, and once saved, memory.
// Whatever asks for one loads it, so scripts cannot tell.
const (
	regionBits      = 6  // a region is 64 m square
	loadMargin      = 32 // beyond the processing range
	unloadMargin    = 192
	keepLoadedTicks = 60 * defs.TickRate // after loading, so that an entity which a script keeps asking for stays
	largestOverlap  = 8                  // how far a box can reach out of its entity's region
)

type region [2]int32

func regionOf(point geom.Vec3) region {
	cell := point.Cell()
	return region{cell.X >> regionBits, cell.Z >> regionBits}
}

// Unloaded is all that stays in memory of an unloaded entity.
type Unloaded struct {
	Handle   entity.Handle
	Def      defs.ID
	Owner    string
	Position geom.Vec3
	extras   int

	unsaved *Entity // until the archive has it
	save    int64
}

// Unloaded gives what stays of the entity.
func (e *Entity) Unloaded() *Unloaded {
	return &Unloaded{Handle: e.Handle, Def: e.Def, Owner: e.Owner, Position: e.Position, extras: e.countedExtras()}
}

// unloadedEntities indexes them by region.
type unloadedEntities struct {
	archive  func(entity.Handle) *Entity
	regions  map[region]map[entity.Handle]*Unloaded
	unsaved  []*Unloaded
	unsorted bool // World.all has newly loaded entities out of order
}

// UnloadedCount counts the entities that are unloaded.
func (w *World) UnloadedCount() (count int) {
	for _, unloaded := range w.unloaded.regions {
		count += len(unloaded)
	}
	return count
}

func (w *World) addUnloaded(s *Unloaded) {
	d, r := &w.unloaded, regionOf(s.Position)
	if d.regions[r] == nil {
		d.regions[r] = map[entity.Handle]*Unloaded{}
	}
	d.regions[r][s.Handle] = s
	w.slots[s.Handle.Index()].entity, w.slots[s.Handle.Index()].unloaded = nil, s
}

// unloadFar is part of making the save with the given number.
func (w *World) unloadFar(save int64) {
	var unloaded []*Entity
	w.all = slices.DeleteFunc(w.all, func(e *Entity) bool {
		if e.Gone || e.Player != nil || e.Lifetime > 0 || w.Tick < e.keepLoadedUntil || w.Near(e.Position, w.Config.ProcessingRange+unloadMargin) {
			return false
		}
		s := e.Unloaded()
		s.unsaved, s.save = e.stored(), save
		w.addUnloaded(s)
		w.unloaded.unsaved, unloaded = append(w.unloaded.unsaved, s), append(unloaded, e)
		return true
	})
	if len(unloaded) > 0 {
		w.Hooks.Release(unloaded)
		w.space.invalidate()
	}
}

// load gives nil if the archive cannot be read, and the entity stays unloaded.
func (w *World) load(s *Unloaded) *Entity {
	d, r, e := &w.unloaded, regionOf(s.Position), s.unsaved
	if e == nil {
		if e = d.archive(s.Handle); e == nil {
			return nil
		}
	}
	if delete(d.regions[r], s.Handle); len(d.regions[r]) == 0 {
		delete(d.regions, r)
	}
	w.slots[s.Handle.Index()].entity, w.slots[s.Handle.Index()].unloaded = e, nil
	w.all, d.unsorted, e.keepLoadedUntil = append(w.all, e), true, w.Tick+keepLoadedTicks
	e.extras, w.Work = s.extras, w.Work+loadWork
	w.bind(e)
	w.space.added(e)
	return e
}

func (w *World) loadIn(box geom.Box) {
	regions := w.unloaded.regions
	if len(regions) == 0 {
		return
	}
	box = box.Grown(largestOverlap)
	low, high := regionOf(box.Min), regionOf(box.Max)
	for x := low[0]; x <= high[0]; x++ {
		for z := low[1]; z <= high[1]; z++ {
			for _, s := range regions[region{x, z}] {
				w.load(s)
			}
		}
	}
}

func (w *World) loadNearPlayers() {
	around := func(point geom.Vec3) {
		w.loadIn(geom.Box{Min: point, Max: point}.Grown(w.Config.ProcessingRange + loadMargin))
	}
	if len(w.players) == 0 {
		around(w.SpawnPoint())
	}
	for _, player := range w.players {
		around(player.Position)
	}
	w.sortLoaded()
}

// LoadAll is like Entities, but first loads the entities of a definition, or all of them for "".
func (w *World) LoadAll(id defs.ID) []*Entity {
	w.loadWhere(func(u *Unloaded) bool { return id == "" || u.Def == id || w.Registry.Current("", u.Def) == id })
	return w.all
}

func (w *World) loadWhere(wanted func(*Unloaded) bool) {
	for _, region := range w.unloaded.regions {
		w.Work += int64(len(region))
		for _, u := range region {
			if wanted(u) {
				w.load(u)
			}
		}
	}
	w.sortLoaded()
}

func (w *World) sortLoaded() {
	if w.unloaded.unsorted {
		w.unloaded.unsorted = false
		slices.SortFunc(w.all, func(a, b *Entity) int { return cmp.Compare(a.Serial, b.Serial) })
	}
}
