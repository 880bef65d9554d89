//go:build cgo

package render

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"emberbox/engine/core/geom"
	"emberbox/engine/view/mesh"
	"emberbox/engine/view/scene"
)

type ribbonVertex struct {
	position mgl32.Vec4 // w: 0 at one edge and 1 at the other
	color    mgl32.Vec4
	style    mgl32.Vec4 // glow, sky light, 1 if it is swept, 1 if it is in hand
}

var ribbonLayout = []attribute{
	{4, gl.FLOAT, unsafe.Offsetof(ribbonVertex{}.position), false},
	{4, gl.FLOAT, unsafe.Offsetof(ribbonVertex{}.color), false},
	{4, gl.FLOAT, unsafe.Offsetof(ribbonVertex{}.style), false},
}

type ribbons struct {
	geometry
	vertices []ribbonVertex
}

// drawRibbons takes two calls for each layer: one for the colour, and one for the glow that the target keeps in its alpha.
func (r *Renderer) drawRibbons(f *frame) {
	if len(f.Ribbons) == 0 {
		return
	}
	gl.DepthMask(false)
	gl.Disable(gl.CULL_FACE)
	gl.BindVertexArray(r.ribbons.array)
	p := r.use("ribbon", f.world&underwater)
	for _, layer := range []scene.Layer{scene.InWorld, scene.InHand} {
		r.ribbons.vertices = r.ribbons.vertices[:0]
		for i := range f.Ribbons {
			if ribbon := &f.Ribbons[i]; ribbon.Layer == layer && len(ribbon.Rungs) > 0 {
				r.ribbons.add(ribbon, f.eye, r.terrain.skyAt(ribbon.Rungs[len(ribbon.Rungs)-1].To, f.skyAtEye))
			}
		}
		if layer == scene.InHand {
			gl.DepthRange(0, worldDepthFrom)
		}
		fill(gl.ARRAY_BUFFER, r.ribbons.buffer, r.ribbons.vertices, gl.STREAM_DRAW)
		quads := mesh.Span{Count: len(r.ribbons.vertices) / 4}
		blendOver()
		p.setBool("glowOnly", false)
		r.drawQuads(quads)
		if f.quality.Bloom {
			gl.BlendFuncSeparate(gl.ZERO, gl.ONE, gl.ONE, gl.ONE)
			p.setBool("glowOnly", true)
			r.drawQuads(quads)
		}
	}
}

func (rs *ribbons) add(ribbon *scene.Ribbon, eye geom.Vec3, sky float64) {
	style, color := floats(ribbon.Glow, sky, 0, 0), linear(ribbon.Color)
	if ribbon.Swept {
		style[2] = 1
	}
	if ribbon.Layer == scene.InHand {
		style[3] = 1
	}
	corner := func(at geom.Vec3, across, alpha float64) ribbonVertex {
		return ribbonVertex{vec4(at.Sub(eye), across), vec4(color, alpha*float64(ribbon.Color.A)/255), style}
	}
	for i, b := range ribbon.Rungs[1:] {
		a := ribbon.Rungs[i]
		rs.vertices = append(rs.vertices, corner(a.From, 0, a.Alpha), corner(a.To, 1, a.Alpha), corner(b.To, 1, b.Alpha), corner(b.From, 0, b.Alpha))
	}
}
