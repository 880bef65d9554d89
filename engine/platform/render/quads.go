//go:build cgo

package render

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"emberbox/engine/core/defs"
	"emberbox/engine/view/mesh"
	"emberbox/engine/view/scene"
)

type overlayVertex struct {
	place mgl32.Vec4 // in the target, then in a texture
	color defs.Color
	uses  [4]uint8 // how much of the glyph atlas, and of the icon atlas; whether its image is smooth
}

var overlayLayout = []attribute{
	{4, gl.FLOAT, unsafe.Offsetof(overlayVertex{}.place), false},
	{4, gl.UNSIGNED_BYTE, unsafe.Offsetof(overlayVertex{}.color), false},
	{4, gl.UNSIGNED_BYTE, unsafe.Offsetof(overlayVertex{}.uses), false},
}

// quadList is the quads of the overlay or of a label, ready to draw.
type quadList struct {
	geometry
	vertices []overlayVertex
	runs     []quadRun
}

// quadRun is quads in a row that one call draws.
type quadRun struct {
	mesh.Span
	image uint32 // a texture; 0 for those that need only the atlases
}

// quadFill is what a quad is filled from.
type quadFill struct {
	source scene.Rect
	uses   [4]uint8
	image  uint32
}

// listQuads paints and uploads all that some quads show, which changes the target. The area is what their own target
// will hold.
func (r *Renderer) listQuads(quads []scene.Quad, area scene.Rect) {
	list := &r.quads
	list.vertices, list.runs = list.vertices[:0], list.runs[:0]
	r.turning.clear()
	for _, quad := range quads {
		if quad.Shown().Intersect(area).Empty() {
			continue
		}
		if fill, ok := r.fillOf(&quad); ok {
			list.add(&quad, fill, area)
		}
	}
}

// fillOf is false if the quad is over a budget. It shrinks a quad whose picture cannot be stretched over it.
func (r *Renderer) fillOf(quad *scene.Quad) (_ quadFill, ok bool) {
	switch mask := quad.Mask; {
	case quad.Image != nil:
		fill := quadFill{source: scene.Rect{W: 1, H: 1}, image: r.images.texture(r.device, quad.Image, r.budget.imageBytes)}
		if quad.Image.Smooth {
			fill.uses[2] = 255
		}
		return fill, fill.image != 0
	case quad.Icon != nil:
		if quad.Turning {
			if source, painted := r.paintTurning(quad); painted {
				return quadFill{source, [4]uint8{2: 255}, r.turning.sheet.color}, true
			}
			side := min(quad.W, quad.H)
			quad.Rect = scene.Rect{X: quad.X + (quad.W-side)/2, Y: quad.Y + (quad.H-side)/2, W: side, H: side}
		}
		return quadFill{source: r.icon(quad.Icon), uses: [4]uint8{1: 255}}, true
	case !mask.Empty() && r.glyphs.image != nil:
		w, h := float32(r.glyphs.image.Rect.Dx()), float32(r.glyphs.image.Rect.Dy())
		return quadFill{source: scene.Rect{X: mask.X / w, Y: mask.Y / h, W: mask.W / w, H: mask.H / h}, uses: [4]uint8{255}}, true
	}
	return quadFill{}, true
}

func (l *quadList) add(quad *scene.Quad, fill quadFill, area scene.Rect) {
	if len(l.runs) == 0 || l.runs[len(l.runs)-1].image != fill.image {
		l.runs = append(l.runs, quadRun{mesh.Span{First: len(l.vertices) / 4}, fill.image})
	}
	l.runs[len(l.runs)-1].Count++
	shown, source := quad.Shown(), fill.source
	for _, corner := range [4][2]float32{{0, 0}, {0, 1}, {1, 1}, {1, 0}} {
		x, y := shown.X+corner[0]*shown.W, shown.Y+corner[1]*shown.H
		place := mgl32.Vec4{
			2*(x-area.X)/area.W - 1, 1 - 2*(y-area.Y)/area.H,
			source.X + (x-quad.X)/quad.W*source.W, source.Y + (y-quad.Y)/quad.H*source.H,
		}
		l.vertices = append(l.vertices, overlayVertex{place, quad.Color, fill.uses})
	}
}

// drawListed blends the listed quads into the bound target, whose alpha gathers how much of it they cover.
func (r *Renderer) drawListed() {
	gl.Disable(gl.DEPTH_TEST)
	gl.Disable(gl.CULL_FACE)
	gl.Enable(gl.BLEND)
	gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	bindTexture(unitGlyphs, gl.TEXTURE_2D, r.glyphs.texture)
	bindTexture(unitIcons, gl.TEXTURE_2D, r.icons.sheet.color)
	gl.BindVertexArray(r.quads.array)
	fill(gl.ARRAY_BUFFER, r.quads.buffer, r.quads.vertices, gl.STREAM_DRAW)
	for _, run := range r.quads.runs {
		bindTexture(unitImage, gl.TEXTURE_2D, run.image)
		r.use("overlay", withImages.when(run.image != 0))
		r.drawQuads(run.Span)
	}
}
