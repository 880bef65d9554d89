package entity

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

// Actor is an entity as a client sees it at one instant, before it is posed.
type Actor struct {
	Key        uint64
	Role       Role
	Def        defs.ID // may be missing from the registry, while its mod is
	Position   geom.Vec3
	Velocity   geom.Vec3
	Size       geom.Vec3 // of its box in the world
	Yaw, Pitch float64
	Alpha      float64 // under 1 near the edge of the processing range

	Gait Gait
	Held defs.ID
	// StackTint is that of the stack which it holds or, as a pickup, is. Zero is none.
	StackTint  defs.Color
	Worn       []Worn
	Appearance *Appearance // may be nil
	// Anchor is set while it rides or is attached. Position and Yaw then follow the parent's, as if its bones were at rest.
	Anchor *Anchor
	Loose  *Loose // of loose furniture, whose Position and Size are those of the upright box around it
	Cord   *Cord  // of a joint
	// Thrown is the velocity of the blow that killed it.
	Thrown geom.Vec3

	// The ability in use, while Stage is not Idle.
	Ability   *defs.Ability
	Animation string
	Stage     defs.Stage
	Progress  float64 // through the stage, 0..1

	// Pose is an animation that a script asked for. PoseCount changes when it is asked for again.
	Pose      string
	PoseCount uint8

	Attachments []defs.Attachment // beyond those of its definition, its held thing and its statuses
	Statuses    []defs.ID
	Flash       float64 // 0..1: red from a hit

	Health, MaxHealth float64
	Label             string // a player's name, or one that a script gave
}

// HipShare is how much of a sitter's height is below its position, which is that of its hips.
const HipShare = 0.4

// Eye is where a creature looks and aims from.
func Eye(position, size geom.Vec3, sitting bool) geom.Vec3 {
	height := (&defs.Movement{Size: size}).EyeHeight()
	if sitting {
		height -= HipShare * size.Y
	}
	return position.Up(height)
}

// Frame is where the actor's own points are in the world.
func (a *Actor) Frame() Frame {
	if a.Loose != nil {
		return a.Loose.Frame
	}
	return Upright(a.Position, a.Yaw)
}

// Hit gives the distance at which a ray meets the actor's box, or the boxes of a loose one.
func (a *Actor) Hit(ray geom.Ray) (distance float64, hit bool) {
	if distance, hit = ray.Hits(geom.Standing(a.Position, a.Size)); !hit || a.Loose == nil || len(a.Loose.Boxes) == 0 {
		return distance, hit
	}
	own := geom.Ray{Origin: a.Loose.Local(ray.Origin).Sub(a.Loose.Center), Dir: a.Loose.Rotation.Inverse().Rotate(ray.Dir), Length: ray.Length}
	hit = false
	for _, box := range a.Loose.Boxes {
		if along, meets := own.Hits(box); meets {
			own.Length, hit = along, true
		}
	}
	return own.Length, hit
}

// Eye is where the actor looks and aims from.
func (a *Actor) Eye() geom.Vec3 { return Eye(a.Position, a.Size, a.Gait == Sitting) }
