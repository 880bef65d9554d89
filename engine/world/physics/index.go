package physics

import (
	"math"
	"slices"

	"emberbox/engine/core/geom"
)

const (
	indexLevels = 4
	finestCell  = 2 // metres; each level's cells are four times as wide as the last's
	minGridSide = 16
)

// Index finds boxes by place. The zero value is empty. Queries append ids to out, in ascending order, and may run
// from several goroutines while nothing is added.
type Index struct{ levels [indexLevels]grid }

// grid files each box once, under the column that holds its lowest corner. The columns wrap around, so one small
// table covers the whole world.
type grid struct {
	entries []entry
	heads   []int32 // like entry.next, one more than a place in entries
	side    int64
	scale   float64 // columns a metre
	widest  float64
}

type entry struct {
	box      geom.Box
	id, next int32
}

// Reset empties the index and keeps its memory.
func (x *Index) Reset() {
	for i := range x.levels {
		if g := &x.levels[i]; len(g.entries) > 0 {
			g.entries, g.widest = g.entries[:0], 0
			clear(g.heads)
		}
	}
}

// Add files a box. One that is not finite is never found.
func (x *Index) Add(id int32, box geom.Box) {
	size := box.Size()
	if !size.Finite() {
		return
	}
	width, level, cell := max(size.X, size.Z), 0, float64(finestCell)
	for width > cell && level < indexLevels-1 {
		level, cell = level+1, cell*4
	}
	g := &x.levels[level]
	if width > g.widest {
		g.widest = width
	}
	if len(g.entries) >= len(g.heads)/2 {
		g.grow(cell)
	}
	g.entries = append(g.entries, entry{box: box, id: id})
	g.link(len(g.entries) - 1)
}

func (g *grid) grow(cell float64) {
	g.side, g.scale = max(2*g.side, minGridSide), 1/cell
	g.heads = make([]int32, g.side*g.side)
	for i := range g.entries {
		g.link(i)
	}
}

func (g *grid) link(i int) {
	e := &g.entries[i]
	head := g.head(g.column(e.box.Min.X), g.column(e.box.Min.Z))
	e.next, *head = *head, int32(i+1)
}

func (g *grid) head(x, z int64) *int32 { return &g.heads[z&(g.side-1)*g.side+x&(g.side-1)] }

func (g *grid) column(at float64) int64 {
	const far = 1 << 30
	switch at *= g.scale; {
	case at > far:
		return far
	case at > -far:
		return int64(math.Floor(at))
	}
	return -far
}

// each visits the boxes that overlap a region until visit returns false. The order is not that of the ids, but it
// depends only on what has been added.
func (x *Index) each(region geom.Box, visit func(*entry) bool) {
	for i := range x.levels {
		if g := &x.levels[i]; len(g.entries) > 0 && !g.each(&region, visit) {
			return
		}
	}
}

func (g *grid) each(region *geom.Box, visit func(*entry) bool) bool {
	x0, x1 := g.column(region.Min.X-g.widest-gap), g.column(region.Max.X)
	z0, z1 := g.column(region.Min.Z-g.widest-gap), g.column(region.Max.Z)
	x1, z1 = min(x1, x0+g.side-1), min(z1, z0+g.side-1)
	if (x1-x0+1)*(z1-z0+1) > int64(len(g.entries)) {
		for i := range g.entries {
			if e := &g.entries[i]; e.overlaps(region) && !visit(e) {
				return false
			}
		}
		return true
	}
	for z := z0; z <= z1; z++ {
		for x := x0; x <= x1; x++ {
			for i := *g.head(x, z); i != 0; {
				e := &g.entries[i-1]
				if e.overlaps(region) && !visit(e) {
					return false
				}
				i = e.next
			}
		}
	}
	return true
}

// overlaps is geom.Box.Overlaps without the copies.
func (e *entry) overlaps(o *geom.Box) bool {
	b := &e.box
	return b.Min.X < o.Max.X && o.Min.X < b.Max.X && b.Min.Z < o.Max.Z && o.Min.Z < b.Max.Z &&
		b.Min.Y < o.Max.Y && o.Min.Y < b.Max.Y
}

func (x *Index) collect(region geom.Box, out []int32, keep func(*entry) bool) []int32 {
	first := len(out)
	x.each(region, func(e *entry) bool {
		if keep(e) {
			out = append(out, e.id)
		}
		return true
	})
	slices.Sort(out[first:])
	return out
}

func cube(center geom.Vec3, radius float64) geom.Box {
	return geom.Box{Min: center, Max: center}.Grown(radius)
}

// Box finds what overlaps a box. Touching is not enough.
func (x *Index) Box(box geom.Box, out []int32) []int32 {
	return x.collect(box, out, func(*entry) bool { return true })
}

// Radius finds what has any part within a distance of a point.
func (x *Index) Radius(center geom.Vec3, radius float64, out []int32) []int32 {
	return x.collect(cube(center, radius+gap), out, func(e *entry) bool {
		return e.box.Nearest(center).Dist(center) <= radius
	})
}

// Cone finds what has any part in a cone.
func (x *Index) Cone(cone geom.Cone, out []int32) []int32 {
	return x.collect(cube(cone.Apex, cone.Range+gap), out, func(e *entry) bool { return coneMeets(cone, e.box) })
}

// coneMeets searches the points of the box that are nearest to the cone's axis. As the axis is followed outward
// they get farther from the apex, while their angle first narrows and then widens, so bisection finds the best.
func coneMeets(cone geom.Cone, box geom.Box) bool {
	nearest := box.Nearest(cone.Apex)
	if nearest.Dist(cone.Apex) > cone.Range {
		return false
	}
	if _, pierced := (geom.Ray{Origin: cone.Apex, Dir: cone.Dir, Length: cone.Range}).Hits(box); pierced || cone.Contains(nearest) {
		return true
	}
	if cone.Angle >= math.Pi/2 {
		// What such a cone leaves out is convex, so a box that reaches into it does so with a corner.
		for i := range 8 {
			x, y, z := [2]float64{box.Min.X, box.Max.X}, [2]float64{box.Min.Y, box.Max.Y}, [2]float64{box.Min.Z, box.Max.Z}
			if cone.Contains(geom.V(x[i&1], y[i>>1&1], z[i>>2])) {
				return true
			}
		}
	}
	low, high := 0.0, 64*(nearest.Dist(cone.Apex)+box.Size().Len())
	for range 18 {
		along := (low + high) / 2
		point := box.Nearest(cone.Apex.Add(cone.Dir.Scale(along)))
		if cone.Contains(point) {
			return true
		}
		if to := point.Sub(cone.Apex); to.Len() <= cone.Range && along*to.Dot(cone.Dir) < to.LenSq() {
			low = along
		} else {
			high = along
		}
	}
	return false
}

// Ray finds the first box along a ray that accept agrees to; of two as near, the lower id. A nil accept takes any.
func (x *Index) Ray(ray geom.Ray, accept func(id int32) bool) (id int32, distance float64, ok bool) {
	// A long ray is searched in pieces, since the box around all of it would hold most of the index.
	const piece, mostPieces, longest = 16, 32, 1e9
	ray.Length = min(ray.Length, longest)
	for i, from := 1, 0.0; from <= ray.Length && (!ok || distance >= from); i, from = i+1, from+piece {
		to := min(from+piece, ray.Length)
		if i == mostPieces {
			to = ray.Length
		}
		x.each(cube(ray.At(from), gap).Union(cube(ray.At(to), gap)), func(e *entry) bool {
			d, hit := ray.Hits(e.box)
			if hit && (!ok || d < distance || d == distance && e.id < id) && (accept == nil || accept(e.id)) {
				id, distance, ok = e.id, d, true
			}
			return true
		})
		if to == ray.Length {
			break
		}
	}
	return id, distance, ok
}
