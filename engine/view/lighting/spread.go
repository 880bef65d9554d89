package lighting

import (
	"hash/maphash"
	"math/bits"
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

// Light is spread through a cube of 64 cells with the chunk in its middle, so that a row along X is one word. The
// outermost cells are too far away to light the chunk's border, and are left dark.
const (
	span   = 64
	margin = (span - side) / 2
)

type cube [span][span]uint64 // by Y and Z

// Spreader holds the scratch space for spreading the light of blocks. Each goroutine needs its own.
type Spreader struct {
	surveys   surveys
	open, lit cube
	lamps     [maxHues][defs.MaxLight + 1][]lamp // by hue and level
	cells     [padded * planeSize]Color
	from, to  int // the planes of cells that have any light
}

// lamp is a lampRow in the cube.
type lamp struct {
	cells uint64
	y, z  int
}

// Field finds the light on a chunk. A lamp's own cell has its full level, and each step to an open neighbour takes
// one away. It gives the known field, which may be nil, if no lamp or wall around has changed since that was made.
func (s *Spreader) Field(world voxel.Chunks, pos voxel.ChunkPos, sources *Sources, known *Field) *Field {
	if len(sources.hues) == 0 {
		return nil
	}
	var chunks [27]*voxel.Chunk
	for n := range int32(27) {
		chunks[n] = world.Chunk(voxel.ChunkPos{X: pos.X + n%3 - 1, Y: pos.Y + n/9 - 1, Z: pos.Z + n/3%3 - 1})
	}
	if !slices.ContainsFunc(chunks[:], sources.mayShine) {
		return nil
	}
	var around [27]*survey
	var inputs struct {
		digests [27]uint64
		hues    [maxHues]Color
	}
	copy(inputs.hues[:], sources.hues)
	for n, chunk := range chunks {
		around[n] = s.surveys.of(chunk, sources)
		inputs.digests[n] = around[n].digest
	}
	field := &Field{inputs: maphash.Comparable(seed, inputs)}
	if known != nil && known.inputs == field.inputs {
		return known
	}
	s.spread(&around, sources.hues)
	if s.from < s.to {
		field.low = pos.Origin().Add(geom.C(-1, int32(s.from)-1, -1))
		field.digest = maphash.Comparable(seed, s.cells) | 1
		field.cells = slices.Clone(s.cells[s.from*planeSize : s.to*planeSize])
		clear(s.cells[s.from*planeSize : s.to*planeSize])
	}
	return field
}

func (s *Spreader) spread(around *[27]*survey, hues []Color) {
	s.from, s.to = padded, 0
	if !s.findLamps(around) {
		return
	}
	for y := range span {
		for z := range span {
			cy, cz := y+margin, z+margin // from the first of three chunks
			three := around[cy/side*9+cz/side*3:]
			row := func(n int) uint64 { return uint64(three[n].open[cy%side][cz%side]) }
			s.open[y][z] = row(0)>>margin | row(1)<<margin | row(2)<<(margin+side)
		}
	}
	for hue, color := range hues {
		s.spreadHue(&s.lamps[hue], color)
	}
}

// findLamps lists those that are near enough to light the chunk or its border, and reports whether there are any.
func (s *Spreader) findLamps(around *[27]*survey) (found bool) {
	gap := func(at int) int { return max(margin-1-at, at-margin-side, 0) }
	for n, survey := range around {
		for _, row := range survey.lamps {
			y, z := n/9*side+int(row.y)-margin, n/3%3*side+int(row.z)-margin
			spare := int(row.level) - 1 - gap(y) - gap(z)
			if spare < 0 {
				continue
			}
			cells := [3]uint64{uint64(row.cells) >> margin, uint64(row.cells) << margin, uint64(row.cells) << (margin + side)}[n%3]
			if cells &= (1<<(padded+2*spare) - 1) << (margin - 1 - spare); cells != 0 {
				s.lamps[row.hue][row.level], found = append(s.lamps[row.hue][row.level], lamp{cells, y, z}), true
			}
		}
	}
	return found
}

// spreadHue goes from the brightest level down, so each cell is first reached at its own. It empties the lists.
func (s *Spreader) spreadHue(lamps *[defs.MaxLight + 1][]lamp, hue Color) {
	lowY, highY, lowZ, highZ := span, 0, span, 0 // of the rows that have light
	for level := defs.MaxLight; level > 0; level-- {
		var color Color
		for i := range color {
			color[i] = uint8(int(hue[i]) * level / defs.MaxLight)
		}
		if lowY <= highY {
			lowY, highY, lowZ, highZ = max(lowY-1, 1), min(highY+1, span-2), max(lowZ-1, 1), min(highZ+1, span-2)
			s.step(lowY, highY, lowZ, highZ, color)
		}
		for _, l := range lamps[level] {
			s.paint(l.y, l.z, l.cells&^s.lit[l.y][l.z], color)
			s.lit[l.y][l.z] |= l.cells
			lowY, highY, lowZ, highZ = min(lowY, l.y), max(highY, l.y), min(lowZ, l.z), max(highZ, l.z)
		}
		lamps[level] = lamps[level][:0]
	}
	if lowY <= highY {
		clear(s.lit[lowY : highY+1])
	}
}

// step lights the open cells next to lit ones, in some rows.
func (s *Spreader) step(lowY, highY, lowZ, highZ int, color Color) {
	var planes [2][span]uint64 // the light before this step, at a height and the one below
	here, below := &planes[0], &planes[1]
	for y := lowY; y <= highY; y++ {
		*here = s.lit[y]
		for z := lowZ; z <= highZ; z++ {
			beside := here[z]<<1 | here[z]>>1 | here[z-1] | here[z+1] | below[z] | s.lit[y+1][z]
			if fresh := beside & s.open[y][z] &^ here[z]; fresh != 0 {
				s.lit[y][z] |= fresh
				s.paint(y, z, fresh, color)
			}
		}
		here, below = below, here
	}
}

// paint brightens those of a row's cells that are in the chunk or its border. Colours meet by their greatest parts.
func (s *Spreader) paint(y, z int, cells uint64, color Color) {
	y, z, cells = y-(margin-1), z-(margin-1), cells>>(margin-1)&(1<<padded-1)
	if uint(y) >= padded || uint(z) >= padded || cells == 0 {
		return
	}
	s.from, s.to = min(s.from, y), max(s.to, y+1)
	for row := s.cells[y*planeSize+z*padded:]; cells != 0; cells &= cells - 1 {
		cell := &row[bits.TrailingZeros64(cells)]
		*cell = Color{max(cell[0], color[0]), max(cell[1], color[1]), max(cell[2], color[2])}
	}
}
