// Package particle decides when particles are born and keeps their birth records. A shader does the rest, so no
// work here grows with the number that are alive.
package particle

import (
	"math"
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/scene"
)

// Births beyond these limits are dropped.
const (
	MaxLive    = 1 << 21 // particles alive at once
	maxBatches = 1 << 12 // each has a ring of its own, however few it holds
)

const (
	maxTrail    = 32 // metres in one frame; a source that moved further was teleported
	warmCohorts = 128
)

// System holds every living particle. The zero value is ready to use.
type System struct {
	scheduler Scheduler
	batches   []*Batch
	index     map[batchKey]*Batch
	live      int
	now       float64
	running   bool
}

type batchKey struct {
	emitter defs.ID
	region  geom.Vec3
	small   bool
}

// Batches lists those with living particles, oldest first.
func (s *System) Batches() []*Batch { return s.batches }

// Live counts the particles, including those that died during the last frame.
func (s *System) Live() int { return s.live }

// Update moves on to the scene's time and gives birth to what its sources and bursts owe.
// After a jump, only what the sources of the new moment would have made is left.
func (s *System) Update(sc *scene.Scene) {
	if sc.Jumped {
		s.Warm(sc)
	} else if !s.running || sc.Time < s.now-MaxCatchUp {
		*s = System{now: sc.Time, running: true}
	}
	// A clock that is corrected backward must not repeat its emissions.
	elapsed := max(sc.Time-s.now, 0)
	s.now = max(s.now, sc.Time)
	s.scheduler.Advance(elapsed)
	s.expire(sc.Registry)
	for i := range sc.Sources {
		source := &sc.Sources[i]
		s.emit(source, s.scheduler.Emissions(source.Def.Rate, source.Key), s.now, elapsed)
	}
	for _, burst := range sc.Bursts {
		source := scene.Source{Def: burst.Def, Position: burst.Position, Direction: burst.Direction}
		s.emit(&source, Emissions{Count: burst.Count}, s.now, 0)
	}
}

// Warm replaces all particles with those that the scene's sources would have if they had always stood where they are.
func (s *System) Warm(sc *scene.Scene) {
	*s = System{now: sc.Time, running: true}
	for cohort := warmCohorts; cohort > 0; cohort-- {
		for i := range sc.Sources {
			source := &sc.Sources[i]
			rate, step := source.Def.Rate, source.Def.Lifetime/warmCohorts
			if !(rate > 0) {
				continue
			}
			// Emissions are counted back from now, in step with the timer that the next frame will start.
			from := phase(source.Key) - float64(cohort)*step*rate
			to := phase(source.Key) - float64(cohort-1)*step*rate
			count := int(min(math.Floor(to)-math.Floor(from), MaxLive))
			emissions := Emissions{Count: count, Oldest: (to - math.Floor(from) - 1) / rate, Interval: 1 / rate}
			s.emit(source, emissions, s.now-float64(cohort-1)*step, 0)
		}
	}
}

func (s *System) expire(registry *defs.Registry) {
	s.live = 0
	s.batches = slices.DeleteFunc(s.batches, func(b *Batch) bool {
		if registry != nil && registry.Emitter(b.Def.ID) != nil {
			b.define(registry.Emitter(b.Def.ID))
		}
		b.expire(s.now)
		s.live += b.Live()
		if b.Live() == 0 {
			delete(s.index, batchKey{b.Def.ID, b.Region, b.small})
		}
		return b.Live() == 0
	})
}

// emit back-dates each birth to its emission, and to where the source then was in its travel of the last seconds.
func (s *System) emit(source *scene.Source, emissions Emissions, now, seconds float64) {
	if !source.Position.Finite() {
		return
	}
	key := batchKey{source.Def.ID, regionOf(source.Position), source.Small}
	batch := s.index[key]
	if batch != nil {
		batch.define(source.Def)
	}
	if overdue := emissions.Oldest - source.Def.Lifetime; overdue > 0 && emissions.Count > 0 {
		dead := math.Ceil(overdue / emissions.Interval)
		emissions.Count, emissions.Oldest = emissions.Count-int(dead), emissions.Oldest-dead*emissions.Interval
	}
	count := min(emissions.Count, MaxLive-s.live)
	if count <= 0 || batch == nil && len(s.batches) >= maxBatches {
		return
	}
	if batch == nil {
		batch = s.open(key, source.Def)
	}
	var back geom.Vec3 // the way to where the source was a second before
	if trail := source.Previous.Sub(source.Position); seconds > 0 && trail.LenSq() < maxTrail*maxTrail {
		back = trail.Scale(1 / seconds)
	}
	local, aim := source.Position.Sub(key.region), packDirection(source.Direction)
	start := source.Position.Add(back.Scale(seconds))
	batch.reserve(count, now, geom.Box{Min: start, Max: start}.Union(geom.Box{Min: source.Position, Max: source.Position}))
	for i := range count {
		age := emissions.Oldest - float64(i)*emissions.Interval
		batch.add(aim.at(local.Add(back.Scale(age)), now-age))
	}
	s.live += count
}

func (s *System) open(key batchKey, def *defs.Emitter) *Batch {
	// Numbers seed the particles, so starting from the clock keeps one burst from repeating the last.
	start := Ticks(s.now)*2654435761 + uint32(len(s.batches))<<24
	batch := &Batch{Region: key.region, small: key.small, first: start, uploaded: start, next: start}
	batch.define(def)
	if s.index == nil {
		s.index = map[batchKey]*Batch{}
	}
	s.index[key] = batch
	s.batches = append(s.batches, batch)
	return batch
}
