// Package mesh turns voxels into quads. It drops hidden faces, merges the rest greedily and shades their corners.
package mesh

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

// Faces is the number of directions in which a face can look: -X, +X, -Y, +Y, -Z, +Z.
const Faces = 6

const faceDown, faceUp = 2, 3

// The bits of Vertex.Flags above the face's direction. The shaders know them too.
const (
	flagFarU    = 1 << 3 // the corner is at the far end of the quad's first axis
	flagFarV    = 1 << 4
	flagFlowing = 1 << 5 // of a liquid that runs down; on its top, Variation is its heading in eighths of a turn from +X to +Z
	flagLiquid  = 1 << 6
	flagChecker = 1 << 7
)

// PerBlock is how many units of a vertex make a block, in the mesh of a chunk. The shaders know it too.
const PerBlock = 128

// cornerDarkest is the darkness of a vertex that no sky light reaches. The shaders know it too.
const cornerDarkest = 6 * darkest

// Vertex is one corner of a quad. Four in a row make a quad, counter-clockwise, split between corners 0 and 2.
type Vertex struct {
	X, Y, Z   int16
	Part      uint16 // on a block, twice its image's number from 1, and one more if that is smooth
	Color     defs.Color
	Flags     uint8 // the face's direction in the low three bits
	Shading   uint8 // the low two bits are 0 in a closed corner and 3 in the open; the rest is darkness, up to cornerDarkest
	Glow      uint8
	Variation uint8
}

// Span is a run of quads.
type Span struct{ First, Count int }

func spanSince(first int, vertices []Vertex) Span {
	return Span{first / 4, (len(vertices) - first) / 4}
}

func (v Vertex) position() geom.Vec3 { return geom.V(float64(v.X), float64(v.Y), float64(v.Z)) }

func bounds(vertices []Vertex) geom.Box {
	if len(vertices) == 0 {
		return geom.Box{}
	}
	low, high := vertices[0], vertices[0]
	for _, v := range vertices {
		low.X, low.Y, low.Z = min(low.X, v.X), min(low.Y, v.Y), min(low.Z, v.Z)
		high.X, high.Y, high.Z = max(high.X, v.X), max(high.Y, v.Y), max(high.Z, v.Z)
	}
	return geom.Box{Min: low.position(), Max: high.position()}
}
