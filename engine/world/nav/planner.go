// Package nav finds paths through the blocks for bodies of any size, a few nodes a tick, and steers along them.
package nav

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

// MaxNodes is how many places a search visits before it settles for the nearest that it found.
const MaxNodes = 8192

const (
	quickNodes  = 384
	defaultDrop = 3
	deepestDrop = 32
)

// Planner serves requests in the order they came. A search that turns out long moves to a second queue, which
// shares the budget with the first, so that a few hopeless goals do not hold everyone up.
type Planner struct {
	requests    map[uint64]*request
	quick, slow lane
	drop        int32
}

type request struct {
	Key   uint64    `save:"key"`
	From  geom.Vec3 `save:"from"`
	To    geom.Vec3 `save:"to"`
	Begun bool      `save:"begun"`
	def   *defs.Movement
}

type lane struct {
	queue  []*request // one that is no longer in Planner.requests was cancelled
	search search
	limit  int
}

// NewPlanner has no requests. Until SetLaws, its paths drop at most three blocks.
func NewPlanner() *Planner {
	return &Planner{requests: map[uint64]*request{}, quick: lane{limit: quickNodes}, slow: lane{limit: MaxNodes}, drop: defaultDrop}
}

// SetLaws lets paths drop as far as a body can fall unhurt.
func (p *Planner) SetLaws(laws *defs.Physics) {
	p.drop = deepestDrop
	if laws.Gravity > 0 && laws.FallDamage > 0 {
		p.drop = int32(geom.Clamp(laws.SafeFallSpeed*laws.SafeFallSpeed/(2*laws.Gravity), 1, deepestDrop))
	}
}

// Request asks for a path between two positions of the feet. It replaces the key's earlier request, and keeps its
// place in the queue unless that search had begun.
func (p *Planner) Request(key uint64, from, to geom.Vec3, def *defs.Movement) {
	r := p.requests[key]
	if r == nil || r.Begun {
		r = new(request)
		p.requests[key] = r
		p.quick.queue = append(p.quick.queue, r)
	}
	*r = request{Key: key, From: from, To: to, def: def}
}

// Cancel forgets a key's request, if it has one.
func (p *Planner) Cancel(key uint64) { delete(p.requests, key) }

// Work visits about budget nodes; those of large bodies count for more. blocked reports whether a box overlaps a
// solid prop, and may be nil. done may keep the path and make new requests. A path that is not complete ends as near
// the goal as the search came, and is empty if that is the start.
func (p *Planner) Work(terrain *voxel.Reader, blocked func(geom.Box) bool, budget int, done func(key uint64, path []geom.Vec3, complete bool)) {
	land := land{terrain, blocked}
	budget -= p.serve(&p.slow, land, budget/2, done)
	budget -= p.serve(&p.quick, land, budget, done)
	p.serve(&p.slow, land, budget, done)
}

func (p *Planner) serve(l *lane, land land, budget int, done func(uint64, []geom.Vec3, bool)) (spent int) {
	s := &l.search
	s.land = land
	for len(l.queue) > 0 && spent < budget {
		r := l.queue[0]
		if p.requests[r.Key] != r {
			l.queue = l.queue[1:]
			continue
		}
		if !r.Begun {
			r.Begun = true
			s.begin(r, p.drop)
		}
		spent += s.effort
		exhausted := s.visited >= l.limit
		if !exhausted && s.visit() {
			continue
		}
		l.queue = l.queue[1:]
		if exhausted && l == &p.quick {
			r.Begun = false
			p.slow.queue = append(p.slow.queue, r)
			continue
		}
		delete(p.requests, r.Key)
		path := s.path()
		spent += len(path) * s.effort
		done(r.Key, s.finish(path), s.complete)
	}
	return spent
}
