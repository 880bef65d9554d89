package mesh

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

// The horizon is a square grid of HorizonCells a side, each HorizonStep metres across.
const (
	HorizonCells = 96
	HorizonStep  = 16
)

// HorizonVertex is a point of the distant land. X and Z are from the grid's centre.
type HorizonVertex struct {
	Position [3]float32
	Normal   [3]float32
	Depth    float32    // of the sea; negative on land
	Color    defs.Color // of the ground
}

// Horizon samples the natural land around a centre, coarsely, in rows of HorizonCells+1 along X.
// A world with no surface block has none.
func Horizon(world *voxel.World, registry *defs.Registry, centerX, centerZ int32) []HorizonVertex {
	terrain := &registry.World.Terrain
	if registry.BlockIDs[terrain.Surface] == defs.Air {
		return nil
	}
	const points = HorizonCells + 3 // with a border, for slopes
	offset := func(i int) int32 { return int32(i-1-HorizonCells/2) * HorizonStep }
	heights := make([]float64, points*points)
	for i := range heights {
		heights[i] = float64(world.Generator().Height(centerX+offset(i%points), centerZ+offset(i/points)))
	}
	land := newLandColors(registry, world.Flat())
	vertices := make([]HorizonVertex, 0, points*points)
	for z := 1; z < points-1; z++ {
		for x := 1; x < points-1; x++ {
			i := x + z*points
			normal := geom.V(heights[i-1]-heights[i+1], 2*HorizonStep, heights[i-points]-heights[i+points]).Unit()
			height := max(heights[i], land.seaLevel)
			vertices = append(vertices, HorizonVertex{
				Position: [3]float32{float32(offset(x)), float32(height), float32(offset(z))},
				Normal:   [3]float32{float32(normal.X), float32(normal.Y), float32(normal.Z)},
				Depth:    float32(land.seaLevel - heights[i]),
				Color:    land.at(heights[i], normal.Y),
			})
		}
	}
	return vertices
}

type landColors struct {
	surface, rock, snow defs.Color
	seaLevel, snowLine  float64
}

func newLandColors(registry *defs.Registry, flat bool) landColors {
	t, ids := &registry.World.Terrain, registry.BlockIDs
	color := func(id defs.ID) defs.Color {
		_, top := FarColors(registry.Blocks[ids[id]], registry)
		return top
	}
	l := landColors{color(t.Surface), color(t.Rock), color(t.Snow), voxel.MinY, voxel.MaxY}
	if !flat && ids[t.Water] != defs.Air {
		l.seaLevel = float64(t.SeaLevel)
	}
	if !flat && ids[t.Snow] != defs.Air {
		l.snowLine = float64(t.SnowLine)
	}
	return l
}

func (l *landColors) at(height, upright float64) defs.Color {
	const steep = 0.62
	switch {
	case upright < steep:
		return l.rock
	case height > l.snowLine:
		return l.snow
	}
	return l.surface
}
