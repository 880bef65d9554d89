package shape

import (
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

// Turned gives a part turned a quarter to the left about the upright axis, so that +Z becomes +X.
func Turned(part defs.Part) defs.Part {
	turned := part
	turned.Pivot, turned.Frames = geom.V(part.Pivot.Z, part.Pivot.Y, -part.Pivot.X), nil
	for _, g := range part.Frames {
		out := defs.Grid{
			Min: geom.C(g.Min.Z, g.Min.Y, -g.Min.X-g.Size.X), Size: geom.C(g.Size.Z, g.Size.Y, g.Size.X),
			Voxels: make([]uint8, len(g.Voxels)),
		}
		for i, value := range g.Voxels {
			c := g.Cell(i)
			out.Voxels[out.Index(geom.C(c.Z, c.Y, -c.X-1))] = value
		}
		turned.Frames = append(turned.Frames, out)
	}
	return turned
}

// Moved gives a part shifted by whole voxels.
func Moved(part defs.Part, by geom.Cell) defs.Part {
	part.Pivot, part.Frames = part.Pivot.Add(by.Corner()), slices.Clone(part.Frames)
	for i := range part.Frames {
		part.Frames[i].Min = part.Frames[i].Min.Add(by)
	}
	return part
}
