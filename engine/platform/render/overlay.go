//go:build cgo

package render

import (
	"image"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"emberbox/engine/core/defs"
	"emberbox/engine/view/mesh"
	"emberbox/engine/view/scene"
)

type overlayVertex struct {
	place mgl32.Vec4 // on the screen, then in an atlas
	color defs.Color
	uses  [4]uint8 // how much of the glyph atlas, and of the icon atlas
}

var overlayLayout = []attribute{
	{4, gl.FLOAT, unsafe.Offsetof(overlayVertex{}.place), false},
	{4, gl.UNSIGNED_BYTE, unsafe.Offsetof(overlayVertex{}.color), false},
	{4, gl.UNSIGNED_BYTE, unsafe.Offsetof(overlayVertex{}.uses), false},
}

type glyphAtlas struct {
	texture uint32
	image   *image.Alpha
	version int
}

func (g *glyphAtlas) follow(d *device, overlay *scene.Overlay) {
	atlas := overlay.Atlas
	if atlas == nil || atlas == g.image && overlay.AtlasVersion == g.version {
		return
	}
	d.free(gl.DeleteTextures, &g.texture)
	*g = glyphAtlas{d.newTexture(gl.TEXTURE_2D, gl.LINEAR, gl.CLAMP_TO_EDGE), atlas, overlay.AtlasVersion}
	gl.PixelStorei(gl.UNPACK_ALIGNMENT, 1)
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, int32(atlas.Stride))
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.R8, int32(atlas.Rect.Dx()), int32(atlas.Rect.Dy()), 0,
		gl.RED, gl.UNSIGNED_BYTE, address(atlas.Pix))
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, 0)
}

// drawOverlay draws all the quads in one call.
func (r *Renderer) drawOverlay(overlay *scene.Overlay, output *target) {
	r.glyphs.follow(r.device, overlay)
	r.icons.frame++
	vertices := make([]overlayVertex, 0, 4*len(overlay.Quads))
	for _, quad := range overlay.Quads {
		var source scene.Rect
		var uses [4]uint8
		switch mask := quad.Mask; {
		case quad.Icon != nil:
			source, uses[1] = r.icon(quad.Icon), 255
		case mask.W != 0 && mask.H != 0 && overlay.Atlas != nil:
			w, h := float32(overlay.Atlas.Rect.Dx()), float32(overlay.Atlas.Rect.Dy())
			source, uses[0] = scene.Rect{X: mask.X / w, Y: mask.Y / h, W: mask.W / w, H: mask.H / h}, 255
		}
		for _, corner := range [4][2]float32{{0, 0}, {0, 1}, {1, 1}, {1, 0}} {
			place := mgl32.Vec4{
				2*(quad.X+corner[0]*quad.W)/float32(output.width) - 1, 1 - 2*(quad.Y+corner[1]*quad.H)/float32(output.height),
				source.X + corner[0]*source.W, source.Y + corner[1]*source.H,
			}
			vertices = append(vertices, overlayVertex{place, quad.Color, uses})
		}
	}
	output.bind()
	gl.Disable(gl.DEPTH_TEST)
	gl.Disable(gl.CULL_FACE)
	blendOver()
	bindTexture(unitGlyphs, gl.TEXTURE_2D, r.glyphs.texture)
	bindTexture(unitIcons, gl.TEXTURE_2D, r.icons.sheet.color)
	r.use("overlay", 0)
	gl.BindVertexArray(r.overlay.array)
	fill(gl.ARRAY_BUFFER, r.overlay.buffer, vertices, gl.STREAM_DRAW)
	r.drawQuads(mesh.Span{Count: len(overlay.Quads)})
}
