//go:build cgo

package render

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"

	"emberbox/engine/view/scene"
)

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

func (r *Renderer) drawOverlay(overlay *scene.Overlay, output *target) {
	r.turning.renewBudget()
	r.listQuads(overlay.Quads, scene.Rect{W: float32(output.width), H: float32(output.height)})
	output.bind()
	r.drawListed()
}
