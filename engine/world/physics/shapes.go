package physics

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

// eachShape visits the collision boxes of the blocks that are not cubes, as far as they overlap a region. It stops at
// false, and then gives false.
func eachShape(terrain *voxel.Reader, region geom.Box, visit func(geom.Box) bool) bool {
	cells := spanOf(region)
	low, high := cells.corners()
	low.Y -= defs.MaxCollisionHeight - 1
	if terrain.TraitsNear(low, high)&voxel.Shaped == 0 {
		return true
	}
	for cell := range geom.Cells(low, high) {
		if !terrain.Is(cell, voxel.Shaped) {
			continue
		}
		for _, box := range terrain.Def(cell).Collision {
			if box = box.Moved(cell.Corner()); box.Overlaps(region) && !visit(box) {
				return false
			}
		}
	}
	return true
}

// OverlapsShape is Obstructed for the blocks that are not cubes.
func OverlapsShape(terrain *voxel.Reader, box geom.Box) bool {
	return !eachShape(terrain, box, func(geom.Box) bool { return false })
}

// Floor is the height of what a body would stand on, from feet at a whole height down to one block lower.
func Floor(terrain *voxel.Reader, feet, size geom.Vec3) float64 {
	under := geom.Standing(feet.Up(-1), geom.V(size.X, 1, size.Z))
	if cells := spanOf(under); cells.cubes(terrain) {
		return feet.Y
	}
	floor := under.Min.Y
	eachShape(terrain, under, func(box geom.Box) bool {
		floor = max(floor, min(box.Max.Y, feet.Y))
		return true
	})
	return floor
}

// Climbs reports whether a body that walks would hold on to a ladder at a point.
func Climbs(terrain *voxel.Reader, feet geom.Vec3, def *defs.Movement) bool {
	return def.JumpHeight > 0 && !def.Aquatic && terrain.Is(feet.Cell(), voxel.Climbable)
}
