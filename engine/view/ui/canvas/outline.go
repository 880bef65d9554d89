package canvas

import (
	"image"
	"math"

	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/vector"
)

// placed gives the picture of a glyph in a shaped line.
func (c *Canvas) placed(key glyphKey) glyph {
	if key.fallback == nil {
		return c.glyph(key.faceKey, key.letter)
	}
	g, known := c.atlas.glyphs[key]
	if !known {
		outline, _ := key.fallback.GlyphDataOutline(key.id)
		if mask := rasterize(outline.Segments, float32(key.pixels)/float32(key.fallback.Upem())); mask != nil {
			g = glyph{offset: mask.Rect.Min, mask: c.atlas.add(mask, mask.Rect.Min, mask.Rect.Size())}
		}
		c.atlas.glyphs[key] = g
	}
	return g
}

// rasterize gives a mask with the pen at its origin, or nil for an outline that is empty or absurdly large.
func rasterize(outline []opentype.Segment, scale float32) *image.Alpha {
	var box image.Rectangle
	for i := range outline {
		for _, p := range outline[i].ArgsSlice() {
			x, y := int(math.Floor(float64(p.X*scale))), int(math.Floor(float64(-p.Y*scale)))
			box = box.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if box.Empty() || max(box.Dx(), box.Dy()) > 2*largestLetter {
		return nil
	}
	pen := vector.NewRasterizer(box.Dx(), box.Dy())
	for _, segment := range outline {
		var x, y [3]float32
		for i, p := range segment.Args {
			x[i], y[i] = p.X*scale-float32(box.Min.X), -p.Y*scale-float32(box.Min.Y)
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			pen.ClosePath()
			pen.MoveTo(x[0], y[0])
		case opentype.SegmentOpLineTo:
			pen.LineTo(x[0], y[0])
		case opentype.SegmentOpQuadTo:
			pen.QuadTo(x[0], y[0], x[1], y[1])
		case opentype.SegmentOpCubeTo:
			pen.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	pen.ClosePath()
	mask := image.NewAlpha(box)
	pen.Draw(mask, box, image.Opaque, image.Point{})
	return mask
}
