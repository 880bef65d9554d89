package sim

import (
	"cmp"
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

// In a world that is saved, entities far from everyone go to sleep: they leave the lists, and once saved, memory.
// Whatever asks for one wakes it, so scripts cannot tell.
const (
	regionBits     = 6  // a region is 64 m square
	wakeMargin     = 32 // beyond the processing range
	sleepMargin    = 192
	wakefulTicks   = 60 * defs.TickRate // after waking, so that an entity which a script keeps asking for stays
	largestOverlap = 8                  // how far a box can reach out of its entity's region
)

type region [2]int32

func regionOf(point geom.Vec3) region {
	cell := point.Cell()
	return region{cell.X >> regionBits, cell.Z >> regionBits}
}

// Sleeper is all that stays in memory of a sleeping entity.
type Sleeper struct {
	Handle   Handle
	Def      defs.ID
	Owner    string
	Position geom.Vec3

	unsaved *Entity // until the archive has it
	save    int64
}

// dormitory holds the sleepers.
type dormitory struct {
	archive  func(Handle) *Entity
	regions  map[region]map[Handle]*Sleeper
	unsaved  []*Sleeper
	unsorted bool // World.all has woken entities out of order
}

// Sleeping counts the entities that are asleep.
func (w *World) Sleeping() (count int) {
	for _, sleepers := range w.dormitory.regions {
		count += len(sleepers)
	}
	return count
}

func (w *World) lodge(s *Sleeper) {
	d, r := &w.dormitory, regionOf(s.Position)
	if d.regions[r] == nil {
		d.regions[r] = map[Handle]*Sleeper{}
	}
	d.regions[r][s.Handle] = s
	w.slots[s.Handle.Index()].entity, w.slots[s.Handle.Index()].sleeper = nil, s
}

// sendToSleep is part of making the save with the given number.
func (w *World) sendToSleep(save int64) {
	var sleeping []*Entity
	w.all = slices.DeleteFunc(w.all, func(e *Entity) bool {
		if e.Gone || e.Player != nil || e.Lifetime > 0 || w.Tick < e.wakefulUntil || w.Near(e.Position, w.Config.ProcessingRange+sleepMargin) {
			return false
		}
		s := &Sleeper{Handle: e.Handle, Def: e.Def, Owner: e.Owner, Position: e.Position, unsaved: e.stored(), save: save}
		w.lodge(s)
		w.dormitory.unsaved, sleeping = append(w.dormitory.unsaved, s), append(sleeping, e)
		return true
	})
	if len(sleeping) > 0 {
		w.Hooks.Release(sleeping)
		w.space.stale = true
	}
}

// wake gives nil if the archive cannot be read, and the entity sleeps on.
func (w *World) wake(s *Sleeper) *Entity {
	d, r, e := &w.dormitory, regionOf(s.Position), s.unsaved
	if e == nil {
		if e = d.archive(s.Handle); e == nil {
			return nil
		}
	}
	if delete(d.regions[r], s.Handle); len(d.regions[r]) == 0 {
		delete(d.regions, r)
	}
	w.slots[s.Handle.Index()].entity, w.slots[s.Handle.Index()].sleeper = e, nil
	w.all, d.unsorted, e.wakefulUntil = append(w.all, e), true, w.Tick+wakefulTicks
	w.bind(e)
	w.space.added(e)
	return e
}

func (w *World) wakeIn(box geom.Box) {
	regions := w.dormitory.regions
	if len(regions) == 0 {
		return
	}
	box = box.Grown(largestOverlap)
	low, high := regionOf(box.Min), regionOf(box.Max)
	for x := low[0]; x <= high[0]; x++ {
		for z := low[1]; z <= high[1]; z++ {
			for _, s := range regions[region{x, z}] {
				w.wake(s)
			}
		}
	}
}

func (w *World) wakeNearPlayers() {
	around := func(point geom.Vec3) {
		w.wakeIn(geom.Box{Min: point, Max: point}.Grown(w.Config.ProcessingRange + wakeMargin))
	}
	if len(w.players) == 0 {
		around(w.SpawnPoint())
	}
	for _, player := range w.players {
		around(player.Position)
	}
	w.sortWoken()
}

// Every is like Entities, but first wakes the sleepers of a definition, or all of them for "".
func (w *World) Every(id defs.ID) []*Entity {
	for _, sleepers := range w.dormitory.regions {
		for _, s := range sleepers {
			if id == "" || s.Def == id || w.Registry.Current("", s.Def) == id {
				w.wake(s)
			}
		}
	}
	w.sortWoken()
	return w.all
}

func (w *World) sortWoken() {
	if w.dormitory.unsorted {
		w.dormitory.unsorted = false
		slices.SortFunc(w.all, func(a, b *Entity) int { return cmp.Compare(a.Serial, b.Serial) })
	}
}
