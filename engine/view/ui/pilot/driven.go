package pilot

import (
	"math"

	"emberbox/engine/core/geom"
)

const (
	aimCatchUp = 20 // per second
	// Anything closer would swing the camera right round the player's head.
	nearestRecordedAim = 2
)

// Cut has the next frame take the recorded aim at once, as when a loop begins again.
func (p *Pilot) Cut() { p.cut = true }

// skipQueue keeps track of which keys are down while no tick asks for them. What was only tapped does nothing.
func (p *Pilot) skipQueue() {
	for _, e := range p.queue {
		switch {
		case e.key == "":
			p.state.ReleaseAll()
		case e.down:
			p.state.Down(e.key)
		default:
			p.state.Up(e.key)
		}
		for _, action := range p.keys.Actions(e.key) {
			p.state.Consume(action)
		}
	}
	p.queue = nil
}

// followRecording turns the view and picks the slot as a driven player did, so that play can go on from there.
func (p *Pilot) followRecording(w World, seconds float64) {
	share := 1 - math.Exp(-aimCatchUp*seconds)
	if p.cut {
		share = 1
	}
	p.driven, p.cut = w.Driven != nil, false
	if !p.driven {
		return
	}
	p.skipQueue()
	p.Slot = int(w.Driven.Slot)
	yaw, pitch := w.Driven.Yaw, w.Driven.Pitch
	if p.boomOffset(&w.Actors[0]).X > 0 {
		yaw, pitch = p.overShoulder(w)
	}
	p.yaw = geom.Turn(0, p.yaw+share*geom.Turn(p.yaw, yaw))
	p.pitch = geom.Clamp(p.pitch+share*(pitch-p.pitch), -steepest, steepest)
}

// overShoulder undoes aimFrom: it gives the look that puts the crosshair on what the recorded eyes are aimed at.
func (p *Pilot) overShoulder(w World) (yaw, pitch float64) {
	self, direction := &w.Actors[0], geom.Direction(w.Driven.Yaw, w.Driven.Pitch)
	distance, _ := w.cast(geom.Ray{Origin: self.Eye(), Dir: direction, Length: farthestAim})
	offset := p.boomOffset(self).Scale(1 - p.rig.drawnIn)
	to := direction.Scale(max(distance, nearestRecordedAim*offset.X))
	// How far ahead of the camera's shoulder the point lies: over the ground, and then along the look.
	flat := math.Sqrt(max(to.Flat().LenSq()-offset.X*offset.X, offset.X*offset.X/4))
	ahead := math.Sqrt(max(flat*flat+to.Y*to.Y-offset.Y*offset.Y, 0))
	return w.Driven.Yaw + math.Atan2(offset.X, flat), math.Atan2(to.Y, flat) - math.Atan2(offset.Y, ahead)
}
