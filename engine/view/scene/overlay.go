package scene

import (
	"image"

	"emberbox/engine/core/defs"
)

// Overlay is the flat layer over the world, in framebuffer pixels from the top left. Quads are drawn in order.
type Overlay struct {
	Atlas        *image.Alpha // glyphs and shapes
	AtlasVersion int          // changes when Atlas does
	Quads        []Quad
}

// Rect is an area of the screen or the atlas.
type Rect struct{ X, Y, W, H float32 }

// Quad is a rectangle of colour, masked by part of the atlas if Mask is not empty, or the picture of a model.
type Quad struct {
	Rect
	Color defs.Color
	Mask  Rect
	Icon  *defs.Model // drawn from above and to the side, filling Rect, multiplied by Color
}
