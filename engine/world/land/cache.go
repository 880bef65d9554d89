package land

import (
	"maps"
	"sync"

	"emberbox/engine/world/land/expr"
)

// cache remembers what a pure function gave. It is emptied when it is full.
type cache[K comparable, V any] struct {
	mutex  sync.Mutex
	values map[K]V
}

// get holds no lock while it computes, so two goroutines may both do so.
func (c *cache[K, V]) get(key K, limit int, compute func() V) V {
	c.mutex.Lock()
	value, known := c.values[key]
	c.mutex.Unlock()
	if known {
		return value
	}
	value = compute()
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.values == nil || len(c.values) >= limit {
		c.values = map[K]V{}
	}
	c.values[key] = value
	return value
}

func (c *cache[K, V]) keep(wanted func(K) bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	maps.DeleteFunc(c.values, func(key K, _ V) bool { return !wanted(key) })
}

// scratch is the working space of one call. Nothing in it means anything to the next.
type scratch struct {
	machine expr.Machine
	batch   batch
	weights []float64
}

var scratches = sync.Pool{New: func() any { return &scratch{} }}

func takeScratch() *scratch { return scratches.Get().(*scratch) }
func (s *scratch) release() { scratches.Put(s) }

// batch is some columns whose ground is worked out together.
type batch struct {
	count        int
	x, z, ground [expr.MaxBatch]float64
}

func (b *batch) add(x, z int32) {
	b.x[b.count], b.z[b.count] = float64(x), float64(z)
	b.count++
}

func (b *batch) points() expr.Points {
	return expr.Points{X: b.x[:b.count], Z: b.z[:b.count], Ground: b.ground[:b.count]}
}
