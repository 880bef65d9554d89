package shape

import (
	"errors"
	"fmt"
	"math"

	"emberbox/engine/core/geom"
)

// form is a shape that has been checked.
type form struct {
	span
	adds  bool // whether it can fill an empty voxel
	value func(geom.Cell) (value uint8, inside bool)
}

func (s *Shape) form() (form, error) {
	kinds := 0
	for _, given := range []bool{
		s.Box != nil, s.Ball != nil, s.Cylinder != nil, s.Cone != nil, s.Line != nil, s.Layers != nil, s.Front != nil, s.Side != nil,
	} {
		if given {
			kinds++
		}
	}
	switch {
	case kinds != 1:
		return form{}, errors.New("needs exactly one of box, ball, cylinder, cone, line, layers, front and side")
	case !(s.Chance >= 0 && s.Chance <= 1):
		return form{}, fmt.Errorf("chance is %v; it must be from 0 to 1", s.Chance)
	case s.Box != nil:
		return s.box()
	case s.Bevel != 0:
		return form{}, errors.New("only a box can have a bevel")
	case s.Ball != nil:
		return s.solid(s.Ball, func(p geom.Vec3) bool { return p.LenSq() <= 1 })
	case s.Cylinder != nil:
		return s.solid(s.Cylinder, func(p geom.Vec3) bool { return p.Flat().LenSq() <= 1 })
	case s.Cone != nil:
		return s.cone()
	case s.Line != nil:
		return s.line()
	case s.Layers != nil:
		return s.layers()
	}
	return s.upright()
}

func points(numbers *[6]float64) (a, b geom.Vec3, err error) {
	for _, n := range numbers {
		if !(math.Abs(n) <= MaxCoordinate) {
			return a, b, fmt.Errorf("coordinate %v is not within %d of the origin", n, MaxCoordinate)
		}
	}
	return geom.V(numbers[0], numbers[1], numbers[2]), geom.V(numbers[3], numbers[4], numbers[5]), nil
}

func around(a, b geom.Vec3) geom.Box { return geom.Box{Min: a, Max: a}.Union(geom.Box{Min: b, Max: b}) }

// centresIn gives the cells whose centres lie in a box.
func centresIn(box geom.Box) span {
	half := geom.V(0.5, 0.5, 0.5)
	return span{box.Min.Add(half).Cell(), box.Max.Add(half).Cell()}
}

// solid tests points in a space where the box runs from -1 to 1.
func (s *Shape) solid(corners *[6]float64, contains func(geom.Vec3) bool) (form, error) {
	a, b, err := points(corners)
	if err != nil {
		return form{}, err
	}
	box := around(a, b)
	cells, centre, size := centresIn(box), box.Center(), box.Size()
	if cells.volume() == 0 {
		return form{}, fmt.Errorf("is %g by %g by %g and holds no voxel; corners lie on grid lines, so one voxel runs from 0 to 1",
			size.X, size.Y, size.Z)
	}
	return form{cells, s.Fill != 0, func(c geom.Cell) (uint8, bool) {
		p := c.Center().Sub(centre).Scale(2)
		return s.Fill, contains(geom.V(p.X/size.X, p.Y/size.Y, p.Z/size.Z))
	}}, nil
}

func (s *Shape) box() (form, error) {
	f, err := s.solid(s.Box, nil)
	f.value = func(c geom.Cell) (uint8, bool) {
		depth := lowest(c.Sub(f.low), f.high.Sub(c).Sub(geom.C(1, 1, 1)))
		return s.Fill, int(min(depth.X+depth.Y, depth.Y+depth.Z, depth.Z+depth.X)) >= s.Bevel
	}
	return f, err
}

// cone never narrows past its middle voxels, so that it reaches the top of its box.
func (s *Shape) cone() (form, error) {
	side := func(axis int) float64 { return math.Abs(s.Cone[axis+3] - s.Cone[axis]) }
	halfLayer, tipX, tipZ := 1/side(1), 1.001/side(0), 1.001/side(2)
	return s.solid(s.Cone, func(p geom.Vec3) bool {
		radius := (1 - p.Y + halfLayer) / 2
		return p.Flat().LenSq() <= radius*radius || math.Abs(p.X) <= tipX && math.Abs(p.Z) <= tipZ
	})
}

func (s *Shape) line() (form, error) {
	from, to, err := points(s.Line)
	if err != nil {
		return form{}, err
	}
	if !(s.Thickness >= 0 && s.Thickness <= MaxSide) {
		return form{}, fmt.Errorf("thickness is %v; it must be from 0 to %d", s.Thickness, MaxSide)
	}
	along, radius := to.Sub(from), s.Thickness/2

	// The core has one voxel for each step along the line's longest axis.
	var major geom.Vec3
	steps := 0.0
	for _, axis := range []geom.Vec3{{X: 1}, {Y: 1}, {Z: 1}} {
		if run := along.Dot(axis); math.Abs(run) > steps {
			major, steps = axis.Scale(1/run), math.Abs(run)
		}
	}
	middle := from.Lerp(to, 0.5).Cell()
	onCore := func(c geom.Cell) bool {
		t := c.Center().Sub(from).Dot(major)
		return steps <= 1 && c == middle || steps > 1 && t >= 0 && t <= 1 && from.Lerp(to, t).Cell() == c
	}

	box := around(from, to)
	cells := span{middle, middle.Add(geom.C(1, 1, 1))}
	if steps > 0 {
		first := from.Lerp(to, min(1e-6/steps, 0.5))
		last := to.Lerp(from, min(1e-6/steps, 0.5))
		core := around(first, last)
		cells = span{core.Min.Cell(), core.Max.Cell().Add(geom.C(1, 1, 1))}
	}
	thick := s.Thickness > 1
	if thick {
		cells = cells.union(centresIn(box.Grown(radius)))
	}
	return form{cells, s.Fill != 0, func(c geom.Cell) (uint8, bool) {
		if thick {
			t := geom.Clamp(c.Center().Sub(from).Dot(along)/max(along.LenSq(), 1e-9), 0, 1)
			if from.Lerp(to, t).Sub(c.Center()).LenSq() <= radius*radius {
				return s.Fill, true
			}
		}
		return s.Fill, onCore(c)
	}}, nil
}
