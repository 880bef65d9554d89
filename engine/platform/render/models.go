//go:build cgo

package render

import (
	"github.com/go-gl/gl/v4.1-core/gl"

	"emberbox/engine/core/defs"
	"emberbox/engine/view/mesh"
)

// modelIdleFrames is how long an unused model stays on the GPU.
const modelIdleFrames = 600

// model is an uploaded mesh. Its Vertices are let go.
type model struct {
	mesh.Model
	geometry
	lastUsed int
}

// modelKey is a model's hash, or its address if it has none.
type modelKey struct {
	hash     defs.Hash
	unhashed *defs.Model
}

func keyOf(def *defs.Model) modelKey {
	if def.Hash == (defs.Hash{}) {
		return modelKey{unhashed: def}
	}
	return modelKey{hash: def.Hash}
}

type modelCache struct {
	mesher mesh.Mesher
	models map[modelKey]*model
	frame  int
}

func (c *modelCache) get(d *device, def *defs.Model) *model {
	m := c.models[keyOf(def)]
	if m == nil {
		m = &model{Model: *c.mesher.Model(def)}
		m.geometry, m.Vertices = newGeometry(d, voxelLayout, m.Vertices), nil
		if c.models == nil {
			c.models = map[modelKey]*model{}
		}
		c.models[keyOf(def)] = m
	}
	m.lastUsed = c.frame
	return m
}

// sweep ends a frame.
func (c *modelCache) sweep(d *device) {
	c.frame++
	for key, m := range c.models {
		if c.frame-m.lastUsed > modelIdleFrames {
			m.free(d)
			delete(c.models, key)
		}
	}
}

func (c *modelCache) free(d *device) {
	for _, m := range c.models {
		m.free(d)
	}
	clear(c.models)
}

func (d *device) drawModel(m *model, frame, copies int) {
	gl.BindVertexArray(m.array)
	d.drawCopies(m.Still, copies)
	for _, frames := range m.Animated {
		d.drawCopies(frames[uint(frame)%uint(len(frames))], copies)
	}
}

// voxelSize is in metres.
func voxelSize(def *defs.Model) float64 {
	if def.Resolution <= 0 {
		return 0.25
	}
	return 1 / def.Resolution
}
