//go:build cgo

package render

import (
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"

	"emberbox/engine/core/defs"
	"emberbox/engine/view/mesh"
)

// model is an uploaded mesh, in pages so that no copy of the whole is ever made. Its Vertices are let go.
type model struct {
	mesh.Model
	pages []geometry
}

// upload moves the Vertices to the GPU.
func (m *model) upload(d *device) {
	for page := range slices.Chunk(m.Vertices, 4*mesh.PageQuads) {
		m.addPage(d, page)
	}
	m.Vertices = nil
}

func (m *model) addPage(d *device, vertices []mesh.Vertex) {
	m.pages = append(m.pages, newGeometry(d, voxelLayout, vertices))
}

func (m *model) free(d *device) {
	for i := range m.pages {
		m.pages[i].free(d)
	}
	*m = model{}
}

func (d *device) drawModel(m *model, frame, copies int) {
	d.drawPages(m.pages, m.Still, copies)
	for _, frames := range m.Animated {
		d.drawPages(m.pages, frames[uint(frame)%uint(len(frames))], copies)
	}
}

func (d *device) drawPages(pages []geometry, span mesh.Span, copies int) {
	for at, end := span.First, span.First+span.Count; at < end; {
		first := at % mesh.PageQuads
		count := min(end-at, mesh.PageQuads-first)
		gl.BindVertexArray(pages[at/mesh.PageQuads].array)
		d.drawCopies(mesh.Span{First: first, Count: count}, copies)
		at += count
	}
}

// voxelSize is in metres.
func voxelSize(def *defs.Model) float64 {
	if def.Resolution <= 0 {
		return 0.25
	}
	return 1 / def.Resolution
}
