//go:build cgo

package render

import (
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/scene"
)

func TestALampLightsNothingBeyondAClosedWallUntilItIsOpened(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	s.Hour = 0
	// The walls and the roof meet only by their edges.
	fillBlocks(s, "t:rock", geom.C(-3, 0, 0), geom.C(3, 3, 4))
	fillBlocks(s, "t:rock", geom.C(-2, 0, -1), geom.C(2, 3, 5))
	fillBlocks(s, "t:rock", geom.C(-2, 3, 0), geom.C(2, 4, 4))
	fillBlocks(s, defs.AirID, geom.C(-2, 0, 0), geom.C(2, 3, 4))
	s.Figures = []scene.Figure{standing(crate(rgb(0xffffff)), geom.V(4, 0, -2))}
	s.Camera.Position, s.Camera.Pitch = geom.V(0, 5, -7), -0.5
	leak := func(lamp geom.Vec3, reach float64) int {
		s.Lights = nil
		dark := shoot(r, s)
		s.Lights = []scene.Light{{Def: &defs.Light{Color: rgb(0xffffff), Range: reach, Intensity: 3}, Position: lamp}}
		return differing(capture(r, s), dark)
	}
	inside, inTheWall, outside := geom.V(0.5, 1.5, 1), geom.V(0.5, 1.5, -0.3), geom.V(0.5, 1.5, -2)
	if near, far, poking := leak(inside, 10), leak(inside, 64), leak(inTheWall, 10); near+far+poking != 0 {
		t.Errorf("outside, %d pixels are lit by a lamp, %d by a strong one and %d by one that pokes into the wall", near, far, poking)
	}
	s.Camera.Position, s.Camera.Pitch = geom.V(0, 1.5, 3.5), 0
	s.Camera.Yaw = 180 * geom.Degree
	if from, within := leak(outside, 10), leak(inside, 10); from != 0 || within < pictureWidth*pictureHeight*9/10 {
		t.Errorf("inside, %d pixels are lit from outside and %d from within", from, within)
	}
	s.Camera.Position, s.Camera.Yaw, s.Camera.Pitch = geom.V(0, 5, -7), 0, -0.5
	doorstep := geom.V(0.5, 0, -2.5)
	shut := seenAt(capture(r, s), s, doorstep)
	fillBlocks(s, defs.AirID, geom.C(0, 0, -1), geom.C(1, 2, 0))
	if opened := seenAt(capture(r, s), s, doorstep); opened.Y < 2*shut.Y {
		t.Errorf("the doorstep is %v, and %v through an open door", shut, opened)
	}
}
