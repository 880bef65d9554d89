package land

import (
	"cmp"
	"math"
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/land/noise"
)

// MaxOreSize keeps a lump or a vein within the chunks beside the one that it starts in.
const MaxOreSize = 64

const (
	// Up to this density, picking places is quicker than asking of each block, and seldom picks one twice.
	sparseOre = 0.1

	lumpReach     = 3
	stratumSway   = 5 // blocks up and down
	stratumLength = 70
)

type ore struct {
	seed      uint64
	biomes    biomeSet
	block     defs.BlockID
	replaces  []defs.BlockID
	low, high int32 // both included
	density   float64
	shape     defs.OreShape
	size      int
}

func (b builder) ore(def *defs.Ore, biomes biomeSet) ore {
	o := ore{
		seed: b.salted(def.ID), biomes: biomes, block: b.block(def.Block), replaces: b.blocks(def.Replaces),
		low: int32(math.Ceil(def.Y.Min)), high: int32(math.Floor(def.Y.Max)), density: def.Density, shape: def.Shape, size: max(def.Size, 1),
	}
	if len(o.replaces) == 0 {
		o.replaces = []defs.BlockID{b.rock}
	}
	o.replaces = slices.DeleteFunc(o.replaces, func(block defs.BlockID) bool { return block == defs.Air })
	return o
}

func (g *growth) layOre(o *ore) {
	low, high := max(o.low, g.y0), min(o.high, g.y0+chunkMask)
	switch {
	case low > high || o.density == 0 || !g.climate.hasAny(o.biomes):
	case o.shape == defs.OreStratum:
		g.layStrata(o, low, high)
	case o.density == 1 || o.density > sparseOre && o.size == 1:
		for y := low; y <= high; y++ {
			seed := noise.AtHeight(o.seed, y)
			for i := range chunkArea {
				if x, z := g.place(i); noise.Chance(seed, x, z) < o.density {
					g.replace(o, i, y)
				}
			}
		}
	default:
		g.layDeposits(o, low, high)
	}
}

func (g *growth) replace(o *ore, square int, y int32) {
	if block := g.at(square, y); o.biomes.has(g.column.biomes[square]) && slices.Contains(o.replaces, *block) {
		*block = o.block
	}
}

func (g *growth) layStrata(o *ore, low, high int32) {
	period := float64(o.size) / o.density
	shift := float64(period * noise.Chance(o.seed, 0, 0))
	for i := range chunkArea {
		x, z := g.place(i)
		sway := shift + float64(stratumSway*noise.Plane(o.seed, float64(x)/stratumLength, float64(z)/stratumLength))
		for y := low; y <= high; y++ {
			if layers := (float64(y) + sway) / period; layers-math.Floor(layers) < o.density {
				g.replace(o, i, y)
			}
		}
	}
}

// depositsPerChunk makes up for the blocks that deposits share, with the first terms of -ln(1 - density).
func (o *ore) depositsPerChunk() float64 {
	cover, power := 0.0, 1.0
	for n := 1.0; n <= 8; n++ {
		power = float64(power * o.density)
		cover += power / n
	}
	return float64(cover*ChunkVolume) / float64(o.size)
}

// reach is how far a deposit's blocks may lie from its first, along each axis.
func (o *ore) reach() int32 {
	switch {
	case o.size == 1:
		return 0
	case o.shape == defs.OreVein:
		return int32(o.size+1) / 2
	}
	return lumpReach
}

// layDeposits draws the part in this chunk of every deposit that starts in it or beside it.
func (g *growth) layDeposits(o *ore, low, high int32) {
	reach, mean := o.reach(), o.depositsPerChunk()
	from, to := geom.C(g.x0-reach, low-reach, g.z0-reach), geom.C(g.x0+chunkMask+reach, high+reach, g.z0+chunkMask+reach)
	put := func(c geom.Cell) {
		if x, z := uint32(c.X-g.x0), uint32(c.Z-g.z0); x < ChunkSize && z < ChunkSize && c.Y >= low && c.Y <= high {
			g.replace(o, int(x+z*ChunkSize), c.Y)
		}
	}
	for y := from.Y &^ chunkMask; y <= to.Y; y += ChunkSize {
		for z := from.Z &^ chunkMask; z <= to.Z; z += ChunkSize {
			for x := from.X &^ chunkMask; x <= to.X; x += ChunkSize {
				random := noise.Stream(noise.Hash(noise.AtHeight(o.seed, y), x, z))
				for range random.Round(mean) {
					roll := random.Next()
					c := geom.C(x+int32(roll&chunkMask), y+int32(roll>>8&chunkMask), z+int32(roll>>16&chunkMask))
					if c.X >= from.X && c.X <= to.X && c.Y >= from.Y && c.Y <= to.Y && c.Z >= from.Z && c.Z <= to.Z {
						o.deposit(c, noise.Stream(roll), put)
					}
				}
			}
		}
	}
}

func (o *ore) deposit(first geom.Cell, random noise.Stream, put func(geom.Cell)) {
	switch {
	case o.size == 1:
		put(first)
	case o.shape == defs.OreVein:
		vein(first, o.size, random, put)
	default:
		for i, left := 0, o.size; left > 0 && i < len(lumpOrder); i++ {
			if i == 0 || random.Below(4) > 0 { // the gaps make it ragged
				put(first.Add(lumpOrder[i]))
				left--
			}
		}
	}
}

// lumpOrder is the cells around one, nearest first.
var lumpOrder = func() (cells []geom.Cell) {
	const side = 2*lumpReach + 1
	for i := range int32(side * side * side) {
		cells = append(cells, geom.C(i%side-lumpReach, i/side/side-lumpReach, i/side%side-lumpReach))
	}
	// The middle is a little off the first cell, so that a small lump is a block and not a cross.
	away := func(c geom.Cell) int32 { return (3*c.X-1)*(3*c.X-1) + (3*c.Y-1)*(3*c.Y-1) + (3*c.Z-1)*(3*c.Z-1) }
	slices.SortStableFunc(cells, func(a, b geom.Cell) int { return cmp.Compare(away(a), away(b)) })
	return cells
}()

// vein winds away from its middle in two opposite directions. It never turns back along an axis, so it never meets itself.
func vein(middle geom.Cell, length int, random noise.Stream, put func(geom.Cell)) {
	sign := func() int32 { return int32(2*random.Below(2) - 1) }
	steps := [...]geom.Cell{{X: sign()}, {Z: sign()}, {Y: sign()}}
	alongX, alongZ := 1+random.Below(8), 1+random.Below(8)
	ends := [2]geom.Cell{middle, middle}
	put(middle)
	for i := 1; i < length; i++ {
		step := steps[2]
		if pick := random.Below(alongX + alongZ + 3); pick < alongX {
			step = steps[0]
		} else if pick < alongX+alongZ {
			step = steps[1]
		}
		if i%2 == 0 {
			step = geom.Cell{}.Sub(step)
		}
		ends[i%2] = ends[i%2].Add(step)
		put(ends[i%2])
	}
}
