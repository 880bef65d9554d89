package figure

import (
	"math"
	"slices"

	"emberbox/engine/core/geom"
)

const (
	aimCatchUp     = 12 // per second
	aimFadeSeconds = 0.25
)

// Aim turns a bone so that its +Z points at a place, which is in the model's voxels.
type Aim struct {
	Bone string
	At   geom.Vec3
}

// aimedBone outlasts its Aim, while the bone goes back to its animation.
type aimedBone struct {
	bone       int
	at         geom.Vec3
	yaw, pitch float64 // in the figure's frame
	weight     float64 // 0..1
	catchUp    float64 // the share of the way to at that it turns in this frame
	wanted     bool
}

// advanceAims takes the aims at once for a figure that has just come into sight.
func (a *Animator) advanceAims(body Body, fresh bool, dt float64) {
	if fresh {
		a.aims = nil
	}
	for i := range a.aims {
		a.aims[i].wanted, a.aims[i].catchUp = false, 1-math.Exp(-aimCatchUp*dt)
	}
	for _, aim := range body.Aims {
		b := body.Skeleton.boneNamed[aim.Bone]
		if b == whole || !aim.At.Finite() || a.gait == dead {
			continue
		}
		i, known := slices.BinarySearchFunc(a.aims, b, func(aimed aimedBone, b int) int { return aimed.bone - b })
		if !known {
			a.aims = slices.Insert(a.aims, i, aimedBone{bone: b, catchUp: 1})
		}
		aimed := &a.aims[i]
		aimed.at, aimed.wanted = aim.At, true
		if a.gait.seated() {
			aimed.at = aimed.at.Add(body.Skeleton.bones[body.Skeleton.hips].pivot)
		}
		if fresh {
			aimed.weight = 1
		}
	}
	for i := range a.aims {
		if aimed := &a.aims[i]; aimed.wanted {
			aimed.weight = min(aimed.weight+dt/aimFadeSeconds, 1)
		} else {
			aimed.weight -= dt / aimFadeSeconds
		}
	}
	a.aims = slices.DeleteFunc(a.aims, func(aimed aimedBone) bool { return !aimed.wanted && aimed.weight <= 0 })
}

// turn replaces a joint's heading and tilt, and leaves its roll to the animation. pivot is where the parent has it.
func (a *aimedBone) turn(j *joint, parent Transform, pivot geom.Vec3) {
	to := a.at.Sub(parent.Point(pivot))
	a.yaw += a.catchUp * geom.Turn(a.yaw, to.Yaw())
	a.pitch += a.catchUp * (to.Pitch() - a.pitch)
	a.catchUp = 0 // the same frame may be posed again

	local, share := parent.Rigid().localVector(geom.Direction(a.yaw, a.pitch)), Ease(a.weight)
	j[rotateY] += share * math.Remainder(local.Yaw()/geom.Degree-j[rotateY], 360)
	j[rotateX] += share * math.Remainder(-local.Pitch()/geom.Degree-j[rotateX], 360)
}
