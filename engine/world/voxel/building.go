package voxel

import (
	"math"
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

// Building is one place where world generation put a structure.
type Building struct {
	Structure defs.ID
	Origin    geom.Cell
	Turns     int // quarter turns about the origin's lowest corner, each adding 90 degrees of yaw
	plan      *blueprint
}

// blueprint is a structure with its blocks looked up, and without what leaves the land unchanged.
type blueprint struct {
	id            defs.ID
	seed          uint64
	grid          defs.Grid
	palette, on   []defs.BlockID
	reach         int32 // from the origin to the farthest block, however it is turned
	paintLand     bool
	fixed         *geom.Cell
	spacing       int32
	chance, patch float64
}

func (r *recipe) addBlueprint(s *defs.Structure, ids map[defs.ID]defs.BlockID) {
	low, high := s.Blocks.Min, s.Blocks.Min.Add(s.Blocks.Size)
	b := blueprint{
		id: s.ID, seed: salted(r.seed, string(s.ID)), grid: s.Blocks, reach: max(-low.X, -low.Z, high.X, high.Z, 0) + 1,
		spacing: int32(s.Spacing), chance: s.Chance, patch: s.PatchSize, paintLand: s.PaintLand,
		palette: blockIDs(s.Palette, ids), on: blockIDs(s.On, ids),
	}
	if s.At != nil {
		x, z := int32(math.Floor(s.At[0])), int32(math.Floor(s.At[1]))
		b.fixed = &geom.Cell{X: x, Y: r.Height(x, z), Z: z}
		if s.LevelRadius > 0 {
			b.fixed.Y = max(b.fixed.Y, int32(r.terrain.SeaLevel)+1)
			r.sites = append(r.sites, defs.Site{At: [2]float64{float64(x), float64(z)}, Radius: s.LevelRadius, Blend: s.LevelRadius, Height: float64(b.fixed.Y)})
		}
	}
	if b.fixed != nil || b.spacing > 0 {
		r.blueprints = append(r.blueprints, b)
	}
}

// Buildings lists the structures whose origin is in a column of chunks.
func (g *Generator) Buildings(chunkX, chunkZ int32) []Building {
	var found []Building
	for _, b := range g.column(chunkX, chunkZ).buildings {
		if pos := ChunkOf(b.Origin); pos.X == chunkX && pos.Z == chunkZ {
			found = append(found, b)
		}
	}
	return found
}

// Locate gives the origin of a structure's building: of its one fixed place, or else of the one scattered at x and z.
func (g *Generator) Locate(structure defs.ID, x, z int32) (origin geom.Cell, found bool) {
	i := slices.IndexFunc(g.blueprints, func(plan blueprint) bool { return plan.id == structure })
	if i < 0 {
		return origin, false
	}
	plan := &g.blueprints[i]
	if plan.fixed != nil {
		return *plan.fixed, x == 0 && z == 0
	}
	b, placed := g.scatter(plan, floorDiv(x, plan.spacing), floorDiv(z, plan.spacing))
	return b.Origin, placed && b.Origin.X == x && b.Origin.Z == z
}

// buildingsOver lists what may reach into the column whose lowest corner is x0, z0. Fixed structures come last,
// so that they win over trees.
func (r *recipe) buildingsOver(x0, z0 int32) []Building {
	var scattered, fixed []Building
	for i := range r.blueprints {
		plan := &r.blueprints[i]
		lowX, highX := x0-plan.reach, x0+ChunkSize+plan.reach
		lowZ, highZ := z0-plan.reach, z0+ChunkSize+plan.reach
		if at := plan.fixed; at != nil {
			if at.X >= lowX && at.X < highX && at.Z >= lowZ && at.Z < highZ {
				fixed = append(fixed, Building{plan.id, *at, 0, plan})
			}
			continue
		}
		for sz := floorDiv(lowZ, plan.spacing); sz <= floorDiv(highZ, plan.spacing); sz++ {
			for sx := floorDiv(lowX, plan.spacing); sx <= floorDiv(highX, plan.spacing); sx++ {
				if b, ok := r.scatter(plan, sx, sz); ok {
					scattered = append(scattered, b)
				}
			}
		}
	}
	return append(scattered, fixed...)
}

// scatter decides whether one square of a structure's grid holds it, and where.
func (r *recipe) scatter(plan *blueprint, squareX, squareZ int32) (Building, bool) {
	roll := mix(plan.seed+2, squareX, squareZ)
	x := squareX*plan.spacing + int32(roll&0xffff)%plan.spacing
	z := squareZ*plan.spacing + int32(roll>>16&0xffff)%plan.spacing
	if chance(plan.seed, squareX, squareZ) >= plan.chance*patchiness(plan.seed, x, z, plan.patch) || r.keptClear(x, z, plan.reach) {
		return Building{}, false
	}
	height := r.Height(x, z)
	top := r.top(x, z, height, min(r.Height(x-1, z), r.Height(x+1, z), r.Height(x, z-1), r.Height(x, z+1)))
	if height < int32(r.terrain.SeaLevel) || len(plan.on) > 0 && !slices.Contains(plan.on, top) {
		return Building{}, false
	}
	return Building{plan.id, geom.C(x, height, z), int(roll >> 32 & 3), plan}, true
}

func (r *recipe) keptClear(x, z, reach int32) bool {
	near := func(siteX, siteZ, radius float64) bool {
		dx, dz := float64(x)-siteX, float64(z)-siteZ
		return math.Sqrt(float64(dx*dx)+float64(dz*dz)) < radius+float64(reach)
	}
	for _, site := range r.sites {
		if near(site.At[0], site.At[1], site.Radius) {
			return true
		}
	}
	return false
}

// at gives the block that the building puts at some distance from its origin, if it puts one there.
func (b Building) at(offset geom.Cell) (block defs.BlockID, drawn bool) {
	for range b.Turns {
		offset.X, offset.Z = -offset.Z-1, offset.X
	}
	if value := b.plan.grid.At(offset); value != 0 {
		return b.plan.palette[value-1], true
	}
	return defs.Air, false
}

func (b Building) stamp(chunk *Chunk, pos ChunkPos, land *column) {
	origin := pos.Origin().Sub(b.Origin)
	grid, reach := &b.plan.grid, b.plan.reach
	for y := max(origin.Y, grid.Min.Y); y < min(origin.Y+ChunkSize, grid.Min.Y+grid.Size.Y); y++ {
		for z := max(origin.Z, -reach); z < min(origin.Z+ChunkSize, reach); z++ {
			for x := max(origin.X, -reach); x < min(origin.X+ChunkSize, reach); x++ {
				block, drawn := b.at(geom.C(x, y, z))
				cell := b.Origin.Add(geom.C(x, y, z))
				if drawn && (!b.plan.paintLand || land.underground(cell) && chunk.At(cell) != defs.Air) {
					chunk.set(Index(cell), block)
				}
			}
		}
	}
}

func floorDiv(a, b int32) int32 {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}
