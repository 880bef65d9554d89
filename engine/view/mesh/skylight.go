package mesh

import (
	"hash/maphash"
	"math/bits"
	"slices"
	"weak"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

// Sky light spreads undimmed for some steps through roomy space, as under a tree, and then for a few through any gap.
// With darkest they must come to under a chunk, less three cells, or neighbouring columns would disagree.
const (
	roomySteps = 12
	freeSteps  = 4
)

const maxCachedChunks = 256

// chunkBits has a bit for each cell of a chunk that light can pass.
type chunkBits struct {
	rows   [side][side]uint32 // by Y and Z
	digest uint64
}

func newChunkBits(rows *[side][side]uint32) *chunkBits {
	return &chunkBits{*rows, maphash.Comparable(digestSeed, *rows)}
}

var (
	openRows  = [side]uint32(slices.Repeat([]uint32{1<<side - 1}, side))
	allOpen   = newChunkBits((*[side][side]uint32)(slices.Repeat([][side]uint32{openRows}, side)))
	allClosed = newChunkBits(&[side][side]uint32{})
)

// flood holds the scratch space for spreading sky light through a column of chunks and its neighbours.
type flood struct {
	open, roomy, lit []bitPlane // from the bottom up
	moved            []bool     // the planes whose light changed in the last step
	unrecorded       [][padded]uint64

	looks  []Look
	chunks map[weak.Pointer[voxel.Chunk]]*chunkBits // for those looks; neighbouring columns read the same chunks
}

// Shade finds the shade of the column of chunks at x, z. Light is whole wherever the sky straight above is three cells
// wide, and spreads from there cell by cell. So it fades along a tunnel, and down a narrow shaft too.
func (m *Mesher) Shade(world voxel.Chunks, x, z int32, looks []Look) *Shade {
	f := &m.flood
	bottom := f.load(world, x, z, looks)
	f.lightFromAbove()
	if from, to := f.unlit(); from >= to {
		return nil
	}
	f.findRoom()
	f.spread(f.roomy, roomySteps, nil)
	f.spread(f.open, freeSteps, nil)
	from, to := f.unlit()
	if from >= to {
		return nil
	}
	from, to = from-1, to+1 // with the floor and the ceiling, so that they are known to be blocked
	shade := &Shade{geom.C(x*side, bottom+int32(from), z*side), slices.Repeat([]uint8{blocked}, (to-from)*planeSize)}
	f.unrecorded = resized(f.unrecorded, to-from)
	for y := range f.unrecorded {
		for row := range padded {
			f.unrecorded[y][row] = f.open[from+y].middleRow(row - 1)
		}
	}
	f.record(shade, f.lit[from:to], 0)
	f.spread(f.open, darkest-1, func(step int) { f.record(shade, f.lit[from:to], uint8(step)) })
	f.record(shade, f.open[from:to], darkest)
	return shade
}

func resized[T any](items []T, length int) []T { return slices.Grow(items[:0], length)[:length] }

// Opacity identifies all that the Shade of a column depends on, at a small part of its cost. Edits that move no opaque
// block, as when water flows, leave it as it was.
func (m *Mesher) Opacity(world voxel.Chunks, x, z int32, looks []Look) Digest {
	var hash maphash.Hash
	hash.SetSeed(digestSeed)
	for _, layer := range m.flood.layers(world, x, z, looks) {
		for _, chunk := range layer {
			maphash.WriteComparable(&hash, chunk.digest)
		}
	}
	return Digest(hash.Sum64()) | 1
}

// layers gives the chunks of a column and its neighbours.
func (f *flood) layers(world voxel.Chunks, x, z int32, looks []Look) (layers [(voxel.MaxY - voxel.MinY) / side][9]*chunkBits) {
	if f.chunks == nil || len(f.chunks) > maxCachedChunks || !slices.Equal(looks, f.looks) {
		f.chunks, f.looks = map[weak.Pointer[voxel.Chunk]]*chunkBits{}, looks
	}
	for i := range layers {
		for n := range int32(9) {
			layers[i][n] = f.bitsOf(world.Chunk(voxel.ChunkPos{X: x + n%3 - 1, Y: int32(i) + voxel.MinY/side, Z: z + n/3 - 1}))
		}
	}
	return layers
}

// load reads which cells are open, between a plane of rock and planes of sky. It gives the height of the first.
func (f *flood) load(world voxel.Chunks, x, z int32, looks []Look) (bottom int32) {
	layers := f.layers(world, x, z, looks)
	uniform := func(y int, like *chunkBits) bool {
		return !slices.ContainsFunc(layers[y/side][:], func(c *chunkBits) bool { return c != like && c.rows[y%side] != like.rows[0] })
	}
	low, high := 0, voxel.MaxY-voxel.MinY
	for low < high && uniform(low, allClosed) {
		low++
	}
	for low < high && uniform(high-1, allOpen) {
		high--
	}
	f.open = resized(f.open, high-low+3)
	for y := low; y < high; y++ {
		for row := range bitPlaneRows {
			three, z := layers[y/side][row/side*3:], row%side
			f.open[1+y-low].setRow(row, three[0].rows[y%side][z], three[1].rows[y%side][z], three[2].rows[y%side][z])
		}
	}
	f.open[0], f.open[high-low+1], f.open[high-low+2] = bitPlane{}, wholePlane, wholePlane
	return voxel.MinY + int32(low) - 1
}

func (f *flood) bitsOf(chunk *voxel.Chunk) *chunkBits {
	looks := f.looks
	passes := func(block defs.BlockID) bool { return int(block) >= len(looks) || looks[block].substance != opaque }
	if !slices.ContainsFunc(chunk.Types(), passes) {
		return allClosed
	}
	if !slices.ContainsFunc(chunk.Types(), func(block defs.BlockID) bool { return !passes(block) }) {
		return allOpen
	}
	key := weak.Make(chunk)
	if known := f.chunks[key]; known != nil {
		return known
	}
	var open [side][side]uint32
	for row := range side * side {
		var word uint32
		for x, block := range chunk.Row(geom.C(0, int32(row/side), int32(row%side))) {
			if passes(block) {
				word |= 1 << x
			}
		}
		open[row/side][row%side] = word
	}
	f.chunks[key] = newChunkBits(&open)
	return f.chunks[key]
}

// lightFromAbove lights every square of three by three cells that has nothing over it.
func (f *flood) lightFromAbove() {
	f.lit = resized(f.lit, len(f.open))
	sky := wholePlane
	for y := len(f.open) - 1; y >= 0; y-- {
		sky.intersect(&f.open[y])
		f.lit[y] = sky
		f.lit[y].shrink()
		f.lit[y].grow()
	}
}

// findRoom finds the cells in the middle of an open space five wide and three high.
func (f *flood) findRoom() {
	f.roomy = resized(f.roomy, len(f.open))
	for y := 1; y < len(f.open)-1; y++ {
		room := &f.roomy[y]
		*room = f.open[y]
		room.intersect(&f.open[y-1])
		room.intersect(&f.open[y+1])
		room.shrink()
		room.shrink()
	}
}

// unlit gives the planes that hold all of the column's open cells that the light has not reached.
func (f *flood) unlit() (from, to int) {
	from = len(f.open)
	for y := range f.open {
		for z := -1; z <= side; z++ {
			if f.open[y].middleRow(z) != f.lit[y].middleRow(z) {
				from, to = min(from, y), y+1
				break
			}
		}
	}
	return from, to
}

// spread moves the light into some cells, one cell a step in all six directions. after may be nil.
func (f *flood) spread(into []bitPlane, steps int, after func(step int)) {
	f.moved = resized(f.moved, len(f.lit))
	for y := range f.moved {
		f.moved[y] = true
	}
	for step := 1; step <= steps && slices.Contains(f.moved, true); step++ {
		var planes [2]bitPlane // the light before this step, at a height and the one below
		here, below, movedBelow := &planes[0], &planes[1], false
		f.moved[0], f.moved[len(f.moved)-1] = false, false
		for y := 1; y < len(f.lit)-1; y++ {
			*here = f.lit[y]
			stirred := movedBelow || f.moved[y] || f.moved[y+1]
			movedBelow = f.moved[y]
			f.moved[y] = stirred && f.lit[y].receive(&into[y], here, below, &f.lit[y+1])
			here, below = below, here
		}
		if after != nil {
			after(step)
		}
	}
}

// receive adds the cells of into that lie next to light, and reports whether there were any.
func (p *bitPlane) receive(into, here, below, above *bitPlane) bool {
	var added uint64
	for i := rowWords; i < len(p)-rowWords; i++ {
		if unlit := into[i] &^ here[i]; unlit != 0 {
			a, b := here.beside(i)
			fresh := unlit & (a | b | here[i-rowWords] | here[i+rowWords] | below[i] | above[i])
			p[i], added = p[i]|fresh, added|fresh
		}
	}
	return added != 0
}

// record gives a darkness to those of some cells that have none yet.
func (f *flood) record(shade *Shade, cells []bitPlane, darkness uint8) {
	for y := range cells {
		for row := range padded {
			fresh := f.unrecorded[y][row] & cells[y].middleRow(row-1)
			for f.unrecorded[y][row] &^= fresh; fresh != 0; fresh &= fresh - 1 {
				shade.cells[y*planeSize+row*padded+bits.TrailingZeros64(fresh)] = darkness
			}
		}
	}
}
