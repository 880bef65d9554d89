package pilot

import (
	"reflect"

	"emberbox/engine/core/display"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/figure"
	"emberbox/engine/view/scene"
)

// blend hides a change of a script's camera by adding the jump that it would cause, reversed, and fading that to
// nothing. So the mouse and the subject still move the view meanwhile.
type blend struct {
	script          *display.Camera
	shown, jump     scene.Camera
	passed, seconds float64
	moving          bool // it began during another, so it does not start from rest
}

// follow gives the camera to show. With cut, it is the wanted one at once.
func (b *blend) follow(wanted scene.Camera, script *display.Camera, cut bool, seconds float64) scene.Camera {
	if script != b.script && !reflect.DeepEqual(script, b.script) {
		b.moving, b.passed = b.passed < b.seconds, 0
		if script != nil {
			b.seconds = script.Blend
		} else {
			b.seconds = b.script.Blend
		}
		b.jump = scene.Camera{
			Position: b.shown.Position.Sub(wanted.Position),
			Yaw:      geom.Turn(wanted.Yaw, b.shown.Yaw), Pitch: b.shown.Pitch - wanted.Pitch, FOV: b.shown.FOV - wanted.FOV,
		}
	}
	if cut {
		b.seconds = 0
	}
	b.script, b.shown, b.passed = script, wanted, b.passed+seconds
	if b.passed < b.seconds {
		left := 1 - b.passed/b.seconds
		if b.moving {
			left *= left
		} else {
			left = figure.Ease(left)
		}
		b.shown.Position = wanted.Position.Add(b.jump.Position.Scale(left))
		b.shown.Yaw += b.jump.Yaw * left
		b.shown.Pitch = geom.Clamp(wanted.Pitch+b.jump.Pitch*left, -steepest, steepest)
		b.shown.FOV = max(wanted.FOV+b.jump.FOV*left, geom.Degree)
	}
	return b.shown
}
