package sim

import (
	"slices"

	"emberbox/engine/core/geom"
	"emberbox/engine/world/physics"
	"emberbox/engine/world/voxel"
)

// space indexes the entities' boxes. It is rebuilt by the first query after they have moved, so a tick without
// queries pays nothing.
type space struct {
	index physics.Index
	stale bool
	moves int // boxes left behind in the index by entities that were moved since it was built
	ids   []int32
}

func (s *space) added(e *Entity) {
	if !s.stale {
		s.index.Add(int32(e.Handle.Index()), e.Box())
	}
}

// moved indexes an entity's new box beside its old one, so that teleports between queries do not each cost a rebuild.
func (s *space) moved(w *World, e *Entity) {
	s.moves++
	s.stale = s.stale || s.moves > 16+len(w.all)/8
	s.added(e)
}

func (w *World) candidates(box geom.Box) []int32 {
	w.loadIn(box)
	s := &w.space
	if s.stale {
		s.stale, s.moves = false, 0
		s.index.Reset()
		for _, e := range w.all {
			s.added(e)
		}
	}
	s.ids = slices.Compact(s.index.Box(box, s.ids[:0]))
	return s.ids
}

// Overlapping appends the entities that reach into a box.
func (w *World) Overlapping(box geom.Box, out []*Entity) []*Entity {
	for _, id := range w.candidates(box) {
		if e := w.slots[id].entity; e != nil && e.Present() && e.Box().Overlaps(box) {
			out = append(out, e)
		}
	}
	return out
}

// Within appends the entities of which some part is within a radius of a point.
func (w *World) Within(center geom.Vec3, radius float64, out []*Entity) []*Entity {
	for _, id := range w.candidates(geom.Box{Min: center, Max: center}.Grown(radius + 1e-6)) {
		if e := w.slots[id].entity; e != nil && e.Present() && e.Box().Nearest(center).Sub(center).LenSq() <= radius*radius {
			out = append(out, e)
		}
	}
	return out
}

// MaxExamined is how many entities all blows and blasts may look at in one tick, and again how many all brains may.
// Further ones find nobody, so that no crowd with a long reach can keep a tick from ending.
const MaxExamined = 200_000

// budgetedSearch pays for a search from a budget that each tick renews.
func budgetedSearch(spent *int, search func() []*Entity) []*Entity {
	if *spent > MaxExamined {
		return nil
	}
	found := search()
	*spent += len(found)
	return found
}

// InCone lists the entities whose middle or nearest point is inside a cone.
func (w *World) InCone(cone geom.Cone) []*Entity {
	return slices.DeleteFunc(w.Within(cone.Apex, cone.Range, nil), func(e *Entity) bool {
		return !cone.Contains(e.Center()) && !cone.Contains(e.Box().Nearest(cone.Apex))
	})
}

// RayHit is the first thing along a ray: an entity, or else a block.
type RayHit struct {
	voxel.Hit
	Entity *Entity
}

// A long ray is looked along in pieces, or its box would hold the whole world.
const rayPiece = 16

// Raycast finds the first block with any of the traits, or creature or furniture other than ignore.
func (w *World) Raycast(ray geom.Ray, traits voxel.Traits, ignore *Entity) (RayHit, bool) {
	block, found := w.Terrain.Own().Raycast(ray, traits)
	if found {
		ray.Length = block.Distance
	}
	best := RayHit{Hit: block}
	for from := 0.0; from <= ray.Length; from += rayPiece {
		a, b := ray.At(from), ray.At(min(from+rayPiece, ray.Length))
		for _, id := range w.candidates(geom.Box{Min: a, Max: a}.Union(geom.Box{Min: b, Max: b}).Grown(1e-3)) {
			e := w.slots[id].entity
			if e == nil || e == ignore || !e.Alive() && (e.furniture == nil || e.Gone) {
				continue
			}
			if distance, hit := ray.Hits(e.Box()); hit && (best.Entity == nil || distance < best.Distance) {
				best, found, ray.Length = RayHit{voxel.Hit{Distance: distance}, e}, true, distance
			}
		}
	}
	return best, found
}

// CanSee reports whether no opaque block lies between two entities' eyes.
func (w *World) CanSee(a, b *Entity) bool {
	return w.motion.solver.Sight(uint64(a.Handle), uint64(b.Handle), a.Eye(), b.Eye(), w.Terrain.Own())
}

// furnitureIn reports whether solid furniture reaches into a box.
func (w *World) furnitureIn(box geom.Box) bool {
	return slices.ContainsFunc(w.candidates(box), func(id int32) bool {
		e := w.slots[id].entity
		return e != nil && !e.Gone && e.Solid() && e.Box().Overlaps(box)
	})
}
