package rigid

import "emberbox/engine/world/voxel"

// The limits of shapes, in metres.
const (
	MaxBoxes = 256
	MinSide  = 1.0 / 32
	MaxSide  = 64 // of all the boxes together
)

// The limits of motion.
const (
	MaxSpeed       = 120 // m/s
	MaxHeight      = voxel.MaxY + 640
	MinImpactSpeed = 0.5
)
