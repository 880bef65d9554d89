package physics

import (
	"math"

	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

const (
	skidDrag    = 7    // per second: how firm ground slows a body that is faster than it can run
	glideDrag   = 3    // the same for a flyer
	skidBrake   = 2    // m/s² besides, so that a skid ends
	jumpMargin  = 0.02 // a ledge of exactly JumpHeight can be reached
	flopPace    = 0.2  // of an aquatic body on land
	wadePace    = 0.75
	swimControl = 0.4 // share of Acceleration left in water
	ladderSpeed = 3   // m/s, up or down
	ladderPace  = 0.6 // sideways
	settleRate  = 6   // per second: how quickly a floating body closes on FloatDepth
	settleBrake = 40  // m/s² at most, so that a blast still throws it out
)

// accelerate gives the velocity at the start of the step, impulse and jump included, and at its end.
func (m *mover) accelerate() (before, after geom.Vec3) {
	in := m.intent
	before = finite(m.Velocity)
	if in.Driven {
		before.X, before.Z = in.Drive.X, in.Drive.Z
	}
	before = finite(before.Add(in.Impulse)).Limit(MaxSpeed)
	switch {
	case m.Climbing && before.Y == 0:
		after = steer(before, in.Move.Flat(), m.def.SwimSpeed, in.Pace, m.def.Acceleration, skidDrag)
	case m.def.Flying:
		after = m.fly(before)
	case m.Swimming:
		after = m.swim(before)
	case m.near&voxel.Climbable != 0 && before.Y <= ladderSpeed && Climbs(m.terrain, toVec(m.at), m.def):
		after = m.climb(before)
		before.Y = after.Y
	default:
		before.Y = m.jump(before.Y)
		after = m.run(before)
	}
	if in.Driven {
		after.X, after.Z = before.X, before.Z
	}
	return finite(before).Limit(MaxSpeed), finite(after).Limit(MaxSpeed)
}

// steer turns a velocity toward the wish at a steady rate. Speed beyond the body's own is not the body's to
// cancel: it can be bent, but only drag takes it away.
func steer(velocity, move geom.Vec3, speed, pace, acceleration, drag float64) geom.Vec3 {
	wish := finite(move.Limit(1).Scale(speed * pace))
	if pace > 1 {
		speed *= pace
	}
	sq := velocity.LenSq()
	if sq <= speed*speed+gap {
		if change := wish.Sub(velocity); change.LenSq() > acceleration*dt*acceleration*dt {
			return velocity.Add(change.Limit(acceleration * dt))
		}
		return wish
	}
	sideways := wish.Sub(velocity.Scale(wish.Dot(velocity) / sq))
	left := math.Sqrt(sq)/(1+drag*dt) - skidBrake*min(drag, 1)*dt
	return velocity.Add(sideways.Limit(acceleration * dt)).Unit().Scale(max(left, speed))
}

func (m *mover) gravity() float64 { return m.laws.Gravity * m.def.Gravity }

func (m *mover) landSpeed() float64 {
	if m.intent.Sprint {
		return max(m.def.SprintSpeed, m.def.Speed)
	}
	return m.def.Speed
}

func (m *mover) jump(rising float64) float64 {
	if !m.intent.Jump || !m.OnGround && m.Coyote == 0 || m.def.JumpHeight <= 0 || m.gravity() <= 0 {
		return rising
	}
	m.Coyote = 0
	return max(rising, math.Sqrt(2*m.gravity()*(m.def.JumpHeight+jumpMargin)))
}

func (m *mover) run(v geom.Vec3) geom.Vec3 {
	speed, move, flat := m.landSpeed(), m.intent.Move.Flat(), v.Flat()
	switch {
	case m.def.Aquatic:
		speed *= flopPace
	case m.depth > m.def.Size.Y/4:
		speed *= wadePace
	}
	switch {
	case m.OnGround && v.Y <= 0:
		grip := gripUnder(m.terrain, toVec(m.at))
		flat = steer(flat, move, speed, m.intent.Pace, m.def.Acceleration*grip, skidDrag*grip)
	case move == geom.Vec3{} || m.intent.Pace == 0:
		flat = flat.Scale(1 / (1 + m.laws.AirDrag*dt))
	default:
		flat = steer(flat, move, speed, m.intent.Pace, m.def.Acceleration*m.def.AirControl, m.laws.AirDrag)
	}
	// Only a fall meets drag, or it would shorten jumps.
	if flat.Y = v.Y - m.gravity()*dt; flat.Y < 0 {
		flat.Y /= 1 + m.laws.AirDrag*dt
	}
	return flat
}

// climb goes up a ladder with a jump or by pushing against a wall, holds on with a dive, and else slides down.
func (m *mover) climb(v geom.Vec3) geom.Vec3 {
	in := m.intent
	next := steer(v.Flat(), in.Move.Flat(), m.def.Speed*ladderPace, in.Pace, m.def.Acceleration, skidDrag)
	switch {
	case in.Pace > 0 && (in.Jump || m.Blocked && in.Move.Flat() != geom.Vec3{}):
		next.Y = ladderSpeed
	case !in.Dive:
		next.Y = max(v.Y-m.gravity()*dt, -ladderSpeed)
	}
	return next
}

// heading is the wish of a body that can go up and down.
func (m *mover) heading() geom.Vec3 {
	move := m.intent.Move
	if m.intent.Jump {
		move.Y++
	}
	if m.intent.Dive {
		move.Y--
	}
	return move.Limit(1)
}

func (m *mover) fly(v geom.Vec3) geom.Vec3 {
	speed, drag := m.landSpeed(), glideDrag+m.laws.AirDrag
	if m.Swimming {
		speed, drag = m.def.SwimSpeed, glideDrag+m.laws.WaterDrag
	}
	return steer(v, m.heading(), speed, m.intent.Pace, m.def.Acceleration, drag)
}

func (m *mover) swim(v geom.Vec3) geom.Vec3 {
	def, move, drag := m.def, m.heading(), m.laws.WaterDrag
	control, line := def.Acceleration*swimControl, FloatDepth*def.Size.Y
	var next geom.Vec3
	switch {
	case def.Aquatic:
		next, line = steer(v, move, def.SwimSpeed, m.intent.Pace, def.Acceleration, drag), def.Size.Y
	case move.Y*m.intent.Pace != 0:
		next = steer(v, move, def.SwimSpeed, m.intent.Pace, control, drag)
	default:
		next = steer(v.Flat(), move, def.SwimSpeed, m.intent.Pace, control, drag)
		next.Y = (v.Y + (def.Buoyancy-1)*m.gravity()*dt) / (1 + drag*dt)
	}
	// Easing up to the waterline, where a spring would bob, lets a floating body come to rest.
	limit := (m.depth - line) * settleRate
	if math.Abs(limit) < 1e-3 {
		limit = 0
	}
	if next.Y > limit {
		next.Y = max(limit, min(next.Y, v.Y-settleBrake*dt))
	}
	return next
}
