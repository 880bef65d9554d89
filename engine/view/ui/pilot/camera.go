package pilot

import (
	"math"

	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/scene"
	"emberbox/engine/world/voxel"
)

const (
	highestStep = 2.1 // a greater rise in one frame is a teleport
	stepCatchUp = 14  // per second, as the figure's
	boomCatchUp = 5   // per second, once a wall is out of the way
	lensRadius  = 0.2 // kept clear of walls
	usualHeight = 1.8
)

// shoulder is where the camera hangs from the eyes of a person of the usual height: to the right, up and back.
var shoulder = geom.V(0.85, 0.35, 4.2)

// rig is what the camera remembers between frames.
type rig struct {
	position geom.Vec3
	gait     entity.Gait
	sunk     float64 // how far the camera still lags below a step
	drawnIn  float64 // share of the boom lost to a wall
}

// head is where the player's eyes seem to be, which glides up a step that they took at once.
func (r *rig) head(self *entity.Actor, seconds float64) geom.Vec3 {
	switch moved := self.Position.Sub(r.position); {
	case moved.Len() > 2*highestStep || moved.Y > highestStep:
		r.sunk = 0
	case self.Gait == entity.Grounded && r.gait == entity.Grounded && moved.Y > 0:
		r.sunk = min(r.sunk+moved.Y, self.Size.Y*0.7)
	}
	r.position, r.gait = self.Position, self.Gait
	r.sunk *= math.Exp(-stepCatchUp * seconds)
	if self.Gait == entity.Sitting || self.Gait == entity.Dead {
		return self.Position.Up(self.Size.Y / 2)
	}
	return eyeOf(self).Up(-r.sunk)
}

// boom swings the camera out from the head. It is drawn in at once by a wall, and eases out again.
func (r *rig) boom(head geom.Vec3, camera scene.Camera, height float64, terrain *voxel.Reader, seconds float64) geom.Vec3 {
	right, up, ahead := axes(camera)
	reach := right.Scale(shoulder.X).Add(up.Scale(shoulder.Y)).Sub(ahead.Scale(shoulder.Z)).Scale(boomScale(height))
	lost := 0.0
	for _, side := range []geom.Vec3{{}, right, right.Scale(-1), up, up.Scale(-1)} {
		ray := geom.Between(head, head.Add(reach).Add(side.Scale(2*lensRadius)))
		ray.Length += lensRadius
		if hit, walled := terrain.Raycast(ray, voxel.Solid); walled {
			lost = max(lost, 1-max(hit.Distance-2*lensRadius, 0)/(ray.Length-2*lensRadius))
		}
	}
	r.drawnIn = max(lost, r.drawnIn*math.Exp(-boomCatchUp*seconds))
	return head.Add(reach.Scale(1 - r.drawnIn))
}

func boomScale(height float64) float64 { return max(height/usualHeight, 0.4) }

func axes(camera scene.Camera) (right, up, ahead geom.Vec3) {
	right, ahead = geom.Direction(camera.Yaw-math.Pi/2, 0), geom.Direction(camera.Yaw, camera.Pitch)
	return right, right.Cross(ahead), ahead
}

// Project gives where a point is seen, in screen heights to the right of the middle and below it.
func Project(camera scene.Camera, point geom.Vec3) (x, y float64, inFront bool) {
	right, up, ahead := axes(camera)
	to := point.Sub(camera.Position)
	depth := to.Dot(ahead)
	height := 2 * depth * math.Tan(camera.FOV/2)
	return to.Dot(right) / height, -to.Dot(up) / height, depth > 0.3
}
