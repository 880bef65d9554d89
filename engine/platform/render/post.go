//go:build cgo

package render

import "github.com/go-gl/gl/v4.1-core/gl"

const (
	bloomLevels = 4
	// The first level is about this many texels tall, so that glow spreads alike at every resolution.
	bloomHeight = 240
)

// present finishes the world's picture into the output.
func (r *Renderer) present(f *frame, output *target) {
	gl.Disable(gl.DEPTH_TEST)
	gl.Disable(gl.BLEND)
	if r.lastPass == passShadows && r.shadows.size > 0 {
		r.showShadowMap(output)
		return
	}
	q := f.quality
	var v variant
	if r.lastPass >= passPost {
		glows := q.Bloom && r.canDraw("bloom", selfLit) && r.canDraw("bloom", 0)
		v = withFXAA.when(q.FXAA) | withBloom.when(glows) | f.world&underwater |
			withGrading.when(q.Gamma != 1 || q.Saturation != 1)
	}
	if v == 0 || !r.canDraw("post", v) {
		r.world.copyTo(output, gl.COLOR_BUFFER_BIT)
		return
	}
	if v&withBloom != 0 {
		r.spreadGlow(f)
	}
	output.bind()
	bindTexture(unitColor, gl.TEXTURE_2D, r.world.color)
	r.use("post", v).setVec4("grading", floats(1/q.Gamma, q.Saturation, 1/float64(f.width), 1/float64(f.height)))
	r.drawScreen()
}

// spreadGlow blurs what glows by halving it again and again, then mixing the levels on the way back up.
func (r *Renderer) spreadGlow(f *frame) {
	blur := func(from, to *target, v variant, reach float64) {
		to.bind()
		bindTexture(unitColor, gl.TEXTURE_2D, from.color)
		r.use("bloom", v).setVec4("reach", floats(reach/float64(to.width), reach/float64(to.height), 0, 0))
		r.drawScreen()
	}
	shrink := max(2, f.height/bloomHeight)
	from := &r.world
	for i := range r.bloom {
		level := &r.bloom[i]
		level.fit(r.device, max(f.width/shrink>>i, 1), max(f.height/shrink>>i, 1), false)
		blur(from, level, selfLit.when(i == 0), 0.5)
		from = level
	}
	gl.Enable(gl.BLEND)
	gl.BlendColor(0, 0, 0, 0.68)
	gl.BlendFunc(gl.CONSTANT_ALPHA, gl.ONE_MINUS_CONSTANT_ALPHA)
	for i := bloomLevels - 1; i > 0; i-- {
		blur(&r.bloom[i], &r.bloom[i-1], 0, 1.2)
	}
	gl.Disable(gl.BLEND)
	bindTexture(unitBloom, gl.TEXTURE_2D, r.bloom[0].color)
}

func (r *Renderer) showShadowMap(output *target) {
	output.bind()
	bindTexture(unitShadows, gl.TEXTURE_2D_ARRAY, r.shadows.texture)
	gl.TexParameteri(gl.TEXTURE_2D_ARRAY, gl.TEXTURE_COMPARE_MODE, gl.NONE)
	r.use("shadowmap", 0)
	r.drawScreen()
	gl.TexParameteri(gl.TEXTURE_2D_ARRAY, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE)
}
