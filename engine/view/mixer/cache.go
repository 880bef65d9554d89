package mixer

import (
	"emberbox/engine/asset/sound"
	"emberbox/engine/core/defs"
)

const (
	cacheSamples = 16 << 20 // 64 MiB
	maxLengths   = 1 << 16
)

// cache keeps the clips that were played last.
type cache struct {
	limit, size int // in samples
	clock       uint64
	entries     map[defs.Hash]*entry
	lengths     map[defs.Hash]int // of every clip decoded, kept or not
}

func newCache(limit int) cache {
	return cache{limit: limit, entries: map[defs.Hash]*entry{}, lengths: map[defs.Hash]int{}}
}

type entry struct {
	sound.Clip
	used uint64
}

// cost counts the entry itself, so that even silent ones are evicted in the end.
func (e *entry) cost() int { return cap(e.Samples) + 256 }

func (c *cache) get(def *defs.Sound) sound.Clip {
	e := c.entries[def.Hash]
	if e == nil {
		e = &entry{Clip: sound.Load(def)}
		for c.size += e.cost(); c.size > c.limit && len(c.entries) > 0; {
			c.evict()
		}
		if len(c.lengths) == maxLengths {
			clear(c.lengths)
		}
		c.entries[def.Hash], c.lengths[def.Hash] = e, cap(e.Samples)
	}
	c.clock++
	e.used = c.clock
	return e.Clip
}

func (c *cache) evict() {
	var oldest defs.Hash
	used := c.clock
	for hash, e := range c.entries {
		if e.used <= used {
			oldest, used = hash, e.used
		}
	}
	c.size -= c.entries[oldest].cost()
	delete(c.entries, oldest)
}
