package land

import (
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/land/expr"
)

const maxCachedColumns = 1024

// column is what the chunks above one another share.
type column struct {
	x0, z0          int32
	climate         *climate
	heights, lowest [chunkArea]int16 // of the ground, and of the lowest beside it
	tops            [chunkArea]defs.BlockID
	biomes          [chunkArea]uint8
	lattice         [latticeSide * latticeSide]int16 // the heights at its points
	nearSite        bool
	buildings       []Building

	lowestGround, highestGround int32
	bedrock                     int32 // below it the ground is all rock
	high                        int32 // from there up is only air
}

func (r *region) column(x0, z0 int32) *column {
	return r.columns.get([2]int32{x0, z0}, maxCachedColumns, func() *column { return r.survey(x0, z0) })
}

func (r *region) survey(x0, z0 int32) *column {
	const side = ChunkSize + 2
	s := takeScratch()
	defer s.release()
	c := &column{x0: x0, z0: z0, climate: r.climateAround(s, x0, z0), bedrock: MaxY}
	var heights [side * side]int16
	for first := 0; first < len(heights) && !r.flat; first += expr.MaxBatch {
		s.batch.count = 0
		for i := first; i < min(first+expr.MaxBatch, len(heights)); i++ {
			s.batch.add(x0+int32(i%side)-1, z0+int32(i/side)-1)
		}
		r.shapeGround(s, c.climate)
		for i, height := range s.batch.points().Ground {
			heights[first+i] = int16(height)
		}
	}
	for i := range int32(chunkArea) {
		x, z := i&chunkMask, i>>ChunkBits
		at := x + 1 + (z+1)*side
		height, lowest := heights[at], min(heights[at-1], heights[at+1], heights[at-side], heights[at+side])
		c.heights[i], c.lowest[i], c.biomes[i] = height, lowest, r.biomeAt(s, c.climate, x0+x, z0+z)
		biome := &r.biomes[c.biomes[i]]
		c.tops[i] = r.top(biome, x0+x, z0+z, int32(height), int32(lowest))
		c.bedrock = min(c.bedrock, int32(height)-1-biome.soilDepth-int32(len(biome.layers)))
	}
	for i := range c.lattice {
		c.lattice[i] = heights[1+i%latticeSide*latticeStep+(1+i/latticeSide*latticeStep)*side]
	}
	c.lowestGround, c.highestGround = int32(slices.Min(heights[:])), int32(slices.Max(c.heights[:]))
	c.nearSite = r.nearSite(x0+ChunkSize/2, z0+ChunkSize/2, ChunkSize)
	c.buildings = r.buildingsOver(s, x0, z0)
	c.high = r.ceiling(c)
	return c
}

func (r *recipe) ceiling(c *column) int32 {
	high := max(c.highestGround+1, r.seaLevel)
	for i := range r.landforms {
		if form := &r.landforms[i]; form.fill != nil && c.climate.hasAny(form.biomes) {
			high = max(high, form.high+2) // with what grows on it
		}
	}
	for _, b := range c.buildings {
		_, end := b.Bounds()
		high = max(high, end.Y)
	}
	return high
}

// place gives the x and z of one of the column's squares.
func (c *column) place(i int) (x, z int32) {
	return c.x0 + int32(i&chunkMask), c.z0 + int32(i>>ChunkBits)
}

// paved reports whether buildings have put something else in place of a block of the ground.
func (c *column) paved(ground geom.Cell, top defs.BlockID) bool {
	for _, b := range slices.Backward(c.buildings) {
		if block, drawn := b.at(ground); drawn {
			return block != top
		}
	}
	return false
}
