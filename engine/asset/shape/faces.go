package shape

import "emberbox/engine/core/defs"

// Limits on faces, as Faces counts them. A face takes 64 bytes to draw.
const (
	MaxFaces      = 4 << 20  // of one model, over all its parts and frames
	MaxTotalFaces = 64 << 20 // of all models together
)

// mergeSide is the side of the cubes in which a grid is meshed. No face reaches from one into the next.
const mergeSide = 32

// Faces estimates the quads in a model's mesh without making it. It counts the sides of voxels that touch air, except
// those that merge into a neighbour of the same colour and shading. Counting stops soon after it passes limit.
func Faces(parts []defs.Part, limit int) (faces int) {
	for _, part := range parts {
		for i := range part.Frames {
			faces += GridFaces(&part.Frames[i], limit-faces)
		}
	}
	return faces
}

// GridFaces is Faces for one grid.
func GridFaces(g *defs.Grid, limit int) (faces int) {
	size := [3]int{int(g.Size.X), int(g.Size.Z), int(g.Size.Y)}
	c := faceCounter{voxels: g.Voxels, size: size, stride: [3]int{1, size[0], size[0] * size[1]}}
	for row := 0; row < size[1]*size[2] && faces <= limit; row++ {
		c.at[1], c.at[2] = row%size[1], row/size[1]
		for x, value := range g.Voxels[row*size[0]:][:size[0]] {
			if value != 0 {
				c.at[0], c.index = x, row*size[0]+x
				faces += c.faces()
			}
		}
	}
	return faces
}

// faceCounter stands on one voxel. Its axes are in the order in which voxels are stored.
type faceCounter struct {
	voxels           []uint8
	size, stride, at [3]int
	index            int
}

func (c *faceCounter) inside(axis, steps int) bool {
	return uint(c.at[axis]+steps) < uint(c.size[axis])
}

func (c *faceCounter) faces() (faces int) {
	for axis := range 3 {
		for side := -1; side <= 1; side += 2 {
			front := -1
			if c.inside(axis, side) {
				front = c.index + side*c.stride[axis]
				if c.voxels[front] != 0 {
					continue
				}
			}
			if u, v := (axis+1)%3, (axis+2)%3; !c.merges(front, u, v) && !c.merges(front, v, u) {
				faces++
			}
		}
	}
	return faces
}

// merges reports whether a face joins the one before it along an axis. Both are shaded by the cells around those in
// front of them, which must not change along that axis. front is -1 outside the grid.
func (c *faceCounter) merges(front, along, across int) bool {
	step := c.stride[along]
	if c.at[along]%mergeSide == 0 || c.voxels[c.index-step] != c.voxels[c.index] {
		return false
	}
	for row := -1; row <= 1 && front >= 0; row++ {
		if !c.inside(across, row) {
			continue
		}
		middle := front + row*c.stride[across]
		for _, steps := range [...]int{-2, -1, 1} {
			if filled := c.inside(along, steps) && c.voxels[middle+steps*step] != 0; filled != (c.voxels[middle] != 0) {
				return false
			}
		}
	}
	return true
}
