package land

import (
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

const maxCachedOrigins = 4096

// Building is one place where the generator put a structure, or a piece of one.
type Building struct {
	Structure defs.ID
	Origin    geom.Cell
	Turns     int  // quarter turns about the origin's lowest corner, each adding 90 degrees of yaw
	Buried    bool // it is underground, or in a cave
	Aloft     bool // it stands on what a landform has filled
	plan      *blueprint
}

// Buildings lists the structures whose origin is in a column of chunks. The list must not be changed.
func (g *Generator) Buildings(chunkX, chunkZ int32) []Building {
	r, x0, z0 := g.find(chunkX<<ChunkBits, chunkZ<<ChunkBits)
	return r.origins.get([2]int32{x0, z0}, maxCachedOrigins, func() (found []Building) {
		s := takeScratch()
		defer s.release()
		r.eachBuilding(s, x0, z0, false, func(b Building) {
			if b.Origin.X&^chunkMask == x0 && b.Origin.Z&^chunkMask == z0 {
				b.Origin = b.Origin.Add(geom.C(r.square.X, 0, r.square.Z))
				found = append(found, b)
			}
		})
		return found
	})
}

// Locate gives the origin of a structure's building: of its one fixed place, or else of the one at x and z.
func (g *Generator) Locate(structure defs.ID, x, z int32) (origin geom.Cell, found bool) {
	for _, r := range g.regions {
		if i := slices.IndexFunc(r.blueprints, func(plan *blueprint) bool { return plan.id == structure && plan.fixed != nil }); i >= 0 {
			return r.blueprints[i].fixed.Add(geom.C(r.square.X, 0, r.square.Z)), x == 0 && z == 0
		}
	}
	for _, b := range g.Buildings(x>>ChunkBits, z>>ChunkBits) {
		if b.Structure == structure && b.Origin.X == x && b.Origin.Z == z {
			return b.Origin, true
		}
	}
	return origin, false
}

// buildingsOver lists, in the order of their stamping, what has blocks in the column whose lowest corner is x0, z0.
func (r *region) buildingsOver(s *scratch, x0, z0 int32) (found []Building) {
	r.eachBuilding(s, x0, z0, true, func(b Building) {
		if low, end := b.Bounds(); low.X < x0+ChunkSize && end.X > x0 && low.Z < z0+ChunkSize && end.Z > z0 {
			found = append(found, b)
		}
	})
	return found
}

// turned takes a cell of a structure to where it lies after some quarter turns.
func turned(c geom.Cell, turns int) geom.Cell {
	for range turns & 3 {
		c.X, c.Z = c.Z, -c.X-1
	}
	return c
}

// Bounds gives the building's lowest cell, and the one past its highest.
func (b Building) Bounds() (low, end geom.Cell) {
	grid, one := &b.plan.grid, geom.C(1, 1, 1)
	p, q := turned(grid.Min, b.Turns), turned(grid.Min.Add(grid.Size).Sub(one), b.Turns)
	if len(grid.Voxels) == 0 {
		return b.Origin, b.Origin
	}
	return b.Origin.Add(geom.C(min(p.X, q.X), p.Y, min(p.Z, q.Z))), b.Origin.Add(geom.C(max(p.X, q.X), q.Y, max(p.Z, q.Z))).Add(one)
}

// at gives the block that the building puts at a cell, if it puts one there.
func (b Building) at(cell geom.Cell) (block defs.BlockID, drawn bool) {
	if value := b.plan.grid.At(turned(cell.Sub(b.Origin), -b.Turns)); value != 0 {
		return b.plan.palettes[b.Turns][value-1], true
	}
	return defs.Air, false
}

func (g *growth) stamp(b Building) {
	low, end := b.Bounds()
	low = geom.C(max(low.X, g.x0), max(low.Y, g.y0), max(low.Z, g.z0))
	end = geom.C(min(end.X, g.x0+ChunkSize), min(end.Y, g.y0+ChunkSize), min(end.Z, g.z0+ChunkSize))
	grid := &b.plan.grid
	indexOf := func(c geom.Cell) int { return grid.Index(turned(c.Sub(b.Origin), -b.Turns)) }
	stride := indexOf(low.Add(geom.Cell{X: 1})) - indexOf(low)
	for y := low.Y; y < end.Y; y++ {
		for z := low.Z; z < end.Z; z++ {
			from, row := indexOf(geom.C(low.X, y, z)), int(z-g.z0)*ChunkSize-int(g.x0)
			for x := int(low.X); x < int(end.X); x, from = x+1, from+stride {
				value := grid.Voxels[from]
				if value != 0 && (!b.plan.paintLand || g.solid[row+x]&bitOf(g.y0, y) != 0 && *g.at(row+x, y) != defs.Air) {
					*g.at(row+x, y) = b.plan.palettes[b.Turns][value-1]
				}
			}
		}
	}
}
