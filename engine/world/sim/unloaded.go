package sim

import (
	"cmp"
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/physics"
)

// Entities far from everyone are unloaded: they leave the lists, and once saved, memory. Whatever asks for one loads it,
// so scripts cannot tell.
const (
	regionBits       = 6  // a region is 64 m square
	loadMargin       = 32 // beyond the processing range
	unloadMargin     = 192
	unloadEveryTicks = 3 * defs.TickRate
	keepLoadedTicks  = 60 * defs.TickRate // after loading, so that an entity which a script keeps asking for stays
	largestOverlap   = 8                  // how far a box can reach out of its entity's region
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

	// stored is held until the archive has it, and again once the entity is loaded, for the snapshots that have it unloaded.
	stored *Entity
	save   int64 // the checkpoint that is to hold it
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

func (w *World) removeUnloaded(s *Unloaded) {
	regions, r := w.unloaded.regions, regionOf(s.Position)
	delete(regions[r], s.Handle)
	if len(regions[r]) == 0 {
		delete(regions, r)
	}
}

func (w *World) isUnloaded(s *Unloaded) bool {
	return s.Handle.Index() < len(w.slots) && w.slots[s.Handle.Index()].unloaded == s
}

// queueUnloaded has the next checkpoint hold an unloaded entity.
func (w *World) queueUnloaded(s *Unloaded) {
	if w.journal != nil {
		s.save, w.unloaded.unsaved = w.journal.number+1, append(w.unloaded.unsaved, s)
	}
}

// unloadFar goes by the tick alone, so that a world runs the same whether and whenever it is saved.
func (w *World) unloadFar() {
	if w.Tick%unloadEveryTicks != 0 {
		return
	}
	active := w.active // in the order of all; the solver's frame holds them
	shown := w.shownToPlayers()
	var unloaded []*Entity
	w.all = slices.DeleteFunc(w.all, func(e *Entity) bool {
		for len(active) > 0 && active[0].Serial < e.Serial {
			active = active[1:]
		}
		if len(active) > 0 && active[0] == e || shown[e.Handle] || !w.mayUnload(e) {
			return false
		}
		w.bodies.stale = w.bodies.stale || e.filed
		s := e.Unloaded()
		s.stored, unloaded = e.Stored(), append(unloaded, e)
		w.addUnloaded(s)
		w.queueUnloaded(s)
		return true
	})
	if len(unloaded) > 0 {
		w.Hooks.Release(unloaded)
	}
}

// shownToPlayers gives the subjects of screens. The server reads those between ticks, when nothing may be loaded.
func (w *World) shownToPlayers() map[entity.Handle]bool {
	shown := map[entity.Handle]bool{}
	for _, player := range w.players {
		shown[player.Player.container] = true
		for _, view := range w.Screens.Views(player.Handle) {
			shown[view.Subject] = true
		}
	}
	return shown
}

func (w *World) mayUnload(e *Entity) bool {
	planning := e.Life != nil && e.Life.Mind.Route != nil && e.Life.Mind.Route.Planning
	return e.Player == nil && e.Lifetime == 0 && !planning && w.Tick >= e.KeepLoadedUntil && !w.Near(e.Position, w.Config.ProcessingRange+unloadMargin)
}

// load gives nil if the archive cannot be read, and the entity stays unloaded.
func (w *World) load(s *Unloaded) *Entity {
	if s.stored == nil {
		s.stored = w.unloaded.archive(s.Handle)
	}
	if s.stored == nil {
		return nil
	}
	d, e := &w.unloaded, s.stored.Stored()
	w.removeUnloaded(s)
	w.discarded += entityBytes
	w.slots[s.Handle.Index()].entity, w.slots[s.Handle.Index()].unloaded = e, nil
	w.all, d.unsorted, e.KeepLoadedUntil = append(w.all, e), true, w.Tick+keepLoadedTicks
	e.extras, w.Work = s.extras, w.Work+loadWork
	if w.bind(e); e.Loose() {
		e.Resting = false // what it lay on may have gone meanwhile
	}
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

// Peek is like EntityOrRemoved, but of an unloaded entity it gives only a stand-in with its id, handle and position.
// What looks at the world without being recorded must load nothing.
func (w *World) Peek(h entity.Handle) *Entity {
	if !w.HasHandle(h) {
		return nil
	}
	if s := w.slots[h.Index()].unloaded; s != nil {
		return &Entity{Record: Record{Handle: h, Def: w.Registry.Current("", s.Def), Body: physics.Body{Position: s.Position}}}
	}
	return w.slots[h.Index()].entity
}
