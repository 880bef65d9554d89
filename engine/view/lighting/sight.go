// Package lighting works out where the light of lamps and of blocks gets to, among opaque blocks.
package lighting

import (
	"math"
	"slices"

	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

// MaxReach is how many cells a Sight covers to each side of its lamp. The shaders know it too.
const MaxReach = 23

const (
	fullSight = 255
	openCell  = 1 << 12 // above the sum of eight cells' sight, so that adding cells counts the open ones too
)

// Sight is how much of a point light gets to each cell around it. Shadows are soft, and nothing passes a closed wall.
type Sight struct {
	Low  geom.Cell // the first of its cells
	Side int
	// Cells run along X, then Z, then Y. Each has four bits for each corner, in that same order, from the lowest.
	Cells []uint32
	// Beyond is the share of the light that gets out of the cells, and stands for all places further away.
	Beyond float64

	seen    []uint16 // with a border of closed cells
	corners []uint8
}

// Blocks gives a chunk, or nil for one that is not at hand and so stops no light.
type Blocks func(voxel.ChunkPos) *voxel.Chunk

// Reach is how many cells to each side a Sight needs for a light of some range.
func Reach(radius float64) int { return int(geom.Clamp(math.Ceil(radius), 1, MaxReach)) }

// Cast fills the Sight for a lamp, whose own cell never stops it.
func (s *Sight) Cast(lamp geom.Vec3, reach int, blocks Blocks, palette *voxel.Palette) {
	s.Low, s.Side = lamp.Cell().Sub(geom.C(int32(reach), int32(reach), int32(reach))), 2*reach+1
	s.findOpen(blocks, palette)
	s.sweep(lamp.Sub(lamp.Cell().Corner()))
	s.blendCorners()
	s.pack()
}

func resized[T any](items []T, length int) []T { return slices.Grow(items[:0], length)[:length] }

func (s *Sight) index(x, y, z int) int { return ((y+1)*(s.Side+2)+z+1)*(s.Side+2) + x + 1 }

func (s *Sight) findOpen(blocks Blocks, palette *voxel.Palette) {
	s.seen = resized(s.seen, (s.Side+2)*(s.Side+2)*(s.Side+2))
	clear(s.seen)
	side := int32(s.Side)
	last := s.Low.Add(geom.C(side-1, side-1, side-1))
	for pos := range ChunksBetween(s.Low, last) {
		chunk, origin := blocks(pos), pos.Origin()
		fromX, toX := max(origin.X, s.Low.X), min(origin.X+voxel.ChunkSize-1, last.X)
		for y := max(origin.Y, s.Low.Y); y <= min(origin.Y+voxel.ChunkSize-1, last.Y); y++ {
			for z := max(origin.Z, s.Low.Z); z <= min(origin.Z+voxel.ChunkSize-1, last.Z); z++ {
				row := s.seen[s.index(0, int(y-s.Low.Y), int(z-s.Low.Z)):]
				for x := fromX; x <= toX; x++ {
					if chunk == nil || palette.Traits(chunk.At(geom.C(x, y, z)))&voxel.Opaque == 0 {
						row[x-s.Low.X] = openCell
					}
				}
			}
		}
	}
}

// ChunksBetween gives those that hold any cell from one to another.
func ChunksBetween(first, last geom.Cell) func(yield func(voxel.ChunkPos) bool) {
	return func(yield func(voxel.ChunkPos) bool) {
		low, high := voxel.ChunkOf(first), voxel.ChunkOf(last)
		for y := low.Y; y <= high.Y; y++ {
			for z := low.Z; z <= high.Z; z++ {
				for x := low.X; x <= high.X; x++ {
					if !yield(voxel.ChunkPos{X: x, Y: y, Z: z}) {
						return
					}
				}
			}
		}
	}
}

// slab is the cells at one place along an axis.
type slab struct {
	at     int
	inward int     // the step toward the lamp
	weight float32 // its distance from the lamp
}

// slabs lists them from the lamp's outward.
func slabs(reach int, within float64) []slab {
	const least = 0.01 // for a lamp that is on a face of its cell
	list := append(make([]slab, 0, 2*reach+1), slab{at: reach})
	for n := range reach {
		list = append(list, slab{reach + n + 1, -1, float32(float64(n) + 1 - within + least)})
	}
	for n := range reach {
		list = append(list, slab{reach - n - 1, 1, float32(float64(n) + within + least)})
	}
	return list
}

// sweep gives each cell the light of its three neighbours toward the lamp, in the shares that a straight ray would.
func (s *Sight) sweep(within geom.Vec3) {
	reach, seen := s.Side/2, s.seen
	xs, ys, zs := slabs(reach, within.X), slabs(reach, within.Y), slabs(reach, within.Z)
	lamp, total, open := s.index(reach, reach, reach), 0, 0
	seen[lamp] = openCell | fullSight
	for _, y := range ys {
		for _, z := range zs {
			row, stepY, stepZ := s.index(0, y.at, z.at), y.inward*(s.Side+2)*(s.Side+2), z.inward*(s.Side+2)
			outermost := y.at%(2*reach) == 0 || z.at%(2*reach) == 0
			for _, x := range xs {
				i := row + x.at
				if seen[i] == 0 || i == lamp {
					continue
				}
				sum := x.weight*float32(uint8(seen[i+x.inward])) + y.weight*float32(uint8(seen[i+stepY])) + z.weight*float32(uint8(seen[i+stepZ]))
				seen[i] |= uint16(sum/(x.weight+y.weight+z.weight) + 0.5)
				if outermost || x.at == 0 || x.at == 2*reach {
					total, open = total+int(uint8(seen[i])), open+1
				}
			}
		}
	}
	s.Beyond = float64(total) / float64(fullSight*max(open, 1))
}

// blendCorners gives each the mean of the open cells around it, so that a wall does not darken the floor at its foot.
func (s *Sight) blendCorners() {
	n, row := s.Side+1, s.Side+2
	s.corners = resized(s.corners, n*n*n)
	for line := range n * n {
		low := s.seen[s.index(-1, line/n-1, line%n-1):]
		a, b, c, d := low[:row], low[row:][:row], low[row*row:][:row], low[row*row+row:][:row]
		corners, before := s.corners[line*n:][:n], uint16(0)
		for x := range corners {
			after := a[x+1] + b[x+1] + c[x+1] + d[x+1]
			sum := before + after
			corners[x], before = uint8((uint32(sum%openCell)*cornerScales[sum/openCell]+1<<15)>>16), after
		}
	}
}

// cornerScales take the sum of so many cells to 0..15, in 16-bit fixed point.
var cornerScales = func() (scales [16]uint32) {
	for count := uint32(1); count <= 8; count++ {
		scales[count] = 15 << 16 / (fullSight * count)
	}
	return scales
}()

func (s *Sight) pack() {
	n, row := s.Side+1, s.Side+2
	s.Cells = resized(s.Cells, s.Side*s.Side*s.Side)
	for line := range s.Side * s.Side {
		y, z := line/s.Side, line%s.Side
		low, first := s.corners[(y*n+z)*n:], s.index(0, y, z)
		edge := func(x int) uint32 {
			return uint32(low[x]) | uint32(low[x+n])<<8 | uint32(low[x+n*n])<<16 | uint32(low[x+n*n+n])<<24
		}
		cells, before := s.Cells[line*s.Side:][:s.Side], edge(0)
		for x := range cells {
			after := edge(x + 1)
			cells[x], before = before|after<<4, after
			// A cell that touches the light only by an edge is outside a room whose walls meet only by theirs.
			if i, seen := first+x, s.seen; cells[x] != 0 && seen[i] == openCell &&
				uint8(seen[i-1]|seen[i+1]|seen[i-row]|seen[i+row]|seen[i-row*row]|seen[i+row*row]) == 0 {
				cells[x] = 0
			}
		}
	}
}
