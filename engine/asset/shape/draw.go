package shape

import (
	"fmt"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

// Draw applies the shapes in order, and gives the smallest grid that holds the result. A failure is an *Error.
func Draw(shapes []Shape) (defs.Grid, error) {
	grid, _, err := DrawWithin(shapes, MaxWork)
	return grid, err
}

// DrawWithin is for several drawings that share MaxWork. It takes how much is left, and tells how much it used.
func DrawWithin(shapes []Shape, spare int) (grid defs.Grid, work int, _ error) {
	forms, bounds, work, err := plan(shapes, spare)
	if err != nil {
		return defs.Grid{}, 0, err
	}
	grid = defs.Grid{Min: bounds.low, Size: bounds.size(), Voxels: make([]uint8, bounds.volume())}
	for i, f := range forms {
		shapes[i].draw(&grid, f, f.within(bounds), false)
		if shapes[i].Mirror {
			shapes[i].draw(&grid, f, f.within(bounds.mirrored()), true)
		}
	}
	return trimmed(grid), max(work, len(grid.Voxels)), nil
}

// plan checks every shape and limit before any voxel is drawn.
func plan(shapes []Shape, spare int) (forms []form, bounds span, work int, err error) {
	if len(shapes) > MaxShapes {
		return nil, bounds, 0, &Error{MaxShapes, fmt.Sprintf("a list may hold at most %d shapes", MaxShapes)}
	}
	forms = make([]form, len(shapes))
	for i := range shapes {
		s := &shapes[i]
		f, err := s.form()
		if err != nil {
			return nil, bounds, 0, &Error{i, err.Error()}
		}
		forms[i] = f
		if f.adds && !s.Paint {
			bounds = bounds.union(f.span)
			if s.Mirror {
				bounds = bounds.union(f.mirrored())
			}
		}
		if size := bounds.size(); max(size.X, size.Y, size.Z) > MaxSide {
			return nil, bounds, 0, &Error{i, fmt.Sprintf("makes the whole %d by %d by %d voxels; the most is %d a side",
				size.X, size.Y, size.Z, MaxSide)}
		}
		// What is not drawn yet cannot be carved or painted, so the bounds so far are all that this shape can touch.
		reach := bounds
		if s.Mirror && bounds.volume() > 0 {
			reach = bounds.union(bounds.mirrored())
		}
		forms[i].span = f.within(reach)
		cost := forms[i].volume()
		if s.Pictured() {
			cost = f.volume()
		}
		if s.Mirror {
			cost *= 2
		}
		if work += cost; max(work, bounds.volume()) > spare {
			return nil, bounds, 0, &Error{i, fmt.Sprintf("the shapes so far cover more than %d voxels in all; use fewer or smaller ones", MaxWork)}
		}
	}
	return forms, bounds, work, nil
}

func (s *Shape) draw(grid *defs.Grid, f form, cells span, mirrored bool) {
	if cells.volume() == 0 {
		return
	}
	for y := cells.low.Y; y < cells.high.Y; y++ {
		for z := cells.low.Z; z < cells.high.Z; z++ {
			for x := cells.low.X; x < cells.high.X; x++ {
				c := geom.C(x, y, z)
				value, inside := f.value(c)
				if !inside || s.Chance > 0 && luck(c, value) >= s.Chance {
					continue
				}
				if mirrored {
					c.X = -1 - x
				}
				if voxel := &grid.Voxels[grid.Index(c)]; *voxel != 0 || !s.Paint {
					*voxel = value
				}
			}
		}
	}
}

// luck is a fixed number in 0..1. It depends on the value too, or a second speckle would land on the first.
func luck(c geom.Cell, value uint8) float64 {
	h := uint64(uint16(c.X)) | uint64(uint16(c.Y))<<16 | uint64(uint16(c.Z))<<32 | uint64(value)<<48
	for range 3 {
		h = (h ^ h>>29 + 1) * 0x9e3779b97f4a7c15
	}
	return float64(h>>11) / (1 << 53)
}
