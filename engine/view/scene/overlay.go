package scene

import (
	"image"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

// Overlay is the flat layer over the world, in framebuffer pixels from the top left. Quads are drawn in order.
type Overlay struct {
	Atlas        *image.Alpha // glyphs and shapes; a mask stays in its place for as long as this is the same image
	AtlasVersion int          // changes when Atlas does
	Quads        []Quad
	Labels       []Label
}

// Label is quads on a plane in the world. It is seen only from the side on which it reads the right way round.
type Label struct {
	Origin      geom.Vec3 // where pixel 0, 0 is
	Right, Down geom.Vec3 // the metres that one pixel spans
	Quads       []Quad
}

// Quad is a rectangle of Color, which multiplies the one of Mask, Image and Icon that it may have.
type Quad struct {
	Rect
	Color defs.Color
	Mask  Rect        // a part of the atlas
	Image *defs.Image // stretched over Rect
	Icon  *defs.Model // drawn from above and to the side, filling Rect
	// Turning shows Icon at Yaw, in radians from its front, in its own proportions and as sharp as Rect is large.
	Turning bool
	Yaw     float32
	Clip    Rect // unless it is empty, only what lies within it shows
}

// Shown is the part of the quad that its Clip leaves.
func (q *Quad) Shown() Rect {
	if q.Clip.Empty() {
		return q.Rect
	}
	return q.Intersect(q.Clip)
}

// Rect is an area of the screen or the atlas.
type Rect struct{ X, Y, W, H float32 }

// Empty reports whether the rectangle has no area.
func (r Rect) Empty() bool { return !(r.W > 0 && r.H > 0) }

// Intersect is the area that two rectangles share.
func (r Rect) Intersect(other Rect) Rect {
	x, y := max(r.X, other.X), max(r.Y, other.Y)
	return Rect{x, y, max(min(r.X+r.W, other.X+other.W)-x, 0), max(min(r.Y+r.H, other.Y+other.H)-y, 0)}
}

// Union is the least rectangle that holds both, leaving out an empty one.
func (r Rect) Union(other Rect) Rect {
	switch {
	case other.Empty():
		return r
	case r.Empty():
		return other
	}
	x, y := min(r.X, other.X), min(r.Y, other.Y)
	return Rect{x, y, max(r.X+r.W, other.X+other.W) - x, max(r.Y+r.H, other.Y+other.H) - y}
}
