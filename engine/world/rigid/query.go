package rigid

import (
	"math"

	"emberbox/engine/core/geom"
)

// Raycast finds where a ray enters the shape, grown on every side by a thickness. One that starts inside hits at 0, with
// a normal that points back along it.
func (s *Shape) Raycast(at Pose, ray geom.Ray, thickness float64) (distance float64, normal geom.Vec3, ok bool) {
	if s.Radius > 0 {
		return raycastBall(ray.Origin.Sub(at.Position), ray, s.Radius+thickness)
	}
	axes := basisOf(at.Rotation)
	local := geom.Ray{Origin: axes.toLocal(ray.Origin.Sub(at.Position)), Dir: axes.toLocal(ray.Dir), Length: ray.Length}
	if _, near := local.Hits(s.bounds.Grown(thickness)); !near {
		return 0, vec{}, false
	}
	var struck geom.Box
	for _, box := range s.Boxes {
		if along, hits := local.Hits(box.Grown(thickness)); hits && (!ok || along < distance) {
			distance, struck, ok = along, box.Grown(thickness), true
		}
	}
	switch {
	case !ok:
		return 0, vec{}, false
	case distance == 0:
		return 0, ray.Dir.Scale(-1), true
	}
	axis, sign, _ := nearestFace(local.At(distance).Sub(struck.Center()), struck.Size().Scale(0.5))
	return distance, axes[axis].Scale(sign), true
}

// nearestFace is for a point in a box about the origin. Its height above the face is negative.
func nearestFace(point, half vec) (axis int, sign, height float64) {
	heights := toTriple(abs(point).Sub(half))
	for i := 1; i < 3; i++ {
		if heights[i] > heights[axis] {
			axis = i
		}
	}
	return axis, math.Copysign(1, toTriple(point)[axis]), heights[axis]
}

func raycastBall(from vec, ray geom.Ray, radius float64) (distance float64, normal vec, ok bool) {
	if from.LenSq() <= radius*radius {
		return 0, ray.Dir.Scale(-1), true
	}
	closest := -from.Dot(ray.Dir)
	distance = closest - math.Sqrt(radius*radius-from.Add(ray.Dir.Scale(closest)).LenSq())
	if !(distance >= 0 && distance <= ray.Length) {
		return 0, vec{}, false
	}
	return distance, from.Add(ray.Dir.Scale(distance)).Unit(), true
}

// Nearest is the point of the shape closest to another, which is that point itself when it is inside.
func (s *Shape) Nearest(at Pose, point geom.Vec3) geom.Vec3 {
	if s.Radius > 0 {
		return at.Position.Add(point.Sub(at.Position).Limit(s.Radius))
	}
	axes := basisOf(at.Rotation)
	local := axes.toLocal(point.Sub(at.Position))
	best := s.Boxes[0].Nearest(local)
	for _, box := range s.Boxes[1:] {
		if near := box.Nearest(local); near.Sub(local).LenSq() < best.Sub(local).LenSq() {
			best = near
		}
	}
	if best == local {
		return point
	}
	return at.Position.Add(axes.toWorld(best))
}
