package mesh

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/land"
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

// Horizon samples the natural land around a centre, coarsely, in rows of HorizonCells+1 along X. It gives the colour
// of the sea there too. A land with no surface block has no horizon.
func Horizon(world *voxel.World, registry *defs.Registry, centerX, centerZ int32) (vertices []HorizonVertex, sea defs.Color) {
	generator, colors := world.Generator(), TopColors(registry)
	here := generator.CoverAt(centerX, centerZ)
	if here.Surface == defs.Air {
		return nil, sea
	}
	const points = HorizonCells + 3 // with a border, for slopes
	offset := func(i int) int32 { return int32(i-1-HorizonCells/2) * HorizonStep }
	covers := make([]land.Cover, points*points)
	for i := range covers {
		covers[i] = generator.CoverAt(centerX+offset(i%points), centerZ+offset(i/points))
	}
	vertices = make([]HorizonVertex, 0, points*points)
	for z := 1; z < points-1; z++ {
		for x := 1; x < points-1; x++ {
			i := x + z*points
			normal := geom.V(float64(covers[i-1].Height-covers[i+1].Height), 2*HorizonStep, float64(covers[i-points].Height-covers[i+points].Height)).Unit()
			block, height, depth := farSurface(&covers[i], normal.Y)
			vertices = append(vertices, HorizonVertex{
				Position: [3]float32{float32(offset(x)), float32(height), float32(offset(z))},
				Normal:   [3]float32{float32(normal.X), float32(normal.Y), float32(normal.Z)},
				Depth:    float32(depth),
				Color:    colors(block),
			})
		}
	}
	return vertices, colors(here.Water)
}

// farSurface gives what a place is covered with, how high that is, and the depth of any open water, which is negative on land.
func farSurface(c *land.Cover, upright float64) (block defs.BlockID, height, depth int32) {
	const steep = 0.62
	seaLevel := c.SeaLevel
	if c.Water == defs.Air {
		seaLevel = voxel.MinY
	}
	switch block = c.Surface; {
	case c.Height < seaLevel && c.Ice != defs.Air:
		return c.Ice, seaLevel, 0
	case upright < steep:
		block = c.Cliff
	case c.Height > c.SnowLine && c.Snow != defs.Air:
		block = c.Snow
	}
	return block, max(c.Height, seaLevel), seaLevel - c.Height
}

// TopColors gives a function, for one goroutine, from a block to the colour of its top as seen from afar.
func TopColors(registry *defs.Registry) func(defs.BlockID) defs.Color {
	known := map[defs.BlockID]defs.Color{}
	return func(block defs.BlockID) defs.Color {
		color, found := known[block]
		if !found && int(block) < len(registry.Blocks) {
			_, color = FarColors(registry.Blocks[block], registry)
			known[block] = color
		}
		return color
	}
}
