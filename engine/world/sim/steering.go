package sim

import (
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/nav"
	"emberbox/engine/world/physics"
)

const (
	pathNodesPerTick = 300
	replanTicks      = 30
	nearEnough       = 0.5 // metres from a point that counts as being there
	maxRouteLength   = 256
	maxFailedPlans   = 3
)

// Route is a standing order to go to a point or to keep near an entity.
type Route struct {
	Goal     geom.Vec3     `save:"goal"`
	Follow   entity.Handle `save:"follow"`
	Distance float64       `save:"distance"` // near enough, from the creature's side to the goal or the other's side

	follower nav.Follower
	direct   bool // nothing is in the way, so no path is needed
	planning bool
	planned  geom.Vec3 // the goal of the last plan
	nextPlan int64
	failures int
	arrived  bool
}

// Path is the way that a creature means to go, for debugging.
func (r *Route) Path() []geom.Vec3 {
	if r.direct {
		return []geom.Vec3{r.Goal}
	}
	return r.follower.Path()
}

// Moving reports whether a creature is still on its way somewhere.
func (l *Life) Moving() bool {
	return l.Walk != (geom.Vec3{}) || l.Mind.Route != nil && !l.Mind.Route.arrived
}

// Walk sets a creature going in a direction until told otherwise.
func (w *World) Walk(e *Entity, direction geom.Vec3) {
	w.Halt(e)
	if e.Life.Walk = direction.Limit(1); e.Life.Seat != 0 && e.Life.Moving() {
		w.unseat(e)
	}
}

// Halt ends any walk or route.
func (w *World) Halt(e *Entity) {
	if e.Life.Walk = (geom.Vec3{}); e.Life.Mind.Route != nil {
		e.Life.Mind.Route = nil
		w.planner.Cancel(uint64(e.Handle))
	}
}

// MoveTo sends a creature to a point, around whatever is in the way.
func (w *World) MoveTo(e *Entity, goal geom.Vec3) { w.route(e, goal, 0, nearEnough) }

// Follow keeps a creature within a distance of another entity.
func (w *World) Follow(e, leader *Entity, distance float64) {
	w.route(e, leader.Position, leader.Handle, distance)
}

// route keeps the path so far, because scripts repeat their orders every tick.
func (w *World) route(e *Entity, goal geom.Vec3, leader entity.Handle, distance float64) {
	w.unseat(e)
	mind := &e.Life.Mind
	if mind.Route == nil {
		mind.Route = &Route{}
	}
	e.Life.Walk = geom.Vec3{}
	mind.Route.Goal, mind.Route.Follow, mind.Route.Distance = goal, leader, distance
}

// steer follows a creature's route, if it has one.
func (w *World) steer(e *Entity, intent *physics.Intent) {
	route := e.Life.Mind.Route
	if route == nil {
		return
	}
	def, margin := &e.creature.Movement, 0.0
	if route.Follow != 0 {
		leader := w.Entity(route.Follow)
		if leader == nil || !leader.Present() {
			w.Halt(e)
			return
		}
		route.Goal, margin = leader.Position, (leader.Size.X+e.Size.X)/2
		if def.Flying {
			route.Goal = leader.Center()
		}
	}
	to := route.Goal.Sub(e.Position)
	if !def.Flying && !def.Aquatic && to.Y > -e.Size.Y-1 && to.Y < e.Size.Y {
		to.Y = 0
	}
	if route.arrived = to.Len() <= route.Distance+margin; route.arrived || route.failures >= maxFailedPlans && route.Follow == 0 {
		if route.Follow == 0 {
			w.Halt(e)
		}
		return
	}
	ended := false
	if route.direct {
		intent.Move = to.Unit()
	} else {
		intent.Move, intent.Jump, ended = route.follower.Steer(&e.Body, def)
	}
	if w.Tick >= route.nextPlan && !route.planning &&
		(route.direct || ended || route.follower.Stuck() || route.planned.Dist(route.Goal) > 2) {
		route.planning = true
		w.replanning = append(w.replanning, e)
	}
}

// findPaths serves the routes that need a way, within a budget, while the solver runs.
func (w *World) findPaths() {
	terrain := w.Terrain.Own()
	for _, e := range w.replanning {
		route := e.Life.Mind.Route
		if route == nil || !e.Alive() {
			continue
		}
		def := &e.creature.Movement
		goal := e.Position.Add(route.Goal.Sub(e.Position).Limit(maxRouteLength))
		route.planned, route.nextPlan = route.Goal, w.Tick+replanTicks+int64(e.Handle.Index()%8)
		if route.direct = nav.Clear(terrain, w.blocked, e.Position, goal, def); route.direct {
			route.planning = false
		} else {
			w.planner.Request(uint64(e.Handle), e.Position, goal, def)
		}
	}
	w.replanning = emptied(w.replanning)
	w.planner.Work(terrain, w.blocked, pathNodesPerTick, w.pathFound)
}

func (w *World) takePath(key uint64, path []geom.Vec3, complete bool) {
	e := w.Entity(entity.Handle(key))
	if e == nil || e.Life.Mind.Route == nil {
		return
	}
	route := e.Life.Mind.Route
	if route.failures++; complete && !route.follower.Stuck() || len(path) > 0 && path[len(path)-1].Dist(e.Position) > 8 {
		route.failures = 0
	}
	route.planning = false
	route.nextPlan = w.Tick + int64(replanTicks*(1+min(route.failures, 4)))
	route.follower.Set(path)
}
