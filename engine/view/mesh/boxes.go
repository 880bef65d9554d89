package mesh

import (
	"math"
	"unique"

	"emberbox/engine/core/geom"
)

const maxBoxes = 16

// Once a chunk has this many boxes, each further block is drawn as the one box around its own.
const maxChunkBoxes = 1 << 16

// box is within a cell, in the units of a vertex.
type box struct{ low, high [3]uint8 }

// boxSet is the boxes of a block.
type boxSet struct {
	boxes  [maxBoxes]box
	inner  [maxBoxes]uint8 // a bit for each face that another of the boxes hides
	count  int
	around box
}

func newBoxSet(boxes []geom.Box) unique.Handle[boxSet] {
	s := boxSet{around: box{low: [3]uint8{PerBlock, PerBlock, PerBlock}}}
	for _, given := range boxes[:min(len(boxes), maxBoxes)] {
		b := &s.boxes[s.count]
		for axis, ends := range [3][2]float64{{given.Min.X, given.Max.X}, {given.Min.Y, given.Max.Y}, {given.Min.Z, given.Max.Z}} {
			b.low[axis] = min(uint8(math.Round(geom.Clamp(ends[0], 0, 1)*PerBlock)), PerBlock-1)
			b.high[axis] = min(max(uint8(math.Round(geom.Clamp(ends[1], 0, 1)*PerBlock)), b.low[axis]+1), PerBlock)
			s.around.low[axis], s.around.high[axis] = min(s.around.low[axis], b.low[axis]), max(s.around.high[axis], b.high[axis])
		}
		s.count++
	}
	for i, b := range s.boxes[:s.count] {
		for face := range Faces {
			if s.covers(b, face, b.plane(face)) {
				s.inner[i] |= 1 << face
			}
		}
	}
	return unique.Make(s)
}

func (b box) plane(face int) int {
	if face&1 == 0 {
		return int(b.low[face>>1])
	}
	return int(b.high[face>>1])
}

// covers reports whether one of the boxes lies against all of another's face, were that in some plane.
func (s *boxSet) covers(other box, face, plane int) bool {
	axis, u, v := face>>1, (face>>1+1)%3, (face>>1+2)%3
	ahead := plane + face&1 - 1
	for _, b := range s.boxes[:s.count] {
		if int(b.low[axis]) <= ahead && ahead < int(b.high[axis]) &&
			b.low[u] <= other.low[u] && other.high[u] <= b.high[u] && b.low[v] <= other.low[v] && other.high[v] <= b.high[v] {
			return true
		}
	}
	return false
}

// exposeBoxes adds the faces of a shaped block that can be seen to its run's loose ones, and counts them.
func (m *Mesher) exposeBoxes(i int, cell [3]int) (faces int) {
	look := &m.looks[m.volume[i]]
	s, into := look.shape.Value(), m.runOf(look)
	if m.boxes += s.count; m.boxes > maxChunkBoxes {
		s.boxes[0], s.inner[0], s.count = s.around, 0, 1
	}
	for n, b := range s.boxes[:s.count] {
		for face := range Faces {
			plane := b.plane(face)
			if s.inner[n]>>face&1 != 0 || plane == face&1*PerBlock && m.hidesBox(i, b, face) {
				continue
			}
			into.loose[face] = append(into.loose[face], looseFace{cell: [3]uint8{uint8(cell[0]), uint8(cell[1]), uint8(cell[2])}, box: b})
			faces++
		}
	}
	return faces
}

// hidesBox reports whether the neighbour of a cell hides a face that lies against it.
func (m *Mesher) hidesBox(i int, b box, face int) bool {
	next := i + outward(face)
	if m.substances[next] != shaped {
		return m.substances[next] == opaque
	}
	other := &m.looks[m.volume[next]]
	if other.material != opaque && m.volume[next] != m.volume[i] {
		return false
	}
	s := other.shape.Value()
	return s.covers(b, face, PerBlock-b.plane(face))
}

// looseFace is one that is never merged: of a box, or of a liquid that slopes or moves.
type looseFace struct {
	cell    [3]uint8
	box     box
	surface surface // of a liquid
}

// addLoose appends those of one direction as quads, and forgets them.
func (m *Mesher) addLoose(r *run, face int) {
	for _, loose := range r.loose[face] {
		var cell, low, high [3]int
		for axis := range cell {
			cell[axis] = int(loose.cell[axis])
			low[axis], high[axis] = cell[axis]*PerBlock+int(loose.box.low[axis]), cell[axis]*PerBlock+int(loose.box.high[axis])
		}
		axis, plane := face>>1, loose.box.plane(face)
		low[axis], high[axis] = cell[axis]*PerBlock+plane, cell[axis]*PerBlock+plane
		i := volumeIndex(cell[0], cell[1], cell[2])
		look, front := &m.looks[m.volume[i]], i
		if plane == face&1*PerBlock && m.substances[i+outward(face)] != opaque {
			front += outward(face)
		}
		p := newPatch(look, face, low, high)
		if look.substance == liquid {
			loose.surface.shape(&p, look, cell)
		}
		m.shadePart(&p, look, cell, front)
		m.addPatch(&p)
	}
	r.loose[face] = r.loose[face][:0]
}
