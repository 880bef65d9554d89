//go:build cgo

package render

import "github.com/go-gl/gl/v4.1-core/gl"

const textureIdleFrames = 120 // that an unused texture stays on the GPU

// textureCache keeps textures while they are in use. Sizes leave out mipmaps, which add a third.
type textureCache[K comparable] struct {
	textures map[K]*cachedTexture
	bytes    int
	frame    int
	trimmed  bool // in this frame, of all that it had not used
}

type cachedTexture struct {
	id              uint32
	bytes, lastUsed int
}

// find gives 0 for what the cache lacks.
func (c *textureCache[K]) find(key K) uint32 {
	t := c.textures[key]
	if t == nil {
		return 0
	}
	t.lastUsed = c.frame
	return t.id
}

// makeRoom reports whether so many more bytes fit, if need be without what this frame has yet to use.
func (c *textureCache[K]) makeRoom(d *device, bytes, budget int) bool {
	for _, idle := range []int{2, 1} {
		if c.bytes+bytes > budget && !c.trimmed {
			c.evict(d, idle)
			c.trimmed = idle == 1
		}
	}
	return c.bytes+bytes <= budget
}

func (c *textureCache[K]) add(key K, texture uint32, bytes int) {
	if c.textures == nil {
		c.textures = map[K]*cachedTexture{}
	}
	c.textures[key] = &cachedTexture{texture, bytes, c.frame}
	c.bytes += bytes
}

// evict frees those that were last used at least so many frames ago.
func (c *textureCache[K]) evict(d *device, frames int) {
	for key, t := range c.textures {
		if c.frame-t.lastUsed >= frames {
			d.free(gl.DeleteTextures, &t.id)
			c.bytes -= t.bytes
			delete(c.textures, key)
		}
	}
}

// sweep ends a frame.
func (c *textureCache[K]) sweep(d *device) {
	c.evict(d, textureIdleFrames)
	c.frame, c.trimmed = c.frame+1, false
}

func (c *textureCache[K]) free(d *device) { c.evict(d, 0) }
