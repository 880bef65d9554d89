package pilot

import (
	"math"

	"emberbox/engine/core/geom"
	"emberbox/engine/core/input"
	"emberbox/engine/view/scene"
	"emberbox/engine/world/voxel"
)

const (
	flightSpeed   = 9 // metres a second
	sprintFactor  = 3
	flightCatchUp = 10 // per second
	longestFlight = 0.4
	// From first person, the camera steps back this far, to show the player's figure.
	stepBack = 2.5
)

// freeCamera flies by itself while the player is driven.
type freeCamera struct {
	scene.Camera
	velocity geom.Vec3
	wanted   bool
	alone    bool // there is nobody to follow
	placed   bool
}

// Flying reports whether the camera has left the player.
func (p *Pilot) Flying() bool { return p.driven && (p.free.wanted || p.free.alone) }

// SetFlying frees the camera from a driven player, or gives it back. It comes back by itself with control.
func (p *Pilot) SetFlying(wanted bool) { p.free.wanted = wanted }

// fly moves the free camera on. It starts from the one that follows the player.
func (p *Pilot) fly(w World, following scene.Camera, seconds float64) {
	f, self := &p.free, &w.Actors[0]
	f.wanted, f.alone = f.wanted && p.driven, self.Key == 0
	was := f.placed
	f.placed = p.Flying()
	switch {
	case !f.placed:
		return
	case was:
	case f.alone:
		f.Camera, f.velocity = scene.Camera{Position: self.Position.Up(2 * usualHeight), Yaw: p.yaw, Pitch: -15 * geom.Degree}, geom.Vec3{}
	default:
		f.Camera, f.velocity = following, geom.Vec3{}
		if !p.ThirdPerson {
			f.Position = f.Position.Sub(geom.Direction(f.Yaw, 0).Scale(stepBack)).Up(stepBack / 4)
		}
	}
	right, _, ahead := axes(f.Camera)
	wish := ahead.Scale(p.axis(input.Forward, input.Back)).Add(right.Scale(p.axis(input.Right, input.Left))).Up(p.axis(input.Jump, input.Dive))
	speed := float64(flightSpeed)
	if p.state.Held(input.Sprint) {
		speed *= sprintFactor
	}
	seconds = min(seconds, longestFlight)
	f.velocity = f.velocity.Lerp(wish.Unit().Scale(speed), 1-math.Exp(-flightCatchUp*seconds))
	f.Position = f.Position.Add(f.velocity.Scale(seconds))
	f.Position.Y = geom.Clamp(f.Position.Y, voxel.MinY, 2*voxel.MaxY)
}
