package canvas

import (
	"image"
	"image/draw"
	"math"

	"emberbox/engine/view/scene"
)

const (
	firstAtlasSide   = 512
	largestAtlasSide = 2048
)

// atlas packs masks in shelves. When it is full, the frame goes without the rest and the next one starts afresh.
type atlas struct {
	image       *image.Alpha
	version     int
	next        image.Point
	shelfHeight int
	full        bool

	glyphs map[glyphKey]glyph
	shapes map[shapeKey]scene.Rect
}

// shapeKey is a disc, or a ring if it has a thickness. The zero key is the vignette.
type shapeKey struct{ radius, thickness int }

func (a *atlas) beginFrame() {
	if a.image != nil && !a.full {
		return
	}
	side := firstAtlasSide
	if a.image != nil {
		side = min(2*a.image.Rect.Dx(), largestAtlasSide)
	}
	*a = atlas{
		image: image.NewAlpha(image.Rect(0, 0, side, side)), version: a.version + 1,
		glyphs: map[glyphKey]glyph{}, shapes: map[shapeKey]scene.Rect{},
	}
}

// add gives the mask's place, which is empty if there was no room.
func (a *atlas) add(mask image.Image, from image.Point, size image.Point) scene.Rect {
	side := a.image.Rect.Dx()
	if a.next.X+size.X > side {
		a.next, a.shelfHeight = image.Pt(0, a.next.Y+a.shelfHeight+1), 0
	}
	if a.next.Y+size.Y > side || size.X > side {
		a.full = true
		return scene.Rect{}
	}
	at := a.next
	draw.Draw(a.image, image.Rectangle{Min: at, Max: at.Add(size)}, mask, from, draw.Src)
	a.next.X, a.shelfHeight = at.X+size.X+1, max(a.shelfHeight, size.Y)
	a.version++
	return scene.Rect{X: float32(at.X), Y: float32(at.Y), W: float32(size.X), H: float32(size.Y)}
}

// shape paints a square by a function of the place from its middle, the first time that it is asked for.
func (a *atlas) shape(key shapeKey, side int, cover func(x, y float64) float64) scene.Rect {
	place, known := a.shapes[key]
	if !known {
		mask, middle := image.NewAlpha(image.Rect(0, 0, side, side)), float64(side-1)/2
		for i := range mask.Pix {
			mask.Pix[i] = uint8(255*unit(cover(float64(i%side)-middle, float64(i/side)-middle)) + 0.5)
		}
		place = a.add(mask, image.Point{}, mask.Rect.Size())
		a.shapes[key] = place
	}
	return place
}

func (a *atlas) ring(radius, thickness int) scene.Rect {
	return a.shape(shapeKey{radius, thickness}, 2*radius, func(x, y float64) float64 {
		inside := float64(radius) + 0.5 - math.Hypot(x, y)
		if thickness == 0 {
			return inside
		}
		return unit(inside) - unit(inside-float64(thickness))
	})
}

func (a *atlas) vignette() scene.Rect {
	const half = 48
	place := a.shape(shapeKey{}, 2*half, func(x, y float64) float64 {
		edge := unit((math.Sqrt(math.Hypot(x*x, y*y))/half - 0.55) / 0.6)
		return edge * edge
	})
	// It is stretched, so its outermost texels would blend with their neighbours in the atlas.
	return scene.Rect{X: place.X + 1, Y: place.Y + 1, W: place.W - 2, H: place.H - 2}
}

func unit(x float64) float64 { return min(max(x, 0), 1) }
