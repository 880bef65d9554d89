package geom

import "math"

// Box is aligned with the axes.
type Box struct{ Min, Max Vec3 }

// Standing is the box of a body of the given size whose feet are at a point.
func Standing(feet, size Vec3) Box {
	return Box{
		Vec3{feet.X - size.X/2, feet.Y, feet.Z - size.Z/2},
		Vec3{feet.X + size.X/2, feet.Y + size.Y, feet.Z + size.Z/2},
	}
}

func (b Box) Center() Vec3      { return b.Min.Lerp(b.Max, 0.5) }
func (b Box) Size() Vec3        { return b.Max.Sub(b.Min) }
func (b Box) Moved(by Vec3) Box { return Box{b.Min.Add(by), b.Max.Add(by)} }

// Grown moves every face outward.
func (b Box) Grown(by float64) Box {
	return Box{b.Min.Sub(Vec3{by, by, by}), b.Max.Add(Vec3{by, by, by})}
}

// Union is the smallest box that holds both.
func (b Box) Union(o Box) Box {
	return Box{
		Vec3{min(b.Min.X, o.Min.X), min(b.Min.Y, o.Min.Y), min(b.Min.Z, o.Min.Z)},
		Vec3{max(b.Max.X, o.Max.X), max(b.Max.Y, o.Max.Y), max(b.Max.Z, o.Max.Z)},
	}
}

// Overlaps is false for boxes that only touch.
func (b Box) Overlaps(o Box) bool {
	return b.Min.X < o.Max.X && o.Min.X < b.Max.X &&
		b.Min.Z < o.Max.Z && o.Min.Z < b.Max.Z &&
		b.Min.Y < o.Max.Y && o.Min.Y < b.Max.Y
}

// Nearest is the point of the box closest to p.
func (b Box) Nearest(p Vec3) Vec3 {
	return Vec3{Clamp(p.X, b.Min.X, b.Max.X), Clamp(p.Y, b.Min.Y, b.Max.Y), Clamp(p.Z, b.Min.Z, b.Max.Z)}
}

// Ray starts at Origin and runs Length along the unit vector Dir.
type Ray struct {
	Origin, Dir Vec3
	Length      float64
}

// Between is the ray from one point to another.
func Between(from, to Vec3) Ray { return Ray{from, to.Sub(from).Unit(), from.Dist(to)} }

// At is the point a distance along the ray.
func (r Ray) At(distance float64) Vec3 { return r.Origin.Add(r.Dir.Scale(distance)) }

// Hits gives the distance at which the ray enters the box, or 0 when it starts inside.
func (r Ray) Hits(b Box) (distance float64, ok bool) {
	enter, leave := 0.0, r.Length
	slab := func(origin, dir, low, high float64) bool {
		if dir == 0 {
			return origin >= low && origin <= high
		}
		t0, t1 := (low-origin)/dir, (high-origin)/dir
		enter, leave = max(enter, min(t0, t1)), min(leave, max(t0, t1))
		return enter <= leave
	}
	ok = slab(r.Origin.X, r.Dir.X, b.Min.X, b.Max.X) && slab(r.Origin.Y, r.Dir.Y, b.Min.Y, b.Max.Y) &&
		slab(r.Origin.Z, r.Dir.Z, b.Min.Z, b.Max.Z)
	return enter, ok
}

// Cone opens from Apex along the unit vector Dir, by Angle to every side.
type Cone struct {
	Apex, Dir    Vec3
	Range, Angle float64
}

// Contains reports whether a point is within range and angle.
func (c Cone) Contains(p Vec3) bool {
	to := p.Sub(c.Apex)
	distance := to.Len()
	return distance <= c.Range && (c.Angle >= math.Pi || to.Dot(c.Dir) >= distance*math.Cos(c.Angle))
}
