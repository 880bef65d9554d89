package physics

import (
	"cmp"

	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

// Past this many, further lines are cast on the tick each time.
const maxSightLines = 1 << 16

// sightLine is an answer with all that it depends on, so a cached one is never stale, only useless.
type sightLine struct {
	keys    [2]uint64
	eyes    [2]geom.Vec3
	version uint64 // of the terrain; 0 when the eyes have moved since the cast
	clear   bool
	asked   int      // the frame in which it was last wanted
	actors  [2]int32 // where its keys were in the last frame
}

// sightCache belongs to the tick. Lines keep their places from one Submit to the next.
type sightCache struct {
	lines  []sightLine
	places map[[2]uint64]int
	frame  int
}

// Sight reports whether no opaque block lies between the eyes of a and b. It never waits for the workers.
// terrain is the owner's reader, or one that is up to date.
func (s *Solver) Sight(a, b uint64, eyeA, eyeB geom.Vec3, terrain *voxel.Reader) bool {
	keys, eyes := [2]uint64{a, b}, [2]geom.Vec3{eyeA, eyeB}
	if a > b {
		keys, eyes = [2]uint64{b, a}, [2]geom.Vec3{eyeB, eyeA}
	}
	line, version := s.sight.line(keys), s.terrain.Version()
	if line == nil || s.terrain.Drafts() > 0 {
		s.stats.SightMisses++
		return castSight(eyes, terrain)
	}
	if line.eyes == eyes && line.version == version {
		s.stats.SightHits++
	} else {
		s.stats.SightMisses++
		line.eyes, line.version, line.clear = eyes, version, castSight(eyes, terrain)
	}
	return line.clear
}

// castSight always casts from the same end, or a line that grazes an edge could be clear one way only.
func castSight(eyes [2]geom.Vec3, terrain *voxel.Reader) bool {
	from, to := eyes[0], eyes[1]
	if cmp.Or(cmp.Compare(from.X, to.X), cmp.Compare(from.Y, to.Y), cmp.Compare(from.Z, to.Z)) > 0 {
		from, to = to, from
	}
	ray := geom.Between(from, to)
	if !from.Finite() || !to.Finite() || ray.Length > MaxSight {
		return false
	}
	_, hidden := terrain.Raycast(ray, voxel.Opaque)
	return !hidden
}

// line finds or makes the line between two keys and marks it as wanted. It gives nil when the cache is full.
func (c *sightCache) line(keys [2]uint64) *sightLine {
	place, known := c.places[keys]
	if !known {
		if len(c.lines) >= maxSightLines {
			return nil
		}
		if c.places == nil {
			c.places = map[[2]uint64]int{}
		}
		place = len(c.lines)
		c.places[keys] = place
		c.lines = append(c.lines, sightLine{keys: keys})
	}
	c.lines[place].asked = c.frame
	return &c.lines[place]
}

// age begins a frame, and drops the lines that have gone unasked for too long.
func (c *sightCache) age(keep int) {
	c.frame++
	for i := len(c.lines) - 1; i >= 0; i-- {
		if c.frame-c.lines[i].asked > keep {
			gone, last := c.lines[i].keys, len(c.lines)-1
			c.lines[i] = c.lines[last]
			c.places[c.lines[i].keys] = i
			c.lines = c.lines[:last]
			delete(c.places, gone)
		}
	}
}

func (c *sightCache) adopt(refreshed []sightLine) {
	for i, line := range refreshed {
		line.asked = c.lines[i].asked
		c.lines[i] = line
	}
}

// sightRefresh is the workers' copy of the cache.
type sightRefresh struct {
	lines  []sightLine
	actors map[uint64]int32
}

// aim moves the ends of each line to where its actors now are. An end that is no actor stays where it was.
func (r *sightRefresh) aim(actors []Actor) {
	listed := false
	for i := range r.lines {
		line := &r.lines[i]
		for end, key := range line.keys {
			at := line.actors[end]
			if int(at) >= len(actors) || actors[at].Key != key {
				if !listed {
					r.list(actors)
					listed = true
				}
				var present bool
				if at, present = r.actors[key]; !present {
					continue
				}
				line.actors[end] = at
			}
			if eye := actors[at].Position.Up(actors[at].Def.EyeHeight()); eye != line.eyes[end] {
				line.eyes[end], line.version = eye, 0
			}
		}
	}
}

func (r *sightRefresh) list(actors []Actor) {
	if r.actors == nil {
		r.actors = map[uint64]int32{}
	}
	clear(r.actors)
	for i := range actors {
		r.actors[actors[i].Key] = int32(i)
	}
}

func (s *Solver) sightBatch(w *worker, from, to int) {
	version := s.terrain.Version()
	for i := from; i < to; i++ {
		if line := &s.refresh.lines[i]; line.version != version {
			line.version, line.clear = version, castSight(line.eyes, w.terrain)
		}
	}
}
