package canvas

import (
	"emberbox/engine/core/geom"
	"emberbox/engine/view/scene"
)

// labelScale is the pixels a unit of whatever is drawn in the world.
const labelScale = 4

// InWorld puts all that draw paints on a plane in the world. The point 0, 0 lands on origin, and right and down are
// the metres that one unit spans. Within draw no clip is in force, and text measures the same in any window.
func (c *Canvas) InWorld(origin, right, down geom.Vec3, draw func()) {
	quads, scale, clip := c.overlay.Quads, c.Scale, c.clip
	c.overlay.Quads, c.Scale, c.clip = c.labelQuads[len(c.labelQuads):], labelScale, nil
	draw()
	if drawn := c.overlay.Quads; len(drawn) > 0 {
		c.labelQuads = append(c.labelQuads, drawn...)
		c.overlay.Labels = append(c.overlay.Labels, scene.Label{
			Origin: origin, Right: right.Scale(1.0 / labelScale), Down: down.Scale(1.0 / labelScale), Quads: drawn,
		})
	}
	c.overlay.Quads, c.Scale, c.clip = quads, scale, clip
}
