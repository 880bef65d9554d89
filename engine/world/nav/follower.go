package nav

import (
	"math"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/physics"
)

const (
	patience    = defs.TickRate // ticks without progress
	finalRadius = 0.15
	nudge       = 0.5
)

// Follower steers one body along a path. The zero value has arrived.
type Follower struct {
	Ahead   []geom.Vec3 `save:"path"`    // its points never change
	Nearest float64     `save:"nearest"` // to the next point, so far
	Idle    int         `save:"idle"`
}

// Set starts on a path, which it keeps but does not change.
func (f *Follower) Set(path []geom.Vec3) { *f = Follower{Ahead: path, Nearest: math.Inf(1)} }

// Stuck reports that the body has come no nearer for a second, so a new path is due.
func (f *Follower) Stuck() bool { return f.Idle >= patience }

// Steer gives this tick's Move and Jump. Call it once a tick.
func (f *Follower) Steer(body *physics.Body, def *defs.Movement) (move geom.Vec3, jump, arrived bool) {
	for len(f.Ahead) > 0 && f.reached(body, def) {
		f.Set(f.Ahead[1:])
	}
	if len(f.Ahead) == 0 {
		return geom.Vec3{}, false, true
	}
	to, speed := f.Ahead[0].Sub(body.Position), def.Speed
	if body.Swimming {
		speed = def.SwimSpeed
	}
	if body.Swimming && body.Velocity.Y < -speed {
		f.Nearest = math.Inf(1) // a plunge carries it past the point, and coming back up is progress
	}
	if distance := to.Len(); distance < f.Nearest-min(0.1, speed/20) {
		f.Nearest, f.Idle = distance, 0
	} else {
		f.Idle++
	}

	// Straight overhead is up a ladder.
	jump = !def.Flying && (body.Blocked && body.OnGround && to.Y > def.StepHeight || !body.InWater && to.Y >= 1 && to.Flat().Len() < nudge)
	// Near the right depth a swimmer is left to float.
	if !def.Flying && (!body.Swimming || !def.Aquatic && math.Abs(to.Y) < def.Size.Y/10) {
		to.Y = 0
	}
	// Caught on the edge of a door, a far point would give almost no pull to the side.
	if body.Blocked {
		to = geom.V(geom.Clamp(to.X, -nudge, nudge), geom.Clamp(to.Y, -nudge, nudge), geom.Clamp(to.Z, -nudge, nudge))
	}
	// Slow down in time to turn or stop at the point.
	distance := to.Len()
	allowed := min(math.Sqrt(def.Acceleration*distance), distance*defs.TickRate/2)
	if allowed < speed {
		return to.Unit().Scale(allowed / speed), jump, false
	}
	return to.Unit(), jump, false
}

func (f *Follower) reached(body *physics.Body, def *defs.Movement) bool {
	to, radius := f.Ahead[0].Sub(body.Position), finalRadius
	if len(f.Ahead) > 1 {
		radius = geom.Clamp(def.Size.X/2, 0.1, 0.4)
	}
	switch {
	case def.Flying || def.Aquatic && body.Swimming:
		return to.Len() <= radius
	case body.InWater:
		return to.Flat().Len() <= radius && math.Abs(to.Y) <= max(0.5, def.Size.Y*physics.FloatDepth/2)
	}
	// A point on a prop is at the next whole height above it.
	return to.Flat().Len() <= radius && to.Y > -0.5 && to.Y < 1
}
