//go:build cgo

package render

import (
	"cmp"
	"math"
	"slices"

	"emberbox/engine/view/lighting"
	"emberbox/engine/view/mesh"
	"emberbox/engine/world/voxel"
)

func chunkBytes(c *mesh.Chunk, light *lighting.Field) int {
	return byteSize(c.Vertices) + byteSize(c.Lights) + byteSize(c.Props) + light.Bytes()
}

// keepWithin lets go of the furthest meshes until the rest fit in some bytes, and forbids meshing so far out. Their
// sizes are remembered, so they come back only when they would fit.
func (t *terrain) keepWithin(d *device, bytes int) {
	t.cutoff = t.findCutoff(bytes)
	for _, c := range t.nearest {
		c.allowed = allLayers
		if math.IsInf(t.cutoff, 1) {
			continue
		}
		for layer := range c.chunks {
			if t.distanceTo(c, layer) < t.cutoff {
				continue
			}
			c.allowed &^= 1 << layer
			if c.chunks[layer] != nil || c.lights[layer] != nil {
				t.replace(d, c, layer, nil)
				c.lights[layer] = nil
				c.postponed |= 1 << layer
			}
		}
	}
}

// findCutoff gives the distance of the nearest chunk that does not fit, or infinity.
func (t *terrain) findCutoff(bytes int) float64 {
	total := 0
	for _, c := range t.nearest {
		for _, size := range &c.bytes {
			total += size
		}
	}
	if total <= bytes {
		return math.Inf(1)
	}
	type cost struct {
		distance float64
		bytes    int
	}
	var costs []cost
	for _, c := range t.nearest {
		for layer, size := range &c.bytes {
			if size > 0 {
				costs = append(costs, cost{t.distanceTo(c, layer), size})
			}
		}
	}
	slices.SortFunc(costs, func(a, b cost) int { return cmp.Compare(a.distance, b.distance) })
	fitting := 0
	for ; costs[fitting].bytes <= bytes; fitting++ {
		bytes -= costs[fitting].bytes
	}
	return costs[fitting].distance
}

func (t *terrain) distanceTo(c *column, layer int) float64 {
	return layerPos(c.x, layer, c.z).Box().Nearest(t.eye).Dist(t.eye)
}

// drawnDistance is the view distance, brought in to where the budget ends so that the distant land takes over there.
// It moves in steps, because each change redraws the shadows.
func (t *terrain) drawnDistance() float64 {
	const step = voxel.ChunkSize / 4
	return min(t.reach, max(math.Floor(t.cutoff/step), 1)*step)
}
