package figure

import (
	"math"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
)

const (
	fadeSeconds        = 0.18
	abilityFadeSeconds = 0.08 // an attack must not be blurred
	headFollow         = 0.5
)

// Body is what an actor's definition adds to its state.
type Body struct {
	Skeleton *Skeleton
	Scale    float64 // metres a voxel
	Speed    float64 // of walking
	Vehicle  bool    // furniture that has gaits
	Riding   bool    // what it sits on is a creature
	Aims     []Aim
}

// Animator remembers one figure's animations from frame to frame. The zero value is ready.
type Animator struct {
	skeleton *Skeleton // nil before the first frame, and after a Skip
	begun    bool
	skipped  float64 // seconds, since the last frame

	gait           gait
	phase, airTime float64
	pose           string
	poseCount      uint8
	poseTime       float64
	abilityAt      float64
	holdTime       float64
	aims           []aimedBone // by bone

	// A change of layers is hidden by adding the jump that it would cause, reversed, and fading that to nothing.
	playing       layers
	joints, shown []joint
	jump          []joint
	faded, fade   float64
}

type layers struct {
	gait, hold, pose, ability *clip
	dead                      bool
}

// Pose advances by dt seconds and fills out. The skeleton may differ from that of the last call.
func (a *Animator) Pose(out *Pose, actor *entity.Actor, body Body, dt float64) {
	s := body.Skeleton
	fresh := s != a.skeleton
	if fresh {
		all := make([]joint, 3*len(s.bones))
		a.joints, a.shown, a.jump = all[:len(s.bones)], all[len(s.bones):][:len(s.bones)], all[2*len(s.bones):]
	}
	was := a.playing
	restarted := a.stack(actor, body, dt)
	if !fresh && (restarted || a.playing != was) {
		a.startFade(a.playing.ability != nil)
	}
	a.faded += dt
	left := 1 - Ease(a.faded/max(a.fade, 1e-3))
	for b := range a.joints {
		for n := range a.joints[b] {
			a.joints[b][n] += a.jump[b][n] * left
		}
	}
	copy(a.shown, a.joints)

	if s.head != whole && a.gait != dead {
		a.joints[s.head][rotateX] -= headFollow * actor.Pitch / geom.Degree
	}
	if len(body.Aims) > 0 || len(a.aims) > 0 {
		a.advanceAims(body, fresh, dt)
	}
	// The actor's position jumps to the seat at once, so the hips must too.
	out.set(s, a.joints, a.aims, a.gait.seated())
	a.skeleton, a.begun, a.skipped = s, true, 0
}

// PoseAt follows Pose. It fills out with the same frame, but with the ability at another AbilityMoment.
func (a *Animator) PoseAt(out *Pose, moment float64) {
	copy(a.joints, a.shown)
	if c := a.playing.ability; c != nil {
		var now, then joint
		for _, t := range c.tracks {
			if !a.overrides(a.skeleton, t.bone) {
				continue
			}
			// Adding the difference keeps whatever is still fading.
			t.sample(a.abilityAt, &now)
			t.sample(moment, &then)
			for n := range now {
				a.joints[t.bone][n] += then[n] - now[n]
			}
		}
	}
	out.set(a.skeleton, a.joints, a.aims, a.gait.seated())
}

// overrides reports whether an ability may move a bone.
func (a *Animator) overrides(s *Skeleton, bone int) bool {
	return !a.gait.seated() || !s.bones[bone].seated
}

func (a *Animator) applyAbility(s *Skeleton, at float64) {
	if a.playing.ability == nil {
		return
	}
	for _, t := range a.playing.ability.tracks {
		if a.overrides(s, t.bone) {
			t.sample(at, &a.joints[t.bone])
		}
	}
}

// Skip says that the next frame is of another moment, some seconds later or earlier. Nothing fades across the gap, and a
// gait goes on by that much, so that a figure which is rewound walks backward.
func (a *Animator) Skip(seconds float64) {
	a.skeleton, a.skipped = nil, a.skipped+seconds
}

// stack lays the layers over each other in a.joints, and reports whether one of them began again.
func (a *Animator) stack(actor *entity.Actor, body Body, dt float64) (restarted bool) {
	s := body.Skeleton
	clear(a.joints)
	gait, at := a.advanceGait(actor, body, dt)
	gait.apply(at, a.joints)
	a.playing = layers{gait: gait, dead: a.gait == dead}
	restarted = a.advancePose(actor, dt)
	if a.gait == dead {
		if gait == nil {
			a.joints[whole][rotateZ] = 90
			a.joints[whole][moveY] = -s.Bounds.Min.X / max(s.Bounds.Size().Y, 1)
		}
		return false
	}

	if c := s.first("hold"); c != nil && actor.Held != "" {
		a.holdTime += dt
		a.playing.hold = c
		c.apply(c.moment(a.holdTime), a.joints)
	} else {
		a.holdTime = 0
	}
	if c := s.first(a.pose); c != nil && (c.Loop || actor.Role != entity.Creature || c.cycles(a.poseTime) <= 1) {
		a.playing.pose = c
		c.apply(c.moment(a.poseTime), a.joints)
	}
	at = AbilityMoment(actor.Stage, actor.Progress)
	if ability := actor.Ability; ability != nil && actor.Stage != defs.Idle {
		a.playing.ability = s.first(actor.Animation, ability.Animation, string(ability.Kind), "attack")
		a.applyAbility(s, at)
		restarted = restarted || at < a.abilityAt-0.1
	}
	a.abilityAt = at
	return restarted
}

func (a *Animator) advancePose(actor *entity.Actor, dt float64) (restarted bool) {
	a.poseTime = max(0, a.poseTime+a.skipped)
	if actor.Pose != a.pose || actor.PoseCount != a.poseCount {
		a.pose, a.poseCount, a.poseTime, restarted = actor.Pose, actor.PoseCount, 0, true
		if a.skeleton == nil && (actor.Role == entity.Furniture || a.skipped < 0) {
			a.poseTime = 3600 // a door that comes into sight open does not swing open again, nor is an earlier pose struck anew
		}
	}
	a.poseTime += dt
	return restarted
}

func (a *Animator) startFade(quick bool) {
	a.faded, a.fade = 0, fadeSeconds
	if quick {
		a.fade = abilityFadeSeconds
	}
	for b := range a.jump {
		for n := range a.jump[b] {
			a.jump[b][n] = a.shown[b][n] - a.joints[b][n]
			if n <= rotateZ {
				a.jump[b][n] = math.Remainder(a.jump[b][n], 360) // a finished somersault must not unwind
			}
		}
	}
}

// moment is where a clip is, a time after it began.
func (c *clip) moment(seconds float64) float64 {
	at := c.cycles(seconds)
	if c.Loop {
		return at - math.Floor(at)
	}
	return min(at, 1)
}

// The moments of an ability's animation between which its action runs.
const ActionBegins, ActionEnds = 0.4, 0.6

// AbilityMoment is how far through its animation an ability is, from 0 to 1.
func AbilityMoment(stage defs.Stage, progress float64) float64 {
	progress = geom.Clamp(progress, 0, 1)
	switch stage {
	case defs.Buildup:
		return ActionBegins * progress
	case defs.Charging:
		return ActionBegins
	case defs.Action:
		return ActionBegins + (ActionEnds-ActionBegins)*progress
	case defs.Recover:
		return ActionEnds + (1-ActionEnds)*progress
	}
	return 0
}
