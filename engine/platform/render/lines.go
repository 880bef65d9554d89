//go:build cgo

package render

import (
	"cmp"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/mesh"
)

type lineVertex struct {
	position mgl32.Vec4
	color    defs.Color
}

var lineLayout = []attribute{
	{4, gl.FLOAT, unsafe.Offsetof(lineVertex{}.position), false},
	{4, gl.UNSIGNED_BYTE, unsafe.Offsetof(lineVertex{}.color), false},
}

// drawLines makes each line a ribbon facing the eye, since core OpenGL has no lines wider than a pixel.
func (r *Renderer) drawLines(f *frame) {
	if len(f.Lines) == 0 {
		return
	}
	// Lines are drawn a little nearer than they are, so that an outline is not lost in the face it lies on.
	const nearer = 0.995
	halfWidth := max(1.5, float64(f.height)/480) * f.spreadY / float64(f.height) // a metre from the eye
	vertices := make([]lineVertex, 0, 4*len(f.Lines))
	for _, line := range f.Lines {
		from, to := line.From.Sub(f.eye).Scale(nearer), line.To.Sub(f.eye).Scale(nearer)
		across := from.Cross(to).Unit().Scale(halfWidth * cmp.Or(line.Width, 1))
		corner := func(end geom.Vec3, side float64) lineVertex {
			return lineVertex{vec4(end.Add(across.Scale(side*end.Dot(f.forward))), 1), line.Color}
		}
		vertices = append(vertices, corner(from, -1), corner(from, 1), corner(to, 1), corner(to, -1))
	}
	blendOver()
	gl.DepthMask(false)
	gl.Disable(gl.CULL_FACE)
	r.use("line", 0)
	gl.BindVertexArray(r.lines.array)
	fill(gl.ARRAY_BUFFER, r.lines.buffer, vertices, gl.STREAM_DRAW)
	r.drawQuads(mesh.Span{Count: len(f.Lines)})
}
