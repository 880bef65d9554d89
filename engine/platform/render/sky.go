//go:build cgo

package render

import "github.com/go-gl/gl/v4.1-core/gl"

// drawSky fills whatever the terrain left bare.
func (r *Renderer) drawSky(f *frame) {
	gl.DepthRange(worldDepthTo, 1)
	if f.Terrain != nil && f.world&underwater == 0 {
		r.drawHorizon(f)
	}
	gl.DepthMask(false)
	if f.Terrain == nil {
		center, radius := subject(f.Scene)
		r.useLit(f, "studio", 0, f.allLights()).setVec4("stage", vec4(center.Flat().Sub(f.eye), radius))
	} else {
		r.use("sky", f.world&underwater|atNight.when(f.air.night > 0)|withClouds.when(f.sky.Clouds > 0))
	}
	r.drawScreen()
}
