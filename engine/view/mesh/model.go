package mesh

import (
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

// Model is the mesh of a model, in its own voxels. Each vertex names its part.
type Model struct {
	Vertices []Vertex
	Still    Span     // every part that has one frame
	Animated [][]Span // the frames of each part that has several
	Bounds   geom.Box
}

// Model meshes every frame of every part.
func (m *Mesher) Model(model *defs.Model) *Model {
	parts, looks := model.Parts, swatchLooks(model.Palette)
	m.vertices = m.vertices[:0]
	for i, part := range parts {
		if len(part.Frames) == 1 {
			m.addGrid(&part.Frames[0], i, looks)
		}
	}
	result := &Model{Still: spanSince(0, m.vertices)}
	for i, part := range parts {
		if len(part.Frames) < 2 {
			continue
		}
		var frames []Span
		for frame := range part.Frames {
			first := len(m.vertices)
			m.addGrid(&part.Frames[frame], i, looks)
			frames = append(frames, spanSince(first, m.vertices))
		}
		result.Animated = append(result.Animated, frames)
	}
	result.Vertices, result.Bounds = slices.Clone(m.vertices), bounds(m.vertices)
	return result
}

// addGrid meshes a grid of any size, one volume at a time.
func (m *Mesher) addGrid(grid *defs.Grid, part int, looks []Look) {
	for y := int32(0); y < grid.Size.Y; y += side {
		for z := int32(0); z < grid.Size.Z; z += side {
			for x := int32(0); x < grid.Size.X; x += side {
				m.addTile(grid, grid.Min.Add(geom.C(x, y, z)), part, looks)
			}
		}
	}
}

func (m *Mesher) addTile(grid *defs.Grid, origin geom.Cell, part int, looks []Look) {
	clear(m.volume[:])
	m.shaded = false
	end := grid.Min.Add(grid.Size).Sub(origin)
	for y := int32(-1); y < min(end.Y, side+1); y++ {
		for z := int32(-1); z < min(end.Z, side+1); z++ {
			for x := int32(-1); x < min(end.X, side+1); x++ {
				m.volume[volumeIndex(int(x), int(y), int(z))] = uint16(grid.At(origin.Add(geom.C(x, y, z))))
			}
		}
	}
	m.expose(looks)
	first := len(m.vertices)
	for face := range Faces {
		m.merge(&m.solid, face)
	}
	for i := first; i < len(m.vertices); i++ {
		v := &m.vertices[i]
		v.X, v.Y, v.Z, v.Part = v.X+int16(origin.X), v.Y+int16(origin.Y), v.Z+int16(origin.Z), uint16(part)
	}
}
