package voxel

import (
	"math"

	"emberbox/engine/core/geom"
)

// Hit is where a ray met a block.
type Hit struct {
	Cell     geom.Cell
	Normal   geom.Cell // of the face; zero if the ray began inside the block
	Distance float64
}

// MaxRay is the farthest that a ray is followed, in metres, since it generates the land that it crosses.
const MaxRay = 4096

// Raycast finds the first block along a ray that has any of the traits.
func (r *Reader) Raycast(ray geom.Ray, traits Traits) (Hit, bool) {
	ray.Length = min(ray.Length, MaxRay)
	hit := Hit{Cell: ray.Origin.Cell()}
	x := newStepper(ray.Origin.X, ray.Dir.X)
	y := newStepper(ray.Origin.Y, ray.Dir.Y)
	z := newStepper(ray.Origin.Z, ray.Dir.Z)
	for hit.Distance <= ray.Length {
		switch has := r.palette.Traits(r.Block(hit.Cell)); {
		case has&traits == 0:
		case has&Boxed == 0:
			return hit, true
		default:
			if onBox, met := firstBox(ray, hit.Cell, r.Def(hit.Cell).Boxes); met {
				return onBox, true
			}
		}
		switch {
		case x.next <= y.next && x.next <= z.next:
			hit.Distance, hit.Normal = x.advance(), geom.Cell{X: -x.step}
		case y.next <= z.next:
			hit.Distance, hit.Normal = y.advance(), geom.Cell{Y: -y.step}
		default:
			hit.Distance, hit.Normal = z.advance(), geom.Cell{Z: -z.step}
		}
		hit.Cell = hit.Cell.Sub(hit.Normal)
	}
	return Hit{}, false
}

func firstBox(ray geom.Ray, cell geom.Cell, boxes []geom.Box) (hit Hit, met bool) {
	for _, box := range boxes {
		box = box.Moved(cell.Corner())
		if distance, enters := ray.Hits(box); enters {
			hit, met, ray.Length = Hit{Cell: cell, Distance: distance}, true, distance
			if distance > 0 {
				hit.Normal = enteredFace(ray, box)
			}
		}
	}
	return hit, met
}

// enteredFace is the one whose plane a ray from outside crosses last.
func enteredFace(ray geom.Ray, box geom.Box) (normal geom.Cell) {
	latest := math.Inf(-1)
	cross := func(origin, dir, low, high float64, outward geom.Cell) {
		if dir > 0 {
			high, outward = low, geom.Cell{}.Sub(outward)
		}
		if distance := (high - origin) / dir; dir != 0 && distance > latest {
			latest, normal = distance, outward
		}
	}
	cross(ray.Origin.X, ray.Dir.X, box.Min.X, box.Max.X, geom.Cell{X: 1})
	cross(ray.Origin.Y, ray.Dir.Y, box.Min.Y, box.Max.Y, geom.Cell{Y: 1})
	cross(ray.Origin.Z, ray.Dir.Z, box.Min.Z, box.Max.Z, geom.Cell{Z: 1})
	return normal
}

// stepper gives the distances at which a ray crosses the grid lines of one axis.
type stepper struct {
	step        int32
	next, every float64
}

func newStepper(origin, dir float64) stepper {
	within := origin - math.Floor(origin)
	switch {
	case dir > 0:
		return stepper{1, (1 - within) / dir, 1 / dir}
	case dir < 0:
		return stepper{-1, within / -dir, 1 / -dir}
	}
	return stepper{next: math.Inf(1)}
}

func (s *stepper) advance() float64 {
	crossed := s.next
	s.next += s.every
	return crossed
}
