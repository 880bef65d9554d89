package combat

import (
	"math"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

// Gap is the distance from the upright axis of one body to the surface of another, which is what a range measures.
// Counting to the surface is what lets a dagger reach a giant.
func Gap(from, to geom.Box) float64 {
	axis := from.Center()
	axis.Y = geom.Clamp(to.Center().Y, from.Min.Y, from.Max.Y)
	return axis.Dist(to.Nearest(axis))
}

// Faces reports whether a point lies within so many degrees to either side of a heading.
func Faces(from geom.Vec3, yaw float64, point geom.Vec3, angle float64) bool {
	to := point.Sub(from).Flat()
	return to.LenSq() < 1e-4 || math.Abs(geom.Turn(yaw, to.Yaw())) <= angle*geom.Degree
}

// Reaches reports whether a strike from one body hits another: within range and angle, and with no wall between.
func Reaches(strike *defs.Strike, from geom.Box, yaw float64, to geom.Box, terrain *voxel.Reader) bool {
	return Gap(from, to) <= strike.Range && Faces(from.Center(), yaw, to.Center(), strike.Angle) &&
		(Exposed(from.Center(), to, terrain) || Exposed(upper(from), to, terrain))
}

// Exposed reports whether a straight line free of solid blocks leads from a point to the middle or the head of a body.
func Exposed(from geom.Vec3, to geom.Box, terrain *voxel.Reader) bool {
	for _, point := range [...]geom.Vec3{to.Center(), upper(to)} {
		if _, walled := terrain.Raycast(geom.Between(from, point), voxel.Solid); !walled {
			return true
		}
	}
	return false
}

func upper(box geom.Box) geom.Vec3 { return box.Center().Up(box.Size().Y * 0.4) }

// Dodges reports whether a roll is under way, which attacks pass through.
func (f *Fighter) Dodges(loadout Loadout) bool {
	ability := f.Ability(loadout)
	return ability != nil && ability.Kind == defs.Roll && f.Stage <= defs.Action
}

// Blocked is the share of damage from a point that a raised guard stops.
func (f *Fighter) Blocked(loadout Loadout, position geom.Vec3, yaw float64, from geom.Vec3) float64 {
	ability := f.Ability(loadout)
	if ability == nil || ability.Kind != defs.Guard || f.Stage != defs.Action || !Faces(position, yaw, from, ability.Angle) {
		return 0
	}
	return ability.Armor
}
