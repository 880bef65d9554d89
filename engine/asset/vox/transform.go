package vox

import "emberbox/engine/core/geom"

type (
	vector [3]int32
	matrix [3]vector // rows
)

// transform turns or mirrors by right angles, then moves.
type transform struct {
	rotation matrix
	offset   vector
}

var (
	identity = transform{rotation: matrix{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}

	// The editor has Z up and its front toward -Y.
	editorToModel = transform{rotation: matrix{{1, 0, 0}, {0, 0, 1}, {0, -1, 0}}}
)

func (v vector) cell() geom.Cell { return geom.C(v[0], v[1], v[2]) }

func (m *matrix) times(v vector) (out vector) {
	for i, row := range m {
		out[i] = row[0]*v[0] + row[1]*v[1] + row[2]*v[2]
	}
	return out
}

// after applies inner first.
func (t transform) after(inner transform) (out transform) {
	out.offset = t.rotation.times(inner.offset)
	for i := range 3 {
		out.offset[i] += t.offset[i]
		for j := range 3 {
			for k := range 3 {
				out.rotation[i][j] += t.rotation[i][k] * inner.rotation[k][j]
			}
		}
	}
	return out
}

// place gives the cell of a model's voxel. The model turns about the corner at half its size, rounded down, so the
// voxel's centre is what turns; lengths are doubled to keep that whole.
func (t *transform) place(m *model, voxel vector) geom.Cell {
	for axis := range 3 {
		voxel[axis] = 2*(voxel[axis]-m.size[axis]/2) + 1
	}
	voxel = t.rotation.times(voxel)
	return geom.C(voxel[0]>>1, voxel[1]>>1, voxel[2]>>1).Add(t.offset.cell())
}
