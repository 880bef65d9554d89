package rigid

import (
	"math"

	"emberbox/engine/core/geom"
)

const columnWidth = 0.25

// Columns appends upright boxes that cover the shape as far as it reaches into a region, for walkers, which meet only such
// boxes. A part that is square to the axes, within a degree or so, is one box. Any other is cut along a world grid of
// quarter metres, so that a tilted plank is a flight of small steps. The cost grows with the region's area.
func (s *Shape) Columns(at Pose, region geom.Box, out []geom.Box) []geom.Box {
	axes := basisOf(at.Rotation)
	if bounds := s.looseBounds(at.Position, &axes); !bounds.Overlaps(region) {
		return out
	} else if s.Radius > 0 {
		return appendColumns(out, bounds, region, func(column geom.Box) (low, high float64) {
			half := math.Sqrt(s.Radius*s.Radius - column.Nearest(at.Position).Sub(at.Position).Flat().LenSq())
			return at.Position.Y - half, at.Position.Y + half
		})
	}
	tilt := tiltOf(&axes)
	for _, box := range s.Boxes {
		bounds, half := placed(box, at.Position, &axes), box.Size().Scale(0.5)
		switch {
		case !bounds.Overlaps(region):
		case tilt < 0.02 && tilt*max(half.X, half.Y, half.Z) < 0.04:
			out = append(out, bounds)
		default:
			slabs := slabsOf(&axes, half)
			out = appendColumns(out, bounds, region, func(column geom.Box) (low, high float64) {
				return slabs.heights(bounds.Center(), column)
			})
		}
	}
	return out
}

// tiltOf is about the sine of the largest angle between one of the axes and the nearest of the world's.
func tiltOf(axes *basis) (tilt float64) {
	for _, axis := range axes {
		a := abs(axis)
		tilt = max(tilt, a.X+a.Y+a.Z-max(a.X, a.Y, a.Z))
	}
	return tilt
}

// appendColumns joins neighbours along X that are as high as each other.
func appendColumns(out []geom.Box, bounds, region geom.Box, heights func(column geom.Box) (low, high float64)) []geom.Box {
	const alike = 0.002
	first := len(out)
	start := func(a, b float64) float64 { return math.Floor(max(a, b)/columnWidth) * columnWidth }
	for z := start(bounds.Min.Z, region.Min.Z); z < min(bounds.Max.Z, region.Max.Z); z += columnWidth {
		for x := start(bounds.Min.X, region.Min.X); x < min(bounds.Max.X, region.Max.X); x += columnWidth {
			column := geom.Box{
				Min: bounds.Nearest(geom.V(x, bounds.Min.Y, z)),
				Max: bounds.Nearest(geom.V(x+columnWidth, bounds.Max.Y, z+columnWidth)),
			}
			column.Min.Y, column.Max.Y = heights(column)
			if !(column.Min.Y < column.Max.Y) || !column.Overlaps(region) {
				continue
			}
			if len(out) > first {
				last := &out[len(out)-1]
				if last.Min.Z == column.Min.Z && last.Max.X == column.Min.X &&
					math.Abs(last.Min.Y-column.Min.Y) < alike && math.Abs(last.Max.Y-column.Max.Y) < alike {
					*last = last.Union(column)
					continue
				}
			}
			out = append(out, column)
		}
	}
	return out
}

// slabs are the directions that can separate a turned box from an upright one, with the box's half width along each.
type slabs [12]struct {
	normal vec
	half   float64
}

func slabsOf(axes *basis, half vec) (s slabs) {
	for i, axis := range axes {
		for j, normal := range [4]vec{axis, axis.Cross(upright[0]), axis.Cross(upright[1]), axis.Cross(upright[2])} {
			if normal.Y < 0 {
				normal = normal.Scale(-1)
			}
			s[4*i+j].normal, s[4*i+j].half = normal, abs(axes.toLocal(normal)).Dot(half)
		}
	}
	return s
}

// heights are those between which the box is within a column.
func (s *slabs) heights(center vec, column geom.Box) (low, high float64) {
	low, high = column.Min.Y, column.Max.Y
	offset, half := column.Center().Sub(center).Flat(), column.Size().Scale(0.5).Flat()
	for _, slab := range s {
		across, reach := slab.normal.Dot(offset), slab.half+abs(slab.normal).Dot(half)
		if slab.normal.Y > 1e-6 {
			low, high = max(low, center.Y-(across+reach)/slab.normal.Y), min(high, center.Y+(reach-across)/slab.normal.Y)
		} else if math.Abs(across) > reach+1e-6 {
			return 0, 0
		}
	}
	return low, high
}
