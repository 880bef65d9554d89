package pilot

import (
	"cmp"
	"math"

	"emberbox/engine/core/display"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/scene"
)

// shot is how a frame is to be seen, once a script has had its say.
type shot struct {
	display.Camera
	subject *entity.Actor // that the camera follows or watches: the player, unless a script names one in sight

	holdsYaw, holdsPitch bool // the mouse does not turn these
	// level says that the view is not one to aim along, so the player aims along the ground. If the mouse cannot turn
	// them either, they face the way that they last moved.
	level bool
}

func (p *Pilot) shotFor(w World) shot {
	s := shot{subject: &w.Actors[0]}
	if w.Camera == nil {
		return s
	}
	s.Camera = *w.Camera
	s.subject = cmp.Or(w.Actor(uint64(s.Subject)), s.subject)
	s.holdsYaw, s.holdsPitch = s.Yaw != nil || s.At != nil, s.Pitch != nil || s.At != nil
	s.level = s.At != nil || s.subject != &w.Actors[0] || (s.holdsYaw || s.holdsPitch) && p.wantsBoom(s)
	return s
}

// wantsBoom reports whether the camera hangs behind its subject.
func (p *Pilot) wantsBoom(s shot) bool {
	if s.Distance != nil {
		return *s.Distance > 0
	}
	return p.ThirdPerson || s.Subject != 0 && s.subject.Key != p.self
}

// look gives the angles of a view, which are the player's own wherever it holds none.
func (s shot) look(yaw, pitch float64) (float64, float64) {
	if s.Yaw != nil {
		yaw = *s.Yaw * geom.Degree
	}
	if s.Pitch != nil {
		pitch = geom.Clamp(*s.Pitch*geom.Degree, -steepest, steepest)
	}
	return yaw, pitch
}

// fixed is the view from At. head is the subject's.
func (s shot) fixed(head geom.Vec3) scene.Camera {
	to := head.Sub(*s.At)
	named := s.Subject != 0 && uint64(s.Subject) == s.subject.Key
	if !named && s.Toward != nil {
		to = s.Toward.Sub(*s.At)
	}
	camera := scene.Camera{Position: *s.At, Pitch: geom.Clamp(to.Pitch(), -steepest, steepest)}
	if to.Flat().LenSq() > 1e-6 {
		camera.Yaw = to.Yaw()
	}
	if !named && s.Toward == nil {
		camera.Yaw, camera.Pitch = s.look(camera.Yaw, camera.Pitch)
	}
	return camera
}

const (
	farthestLevelAim = 24
	steepestLevelAim = 55 * geom.Degree
)

// aimLevel aims along the player's heading. It tilts to the first thing there, or a wolf or a chest would be under the aim.
func (p *Pilot) aimLevel(w World) {
	eye, nearest := w.Actors[0].Eye(), math.Inf(1)
	p.aimYaw, p.aimPitch = p.yaw, 0
	for i := 1; i < len(w.Actors); i++ {
		actor := &w.Actors[i]
		if !alive(actor) && actor.Role != entity.Furniture {
			continue
		}
		box := boxOf(actor)
		middle := box.Center()
		ray := geom.Ray{Origin: geom.V(eye.X, middle.Y, eye.Z), Dir: geom.Direction(p.yaw, 0), Length: farthestLevelAim}
		if actor.Role == entity.Furniture {
			ray.Length = w.Registry.World.Reach
		}
		distance, hit := ray.Hits(box)
		if !hit || distance >= nearest || w.carries(actor) {
			continue
		}
		height := geom.Clamp(eye.Y, middle.Y-actor.Size.Y/4, middle.Y+actor.Size.Y/4)
		if pitch := math.Atan2(height-eye.Y, distance); math.Abs(pitch) < steepestLevelAim {
			nearest, p.aimPitch = distance, pitch
		}
	}
}
