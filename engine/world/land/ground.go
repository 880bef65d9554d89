package land

import (
	"math"
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/land/noise"
)

// hills is the shape that a terrain's own numbers give.
type hills struct{ plains, height, size, mountainHeight, mountainSize float64 }

func hillsOf(t *defs.Terrain) hills {
	return hills{t.Height, t.HillHeight, t.HillSize, t.MountainHeight, t.MountainSize}
}

func (r *recipe) raiseHills(b *batch) {
	h := &r.hills
	for i := range b.count {
		x, z, height := b.x[i], b.z[i], h.plains
		if h.height > 0 {
			height += float64(h.height * noise.ClassicFractal(r.seed, x, z, h.size, 4))
		}
		if h.mountainHeight > 0 {
			if massif := noise.Ease(0.1, 0.75, noise.ClassicFractal(r.seed+10, x, z, h.mountainSize, 2)); massif > 0 {
				ridge := 1 - math.Abs(noise.ClassicFractal(r.seed+20, x, z, h.mountainSize/3, 4))
				height += float64(h.mountainHeight * massif * ridge * ridge)
			}
		}
		b.ground[i] = height
	}
}

// shapeGround gives the batch its heights, in whole blocks: hills first, then biomes, landforms and sites.
func (r *recipe) shapeGround(s *scratch, c *climate) {
	b := &s.batch
	r.raiseHills(b)
	weights := s.weigh(c)
	r.blendBiomes(s, c, weights)
	for n := range r.landforms {
		if form := &r.landforms[n]; form.height != nil && c.hasAny(form.biomes) {
			for i, height := range s.machine.Run(form.height, b.points()) {
				b.ground[i] = noise.Lerp(b.ground[i], withinWorld(height), form.strength(c, weights, i))
			}
		}
	}
	r.levelSites(b)
	for i := range b.count {
		b.ground[i] = math.Floor(withinWorld(b.ground[i]) + 0.5)
	}
}

func withinWorld(height float64) float64 { return geom.Clamp(height, MinY+1, MaxY-1) }

func (r *recipe) blendBiomes(s *scratch, c *climate, weights []float64) {
	if !slices.ContainsFunc(c.biomes, func(n uint8) bool { return r.biomes[n].height != nil }) {
		return
	}
	b := &s.batch
	blended := b.ground
	for n, index := range c.biomes {
		if shape := r.biomes[index].height; shape != nil {
			for i, height := range s.machine.Run(shape, b.points()) {
				blended[i] += float64(weights[i*len(c.biomes)+n] * (withinWorld(height) - b.ground[i]))
			}
		}
	}
	b.ground = blended
}

func (r *recipe) levelSites(b *batch) {
	x, z := b.x[:b.count], b.z[:b.count]
	lowX, highX, lowZ, highZ := slices.Min(x), slices.Max(x), slices.Min(z), slices.Max(z)
	for n := range r.sites {
		site := &r.sites[n]
		reach := site.Radius + site.Blend
		if max(lowX-site.At[0], site.At[0]-highX, lowZ-site.At[1], site.At[1]-highZ) > reach+1 {
			continue
		}
		for i := range x {
			if distance := distanceTo(site, x[i], z[i]); distance < reach {
				// The blend's width wavers, or every lake would be a circle.
				width := float64(site.Blend * (0.75 + float64(0.25*noise.Classic(r.seed+30, x[i]/17, z[i]/17))))
				b.ground[i] = noise.Lerp(site.Height, b.ground[i], noise.Ease(site.Radius, site.Radius+max(width, 1e-6), distance))
			}
		}
	}
}

func distanceTo(site *defs.Site, x, z float64) float64 {
	dx, dz := x-site.At[0], z-site.At[1]
	return math.Sqrt(float64(dx*dx) + float64(dz*dz))
}

// nearSite reports whether a place is within some distance of the level part of a site.
func (r *recipe) nearSite(x, z, distance int32) bool {
	for i := range r.sites {
		if site := &r.sites[i]; distanceTo(site, float64(x), float64(z)) < site.Radius+float64(distance) {
			return true
		}
	}
	return false
}

// groundAt leaves out what landforms fill and carve.
func (r *recipe) groundAt(s *scratch, c *climate, x, z int32) int32 {
	s.batch.count = 0
	s.batch.add(x, z)
	r.shapeGround(s, c)
	return int32(s.batch.ground[0])
}

// slopeAt gives groundAt, and the lowest of that of the four neighbours.
func (r *recipe) slopeAt(s *scratch, c *climate, x, z int32) (height, lowest int32) {
	b := &s.batch
	b.count = 0
	for _, step := range [...][2]int32{{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		b.add(x+step[0], z+step[1])
	}
	r.shapeGround(s, c)
	return int32(b.ground[0]), int32(slices.Min(b.ground[1:b.count]))
}

func (r *region) height(x, z int32) int32 {
	s := takeScratch()
	defer s.release()
	c := r.climateAround(s, x, z)
	return r.summit(s, c, x, z, r.groundAt(s, c, x, z))
}

// Cover is the ground of one place as it looks from afar, without what landforms fill and carve.
type Cover struct {
	Biome                            defs.ID
	Height, SeaLevel, SnowLine       int32
	Surface, Cliff, Snow, Water, Ice defs.BlockID // air for what the place lacks
}

// CoverStep is the grid on which CoverAt is quickest for places that are far apart.
const CoverStep = climateStep

// CoverAt makes no chunk.
func (g *Generator) CoverAt(x, z int32) Cover {
	r, x, z := g.find(x, z)
	s := takeScratch()
	defer s.release()
	sample := r.climateAt
	if x%CoverStep != 0 || z%CoverStep != 0 {
		sample = r.climateAround
	}
	c := sample(s, x, z)
	b := &r.biomes[r.biomeAt(s, c, x, z)]
	cover := Cover{b.id, r.groundAt(s, c, x, z), r.seaLevel, b.snowLine, b.surface, b.cliff, r.snow, r.water, b.ice}
	if drySeabed := r.water == defs.Air && cover.Height <= r.seaLevel; drySeabed && b.shore != defs.Air {
		cover.Surface = b.shore
	}
	return cover
}
