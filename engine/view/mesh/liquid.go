package mesh

import (
	"math"
	"unique"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

// Heights within a cell, in the units of a vertex.
const (
	brim       = PerBlock
	stillLevel = PerBlock * 7 / 8 // of a source
	leastLevel = 3
)

// What else may lie beside a liquid.
const (
	dry  = 0
	bank = 255
)

// surface is the height of a liquid at the corners of its cell, along X and then Z. Cells that share a corner agree
// on it, so they meet without a gap and need no face between them.
type surface [4]uint8

var (
	stillSurface = surface{stillLevel, stillLevel, stillLevel, stillLevel}
	fullSurface  = surface{brim, brim, brim, brim}
)

func (l *Look) mixesWith(other *Look) bool {
	return other.substance == liquid && other.fluid == l.fluid
}

// brimsUnder reports whether a liquid fills its cell. One that hides its bed does not rise to a ceiling, which would
// leave a slit to see that bed through.
func (l *Look) brimsUnder(above *Look) bool {
	return above.substance == liquid || above.substance == opaque && l.level == stillLevel && !l.molten
}

// surfaceAmong takes the looks of the cells around a liquid's own.
func (l *Look) surfaceAmong(around func(x, y, z int) *Look) surface {
	if l.brimsUnder(around(0, 1, 0)) {
		return fullSurface
	}
	var levels [9]uint8
	for n := range levels {
		switch other := around(n%3-1, 0, n/3-1); {
		case l.mixesWith(other) && l.mixesWith(around(n%3-1, 1, n/3-1)):
			levels[n] = brim
		case l.mixesWith(other):
			levels[n] = other.level
		case other.substance != empty:
			levels[n] = bank
		}
	}
	var s surface
	for corner, n := range [4]int{0, 1, 3, 4} {
		s[corner] = cornerLevel([4]uint8{levels[n], levels[n+1], levels[n+3], levels[n+4]})
	}
	return s
}

// cornerLevel keeps sources level, and thins a stream toward dry ground.
func cornerLevel(levels [4]uint8) uint8 {
	sum, weight, highest := 0, 0, uint8(0)
	for _, level := range levels {
		if level == dry {
			weight++
		} else if level != bank {
			sum, weight, highest = sum+3*int(level), weight+3, max(highest, level)
		}
	}
	if highest >= stillLevel {
		return highest
	}
	return uint8(max(sum/weight, leastLevel))
}

// exposeLiquid finds the faces of a liquid that can be seen, and counts them.
func (m *Mesher) exposeLiquid(i int, cell [3]int) (faces int) {
	value := m.volume[i]
	look := &m.looks[value]
	var shown [Faces]bool
	for face := range Faces {
		next := i + outward(face)
		if m.volume[next] == value {
			continue
		}
		other := &m.looks[m.volume[next]]
		if shown[face] = !look.mixesWith(other) && (other.substance != opaque || face == faceUp && !look.brimsUnder(other)); shown[face] {
			faces++
		}
	}
	if faces == 0 {
		return 0
	}
	s := look.surfaceAmong(func(x, y, z int) *Look { return &m.looks[m.volume[i+x+y*planeSize+z*padded]] })
	into := m.runOf(look)
	still := !look.moving && (s == stillSurface || look.brimsUnder(&m.looks[m.volume[i+planeSize]]))
	for face := range Faces {
		if shown[face] && still {
			into.expose(face, cell)
		} else if shown[face] {
			whole := box{high: [3]uint8{PerBlock, PerBlock, PerBlock}}
			into.loose[face] = append(into.loose[face], looseFace{[3]uint8{uint8(cell[0]), uint8(cell[1]), uint8(cell[2])}, whole, s})
		}
	}
	return faces
}

// shape lowers the top of a face of a whole cell to the surface, and says which way the liquid runs on it.
func (s surface) shape(p *patch, look *Look, cell [3]int) {
	for corner := range p.places {
		if at := &p.places[corner]; at[1] > cell[1]*PerBlock {
			at[1] = cell[1]*PerBlock + int(s[at[0]/PerBlock-cell[0]+2*(at[2]/PerBlock-cell[2])])
		}
	}
	face := p.base.Flags & 7
	if !look.moving || face == faceDown {
		return
	}
	alongX, alongZ := int(s[0])+int(s[2])-int(s[1])-int(s[3]), int(s[0])+int(s[1])-int(s[2])-int(s[3])
	if face != faceUp || alongX != 0 || alongZ != 0 {
		// Only eight headings, so that most neighbours share one and show no seam.
		eighths := int(math.Round(math.Atan2(float64(alongZ), float64(alongX)) / (math.Pi / 4)))
		p.base.Flags, p.base.Variation = p.base.Flags|flagFlowing, uint8(eighths&7)
	}
}

// LiquidTop gives the height to which a liquid is drawn in the cell of a point, straight above or below that point.
func LiquidTop(world *voxel.World, looks []Look, point geom.Vec3) (height float64, ok bool) {
	cell := point.Cell()
	around := func(x, y, z int) *Look {
		at := cell.Add(geom.C(int32(x), int32(y), int32(z)))
		if block := world.Chunk(voxel.ChunkOf(at)).At(at); int(block) < len(looks) {
			return &looks[block]
		}
		return &Look{}
	}
	look := around(0, 0, 0)
	if look.substance != liquid {
		return 0, false
	}
	s, in := look.surfaceAmong(around), point.Sub(cell.Corner())
	near, far := float64(s[0])*(1-in.X)+float64(s[1])*in.X, float64(s[2])*(1-in.X)+float64(s[3])*in.X
	return float64(cell.Y) + (near*(1-in.Z)+far*in.Z)/PerBlock, true
}

// pour makes a look that of a liquid.
func (l *Look) pour(block *defs.Block) {
	l.substance, l.fluid, l.level = liquid, unique.Make(block.ID), stillLevel
	if block.Depth > 0 && block.Depth < 1 {
		l.level = uint8(geom.Clamp(block.Depth*stillLevel, leastLevel, stillLevel-1))
	}
	l.moving = block.Falling || l.level < stillLevel
	l.molten = block.Color.A == 255 && block.Light > 0
}
