// Package canvas draws shapes, text and icons as the quads of a scene.Overlay. Callers work in units; everything lands
// on whole pixels, and is rasterised at the size at which it is shown.
package canvas

import (
	"math"

	"golang.org/x/image/font"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/locale"
	"emberbox/engine/view/scene"
	"emberbox/engine/view/ui/fallback"
)

// Canvas is ready to use when zero. It is for one goroutine.
type Canvas struct {
	Bounds Rect
	Scale  float64 // pixels a unit
	// Opacity multiplies all that is drawn.
	Opacity float64
	// Translator resolves all text that is drawn or measured. Nil gives the source text.
	Translator *locale.Translator
	// Fonts has the letters that the typefaces lack. With nil they are boxes.
	Fonts *fallback.Fonts

	atlas      atlas
	faces      map[faceKey]font.Face
	shaper     shaper
	overlay    scene.Overlay
	clip       *Rect        // nil for none
	labelQuads []scene.Quad // room for those of every label
}

// Begin starts a frame of so many pixels.
func (c *Canvas) Begin(width, height int, scale float64) {
	c.Bounds, c.Scale, c.Opacity = Rect{W: float64(width) / scale, H: float64(height) / scale}, scale, 1
	c.atlas.beginFrame()
	c.shaper.beginFrame(c.Fonts)
	c.overlay.Quads, c.overlay.Labels, c.labelQuads, c.clip = c.overlay.Quads[:0], c.overlay.Labels[:0], c.labelQuads[:0], nil
}

// Overlay is the frame so far. It lasts until the next Begin.
func (c *Canvas) Overlay() *scene.Overlay {
	c.overlay.Atlas, c.overlay.AtlasVersion = c.atlas.image, c.atlas.version
	return &c.overlay
}

// Fade multiplies a colour's alpha.
func Fade(color defs.Color, opacity float64) defs.Color {
	color.A = uint8(float64(color.A) * unit(opacity))
	return color
}

func (c *Canvas) pixel(units float64) float32 { return float32(math.Round(units * c.Scale)) }

func (c *Canvas) pixels(r Rect) scene.Rect {
	x, y := c.pixel(r.X), c.pixel(r.Y)
	return scene.Rect{X: x, Y: y, W: c.pixel(r.Right()) - x, H: c.pixel(r.Bottom()) - y}
}

func (c *Canvas) add(quad scene.Quad) {
	quad.Color = Fade(quad.Color, c.Opacity)
	shown := quad.Rect
	if c.clip != nil {
		shown = shown.Intersect(c.pixels(*c.clip))
	}
	if shown.Empty() || quad.Color.A == 0 {
		return
	}
	if shown != quad.Rect {
		quad.Clip = shown
	}
	c.overlay.Quads = append(c.overlay.Quads, quad)
}

func (c *Canvas) solid(x, y, w, h float32, color defs.Color) {
	c.add(scene.Quad{Rect: scene.Rect{X: x, Y: y, W: w, H: h}, Color: color})
}

func (c *Canvas) masked(area, mask scene.Rect, color defs.Color) {
	if mask.W > 0 {
		c.add(scene.Quad{Rect: area, Mask: mask, Color: color})
	}
}

// Fill paints an area, with its corners rounded by a radius.
func (c *Canvas) Fill(area Rect, radius float64, color defs.Color) {
	p := c.pixels(area)
	r := c.corners(p, radius, 0, color)
	c.solid(p.X+r, p.Y, p.W-2*r, r, color)
	c.solid(p.X, p.Y+r, p.W, p.H-2*r, color)
	c.solid(p.X+r, p.Y+p.H-r, p.W-2*r, r, color)
}

// Stroke paints a border just inside an area. The radius is at least the thickness.
func (c *Canvas) Stroke(area Rect, radius, thickness float64, color defs.Color) {
	p, t := c.pixels(area), max(1, c.pixel(thickness))
	r := c.corners(p, radius, int(t), color)
	c.solid(p.X+r, p.Y, p.W-2*r, t, color)
	c.solid(p.X+r, p.Y+p.H-t, p.W-2*r, t, color)
	c.solid(p.X, p.Y+r, t, p.H-2*r, color)
	c.solid(p.X+p.W-t, p.Y+r, t, p.H-2*r, color)
}

// corners paints the four quarters of a ring, and gives their radius in pixels.
func (c *Canvas) corners(p scene.Rect, radius float64, thickness int, color defs.Color) float32 {
	whole := int(min(c.pixel(radius), p.W/2, p.H/2))
	if whole <= 0 {
		return 0
	}
	ring, r := c.atlas.ring(whole, thickness), float32(whole)
	for i := range 4 {
		right, low := float32(i&1), float32(i>>1)
		c.masked(scene.Rect{X: p.X + right*(p.W-r), Y: p.Y + low*(p.H-r), W: r, H: r},
			scene.Rect{X: ring.X + right*r, Y: ring.Y + low*r, W: ring.W / 2, H: ring.H / 2}, color)
	}
	return r
}

// Vignette tints the edges of the frame and leaves its middle clear.
func (c *Canvas) Vignette(color defs.Color) { c.masked(c.pixels(c.Bounds), c.atlas.vignette(), color) }
