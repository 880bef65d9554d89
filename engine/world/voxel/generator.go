package voxel

import (
	"maps"
	"math"
	"reflect"
	"slices"
	"sync"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

const (
	maxCachedColumns = 1024
	cliffSlope       = 3 // a drop of this many blocks to a neighbour shows bare rock
)

// Generator is a pure function from a seed and definitions to land. It is safe from any goroutine.
type Generator struct {
	recipe
	mutex   sync.Mutex
	columns map[[2]int32]*column
}

// recipe is everything that the land depends on.
type recipe struct {
	seed                                    uint64
	flat                                    bool
	terrain                                 defs.Terrain
	surface, soil, rock, shore, snow, water defs.BlockID
	plants                                  []plant
	sites                                   []defs.Site
	blueprints                              []blueprint
}

type plant struct {
	defs.Plant
	seed  uint64
	block defs.BlockID
	on    []defs.BlockID
}

// column is what the chunks above one another share.
type column struct {
	heights   [ChunkSize * ChunkSize]int32
	tops      [ChunkSize * ChunkSize]defs.BlockID
	low, high int32 // below low is only rock; from high up is only air
	buildings []Building
}

func newGenerator(registry *defs.Registry, seed int64, flat bool) *Generator {
	t, ids := registry.World.Terrain, registry.BlockIDs
	r := recipe{seed: mix(uint64(seed), 0, 0), flat: flat, surface: ids[t.Surface], soil: ids[t.Soil], rock: ids[t.Rock]}
	if flat {
		r.terrain = defs.Terrain{SoilDepth: t.SoilDepth, SeaLevel: MinY}
		return &Generator{recipe: r, columns: map[[2]int32]*column{}}
	}
	r.terrain, r.shore, r.snow, r.water = t, ids[t.Shore], ids[t.Snow], ids[t.Water]
	r.sites = append(r.sites, t.Sites...)
	for _, p := range t.Plants {
		r.plants = append(r.plants, plant{p, salted(r.seed, string(p.Block)), ids[p.Block], blockIDs(p.On, ids)})
	}
	for _, id := range registry.IDs(defs.KindStructure) {
		r.addBlueprint(registry.Structure(id), ids)
	}
	return &Generator{recipe: r, columns: map[[2]int32]*column{}}
}

func (g *Generator) same(other *Generator) bool {
	return other != nil && reflect.DeepEqual(g.recipe, other.recipe)
}

// Height is the y of the natural ground's upper face, under any water, plant or building.
func (r *recipe) Height(x, z int32) int32 {
	if r.flat {
		return 0
	}
	t, fx, fz := &r.terrain, float64(x), float64(z)
	height := t.Height
	if t.HillHeight > 0 {
		height += float64(t.HillHeight * fractal(r.seed, fx, fz, t.HillSize, 4))
	}
	if t.MountainHeight > 0 {
		if massif := ease(0.1, 0.75, fractal(r.seed+10, fx, fz, t.MountainSize, 2)); massif > 0 {
			ridge := 1 - math.Abs(fractal(r.seed+20, fx, fz, t.MountainSize/3, 4))
			height += float64(t.MountainHeight * massif * ridge * ridge)
		}
	}
	for i := range r.sites {
		site := &r.sites[i]
		dx, dz := fx-site.At[0], fz-site.At[1]
		if distance := math.Sqrt(float64(dx*dx) + float64(dz*dz)); distance < site.Radius+site.Blend {
			// The blend's width wavers, or every lake would be a circle.
			width := float64(site.Blend * (0.75 + float64(0.25*noise(r.seed+30, fx/17, fz/17))))
			height = lerp(site.Height, height, ease(site.Radius, site.Radius+max(width, 1e-6), distance))
		}
	}
	return int32(math.Floor(geom.Clamp(height, MinY+1, MaxY-1) + 0.5))
}

// top is the block that covers the ground, given the lowest of the neighbouring heights.
func (r *recipe) top(x, z, height, lowest int32) defs.BlockID {
	t := &r.terrain
	switch {
	case r.flat:
		return r.surface
	case r.shore != defs.Air && height <= int32(t.SeaLevel):
		return r.shore
	case height-lowest >= cliffSlope:
		return r.rock
	case r.snow != defs.Air && float64(height) > float64(t.SnowLine)+float64(4*noise(r.seed+40, float64(x)/9, float64(z)/9)):
		return r.snow
	}
	return r.surface
}

func (g *Generator) column(cx, cz int32) *column {
	key := [2]int32{cx, cz}
	g.mutex.Lock()
	c := g.columns[key]
	g.mutex.Unlock()
	if c != nil {
		return c
	}
	c = g.survey(cx<<ChunkBits, cz<<ChunkBits)
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if len(g.columns) >= maxCachedColumns {
		clear(g.columns)
	}
	g.columns[key] = c
	return c
}

func (g *Generator) trim(kept map[[2]int32]bool) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	maps.DeleteFunc(g.columns, func(key [2]int32, _ *column) bool { return !kept[key] })
}

func (r *recipe) survey(x0, z0 int32) *column {
	const side = ChunkSize + 2
	var heights [side * side]int32
	for i := range int32(len(heights)) {
		heights[i] = r.Height(x0+i%side-1, z0+i/side-1)
	}
	c := &column{low: MaxY, high: int32(r.terrain.SeaLevel)}
	for i := range int32(len(c.heights)) {
		x, z := i&chunkMask, i>>ChunkBits
		at := x + 1 + (z+1)*side
		height := heights[at]
		c.heights[i] = height
		c.tops[i] = r.top(x0+x, z0+z, height, min(heights[at-1], heights[at+1], heights[at-side], heights[at+side]))
		c.low, c.high = min(c.low, height-1-int32(r.terrain.SoilDepth)), max(c.high, height+1)
	}
	c.buildings = r.buildingsOver(x0, z0)
	for _, b := range c.buildings {
		bottom := b.Origin.Y + b.plan.grid.Min.Y
		c.low, c.high = min(c.low, bottom), max(c.high, bottom+b.plan.grid.Size.Y)
	}
	return c
}

func (g *Generator) chunk(pos ChunkPos) *Chunk {
	origin := pos.Origin()
	switch {
	case origin.Y >= MaxY:
		return FilledChunk(defs.Air)
	case origin.Y < MinY:
		return FilledChunk(g.rock)
	}
	c := g.column(pos.X, pos.Z)
	switch {
	case origin.Y >= c.high:
		return FilledChunk(defs.Air)
	case origin.Y+ChunkSize <= c.low:
		return FilledChunk(g.rock)
	}
	chunk := FilledChunk(defs.Air).clone()
	for i, height := range c.heights {
		x, z := origin.X+int32(i&chunkMask), origin.Z+int32(i>>ChunkBits)
		end := min(origin.Y+ChunkSize, max(height+1, int32(g.terrain.SeaLevel)))
		for y := origin.Y; y < end; y++ {
			cell := geom.C(x, y, z)
			block := g.natural(cell, height, c.tops[i])
			if isPlant := y == height && y >= int32(g.terrain.SeaLevel) && block != defs.Air; !isPlant || !c.paved(geom.C(x, y-1, z), c.tops[i]) {
				chunk.set(Index(cell), block)
			}
		}
	}
	for _, b := range c.buildings {
		b.stamp(chunk, pos, c)
	}
	return chunk
}

func (c *column) underground(cell geom.Cell) bool {
	return cell.Y < c.heights[cell.X&chunkMask|cell.Z&chunkMask<<ChunkBits]
}

// paved reports whether buildings have put something else in place of a block of the ground.
func (c *column) paved(ground geom.Cell, top defs.BlockID) bool {
	for _, b := range slices.Backward(c.buildings) {
		if block, drawn := b.at(ground.Sub(b.Origin)); drawn {
			return block != top
		}
	}
	return false
}

func (r *recipe) natural(cell geom.Cell, height int32, top defs.BlockID) defs.BlockID {
	switch depth := height - 1 - cell.Y; {
	case depth > int32(r.terrain.SoilDepth):
		return r.rock
	case depth > 0 && top == r.surface:
		return r.soil
	case depth >= 0:
		return top
	case cell.Y < int32(r.terrain.SeaLevel):
		return r.water
	}
	for i := range r.plants {
		p := &r.plants[i]
		if roll := chance(p.seed, cell.X, cell.Z); roll < p.Density && (len(p.on) == 0 || slices.Contains(p.on, top)) &&
			roll < p.Density*patchiness(p.seed, cell.X, cell.Z, p.PatchSize) {
			return p.block
		}
	}
	return defs.Air
}

func blockIDs(names []defs.ID, ids map[defs.ID]defs.BlockID) (blocks []defs.BlockID) {
	for _, name := range names {
		blocks = append(blocks, ids[name])
	}
	return blocks
}
