package mesh

import (
	"math/bits"

	"emberbox/engine/world/voxel"
)

const (
	side      = voxel.ChunkSize
	padded    = side + 2
	planeSize = padded * padded
)

// strides step through a volume along X, Y and Z.
var strides = [3]int{1, padded * padded, padded}

func volumeIndex(x, y, z int) int { return (x + 1) + (y+1)*padded*padded + (z+1)*padded }

// Mesher holds the scratch space for meshing. Each goroutine needs its own.
type Mesher struct {
	// KeepHidden also meshes the faces between opaque voxels, to show what dropping them is worth.
	KeepHidden bool

	volume     [padded * padded * padded]uint16 // a cube of voxels, with a border of its neighbours
	substances [padded * padded * padded]substance
	darkness   [padded * padded * padded]uint8 // as in a Shade, while shaded is set
	shaded     bool
	looks      []Look
	solid      exposure
	imaged     exposure // solid, but for blocks that have images
	clear      exposure
	keys       [side][side]faceKey
	vertices   []Vertex
	flood      flood
}

// exposure has a bit for every face to draw, by direction, layer, second axis and first axis.
type exposure [Faces][side][side]uint32

// faceKey is equal for faces that look alike.
type faceKey struct {
	value   uint16
	corners [4]uint8 // the Shading of each, counter-clockwise from the lowest
	sunk    bool
}

// expose finds the faces of the volume that can be seen. It counts them, and the voxels that have faces.
func (m *Mesher) expose(looks []Look) (voxels, faces int) {
	m.looks = looks
	for i, value := range &m.volume {
		// A block newer than the looks is air until they catch up.
		if int(value) >= len(looks) {
			m.volume[i], value = 0, 0
		}
		m.substances[i] = looks[value].substance
	}
	return m.exposeCorner(side, side, side)
}

// exposeCorner is expose for a volume whose substances are known, and which is empty beyond some size.
func (m *Mesher) exposeCorner(width, height, depth int) (voxels, faces int) {
	for y := range height {
		for z := range depth {
			row := volumeIndex(0, y, z)
			for x := range width {
				if m.substances[row+x] == empty {
					continue
				}
				voxels++
				if m.KeepHidden || !m.buried(row+x) {
					faces += m.exposeVoxel(row+x, [3]int{x, y, z})
				}
			}
		}
	}
	return voxels, faces
}

func (m *Mesher) buried(i int) bool {
	s := &m.substances
	return s[i+padded*padded] == opaque && s[i-1] == opaque && s[i+1] == opaque &&
		s[i-padded] == opaque && s[i+padded] == opaque && s[i-padded*padded] == opaque
}

func (m *Mesher) exposeVoxel(i int, at [3]int) (faces int) {
	own, into := m.substances[i], &m.clear
	if own == opaque || own == cutout {
		into = &m.solid
		if m.looks[m.volume[i]].hasImages() {
			into = &m.imaged
		}
	}
	for face := range Faces {
		axis, next := face>>1, i+outward(face)
		hidden := m.substances[next] == opaque || m.volume[next] == m.volume[i]
		if !hidden || m.KeepHidden && own == opaque {
			into[face][at[axis]][at[(axis+2)%3]] |= 1 << at[(axis+1)%3]
			faces++
		}
	}
	return faces
}

func outward(face int) int { return strides[face>>1] * (face&1*2 - 1) }

// merge appends the exposed faces of one direction as quads, and clears their bits.
func (m *Mesher) merge(exposed *exposure, face int) {
	for layer := range side {
		rows := &exposed[face][layer]
		if *rows == ([side]uint32{}) {
			continue
		}
		for v, row := range rows {
			for ; row != 0; row &= row - 1 {
				u := bits.TrailingZeros32(row)
				m.keys[v][u] = m.key(face, layer, u, v)
			}
		}
		for v := range side {
			for rows[v] != 0 {
				u := bits.TrailingZeros32(rows[v])
				width, height := m.claim(rows, u, v)
				m.addQuad(face, layer, u, v, width, height)
			}
		}
	}
}

func (m *Mesher) key(face, layer, u, v int) faceKey {
	axis := face >> 1
	du, dv := strides[(axis+1)%3], strides[(axis+2)%3]
	i := volumeIndex(0, 0, 0) + layer*strides[axis] + u*du + v*dv
	key := faceKey{value: m.volume[i], corners: [4]uint8{3, 3, 3, 3}}
	front := i + outward(face)
	switch m.substances[i] {
	case opaque, cutout:
		key.corners = [4]uint8{m.openness(front, -du, -dv), m.openness(front, du, -dv), m.openness(front, du, dv), m.openness(front, -du, dv)}
	case liquid:
		above := m.substances[i+strides[1]]
		key.sunk = above != liquid && above != opaque
	}
	if m.shaded {
		for corner, step := range [4][2]int{{-du, -dv}, {du, -dv}, {du, dv}, {-du, dv}} {
			key.corners[corner] |= m.cornerDarkness(front, step[0], step[1]) << 2
		}
	}
	return key
}

// cornerDarkness is the mean of the open cells at a corner, leaving out one that only touches the face's by an edge.
func (m *Mesher) cornerDarkness(front, du, dv int) uint8 {
	sum, count := 0, 0
	for _, step := range [...]int{du, dv, du + dv, 0} {
		if m.substances[front+step] != opaque && (step != du+dv || count > 0) {
			sum, count = sum+int(min(m.darkness[front+step], darkest)), count+1
		}
	}
	return uint8(sum * (cornerDarkest / darkest) / max(count, 1))
}

func (m *Mesher) openness(front, du, dv int) uint8 {
	if m.substances[front+du] == opaque && m.substances[front+dv] == opaque {
		return 0
	}
	open := uint8(3)
	for _, step := range [...]int{du, dv, du + dv} {
		if m.substances[front+step] == opaque {
			open--
		}
	}
	return open
}

// claim takes the largest rectangle of like faces that grows from u, v. It grows only along an axis on which the
// shading is level, since stretching a gradient would change the picture.
func (m *Mesher) claim(rows *[side]uint32, u, v int) (width, height int) {
	key := m.keys[v][u]
	width, height = 1, 1
	if key.corners[0] == key.corners[1] && key.corners[3] == key.corners[2] {
		for u+width < side && rows[v]>>(u+width)&1 != 0 && m.keys[v][u+width] == key {
			width++
		}
	}
	run := uint32(1<<width-1) << u
	rows[v] &^= run
	if key.corners[0] == key.corners[3] && key.corners[1] == key.corners[2] {
		for v+height < side && rows[v+height]&run == run && allAre(m.keys[v+height][u:u+width], key) {
			rows[v+height] &^= run
			height++
		}
	}
	return width, height
}

func allAre(keys []faceKey, want faceKey) bool {
	for _, key := range keys {
		if key != want {
			return false
		}
	}
	return true
}

func (m *Mesher) addQuad(face, layer, u, v, width, height int) {
	key := m.keys[v][u]
	look := &m.looks[key.value]
	base := Vertex{Part: look.imageOn(face), Color: look.side, Flags: uint8(face), Glow: look.glow, Variation: look.variation}
	if face == faceUp {
		base.Color = look.top
	}
	if look.substance == liquid {
		base.Flags |= flagLiquid
	}
	if look.checker {
		base.Flags |= flagChecker
	}
	// The split joins the brighter pair of corners, so a lone dark corner stays in its own triangle.
	first := 0
	if key.corners[0]&3+key.corners[2]&3 < key.corners[1]&3+key.corners[3]&3 {
		first = 1
	}
	axis, turn := face>>1, face&1*2-1
	cellY := [3]int{u, layer, v}[axis]
	for n := range 4 {
		corner := (first + n*turn) & 3
		vertex := base
		var at [3]int
		at[axis], at[(axis+1)%3], at[(axis+2)%3] = layer+face&1, u, v
		if corner == 1 || corner == 2 {
			at[(axis+1)%3] += width
			vertex.Flags |= flagFarU
		}
		if corner >= 2 {
			at[(axis+2)%3] += height
			vertex.Flags |= flagFarV
		}
		if key.sunk && at[1] > cellY {
			vertex.Flags |= flagSunk
		}
		vertex.X, vertex.Y, vertex.Z = int16(at[0]), int16(at[1]), int16(at[2])
		vertex.Shading = key.corners[corner]
		m.vertices = append(m.vertices, vertex)
	}
}
