package canvas

import (
	"cmp"
	"math"

	"emberbox/engine/core/defs"
	"emberbox/engine/view/compose"
	"emberbox/engine/view/scene"
)

var white = defs.Color{R: 255, G: 255, B: 255, A: 255}

// Each of these is multiplied by a tint. White or the zero colour leaves it as it is.

// Image stretches an image over an area. It draws nothing for nil.
func (c *Canvas) Image(area Rect, image *defs.Image, tint defs.Color) {
	if image.Drawable() {
		c.add(scene.Quad{Rect: c.pixels(area), Image: image, Color: cmp.Or(tint, white)})
	}
}

// IconOf draws the icon of a thing, or else the picture of its model, in the middle of an area. The id may also be a model's.
func (c *Canvas) IconOf(area Rect, registry *defs.Registry, id defs.ID, tint defs.Color) {
	if thing, _ := registry.Thing(id); thing != nil && registry.Image(thing.Icon).Drawable() {
		image := registry.Image(thing.Icon)
		c.Image(area.Fitted(float64(image.Width), float64(image.Height)), image, tint)
		return
	}
	c.add(scene.Quad{Rect: c.pixels(area.Fitted(1, 1)), Icon: compose.Icon(registry, id), Color: cmp.Or(tint, white)})
}

// Turning draws the model of a thing, or a model, as large as fits the area at every yaw. At 0 it faces the viewer.
func (c *Canvas) Turning(area Rect, registry *defs.Registry, id defs.ID, yaw float64, tint defs.Color) {
	c.add(scene.Quad{
		Rect: c.pixels(area), Icon: compose.Icon(registry, id), Color: cmp.Or(tint, white),
		Turning: true, Yaw: float32(math.Mod(yaw, 2*math.Pi)),
	})
}
