package shape

import (
	"errors"
	"fmt"
	"slices"

	"emberbox/engine/core/geom"
)

var errLongPicture = fmt.Errorf("is more than %d voxels along one side", MaxSide)

// keep stands for a character that leaves its voxel as it is.
const keep = -1

// picture is rows of voxel values. Rows may differ in length.
type picture [][]int16

func (p picture) at(column, row int32) (uint8, bool) {
	if int(row) >= len(p) || int(column) >= len(p[row]) {
		return 0, false
	}
	return uint8(p[row][column]), p[row][column] != keep
}

func (s *Shape) read(rows []string) (p picture, width int, err error) {
	if len(rows) > MaxSide {
		return nil, 0, errLongPicture
	}
	p = make(picture, len(rows))
	for i, row := range rows {
		for _, char := range row {
			value, known := s.Key[char]
			switch {
			case len(p[i]) == MaxSide:
				return nil, 0, errLongPicture
			case char == '.' || char == ' ':
				p[i] = append(p[i], keep)
			case known:
				p[i] = append(p[i], int16(value))
			default:
				return nil, 0, fmt.Errorf("row %d has %q, which is not in the key", i+1, string(char))
			}
		}
		width = max(width, len(p[i]))
	}
	return p, width, nil
}

func (s *Shape) placed(x, y, z int, value func(geom.Cell) (uint8, bool)) (form, error) {
	at := s.At.Corner()
	if _, _, err := points(&[6]float64{at.X, at.Y, at.Z}); err != nil {
		return form{}, err
	}
	if x*y*z == 0 {
		return form{}, errors.New("has no characters")
	}
	cells := span{s.At, s.At.Add(geom.C(int32(x), int32(y), int32(z)))}
	return form{cells, true, func(c geom.Cell) (uint8, bool) { return value(c.Sub(s.At)) }}, nil
}

func (s *Shape) layers() (form, error) {
	if len(s.Layers) > MaxSide {
		return form{}, errLongPicture
	}
	pictures := make([]picture, len(s.Layers))
	width, depth := 0, 0
	for y, rows := range s.Layers {
		p, w, err := s.read(rows)
		if err != nil {
			return form{}, fmt.Errorf("layer %d: %w", y+1, err)
		}
		pictures[y], width, depth = p, max(width, w), max(depth, len(rows))
	}
	return s.placed(width, len(pictures), depth, func(c geom.Cell) (uint8, bool) { return pictures[c.Y].at(c.X, c.Z) })
}

func (s *Shape) upright() (form, error) {
	if s.Depth < 0 || s.Depth > MaxSide {
		return form{}, fmt.Errorf("depth is %d; it must be from 1 to %d", s.Depth, MaxSide)
	}
	p, width, err := s.read(slices.Concat(s.Front, s.Side))
	if err != nil {
		return form{}, err
	}
	top := int32(len(p) - 1)
	if s.Side != nil {
		return s.placed(max(s.Depth, 1), len(p), width, func(c geom.Cell) (uint8, bool) { return p.at(c.Z, top-c.Y) })
	}
	return s.placed(width, len(p), max(s.Depth, 1), func(c geom.Cell) (uint8, bool) { return p.at(c.X, top-c.Y) })
}
