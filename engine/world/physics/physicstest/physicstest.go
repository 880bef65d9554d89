// Package physicstest builds small worlds and bodies for tests of movement.
package physicstest

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

// The blocks of a Land.
const (
	Air defs.BlockID = iota
	Stone
	Water
	Ice
	Glass
)

// Land is level stone whose surface is y = 0.
type Land struct{ *voxel.World }

// NewLand has no edits.
func NewLand() Land {
	registry, opaque := defs.NewRegistry(), defs.Color{A: 255}
	add := func(id defs.ID, block defs.Block) {
		block.ID = id
		registry.AddBlock(&block)
	}
	add("test:stone", defs.Block{Solid: true, Friction: 1, Color: opaque})
	add("test:water", defs.Block{Liquid: true})
	add("test:ice", defs.Block{Solid: true, Friction: 0.05, Color: opaque})
	add("test:glass", defs.Block{Solid: true, Friction: 1})
	registry.World.Terrain = defs.Terrain{Surface: "test:stone", Soil: "test:stone", Rock: "test:stone"}
	return Land{voxel.NewWorld(registry, 1, true)}
}

// Fill sets and commits the space between two corners, so the second is just past the last block.
func (l Land) Fill(block defs.BlockID, x0, y0, z0, x1, y1, z1 int32) Land {
	for y := y0; y < y1; y++ {
		for z := z0; z < z1; z++ {
			for x := x0; x < x1; x++ {
				l.Set(geom.C(x, y, z), block)
			}
		}
	}
	l.Commit()
	return l
}

// Laws are ordinary laws of motion.
func Laws() *defs.Physics {
	return &defs.Physics{Gravity: 25, AirDrag: 0.1, WaterDrag: 3, SafeFallSpeed: 14, FallDamage: 5}
}

// Person walks at 4 m/s.
func Person() *defs.Movement { return Sized(0.6, 1.8) }

// Sized is a Person of another size.
func Sized(width, height float64) *defs.Movement {
	return &defs.Movement{
		Size: geom.V(width, height, width), Mass: 70, Speed: 4, SprintSpeed: 7, SwimSpeed: 3, Acceleration: 40,
		AirControl: 0.3, JumpHeight: 1.25, StepHeight: 1.05, Gravity: 1, Buoyancy: 1.01, Solid: true,
	}
}
