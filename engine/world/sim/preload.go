package sim

import "emberbox/engine/core/defs"

// A large crowd does not fit in the processor's cache, and an entity's turn meets its misses one after another.
// Reading a batch first, in a loop that does nothing else, lets the processor wait for many at once.
const (
	preloadBatch = 32
	minPreloaded = 2000 // active entities; fewer stay in the cache
)

// preload reads a field from each cache line that an entity's turn will use.
func (w *World) preload(batch []*Entity) {
	if len(w.active) < minPreloaded {
		return
	}
	for _, e := range batch {
		w.preloaded += e.tickEvery + int(e.Position.X) + int(e.Coyote) + len(e.Owner)
		if life := e.Life; life != nil {
			w.preloaded += life.FaceTicks + int(life.Seat) + len(life.Mind.Kind) + int(life.Fighter.Clock)
		}
	}
}

// preloadTicks has scripts do the same. The first entity stands for the rest, since crowds are spawned together.
func (w *World) preloadTicks(batch []*Entity) {
	if hook := batch[0].hooks[defs.OnEntityTick]; hook != 0 && batch[0].tickEvery == 1 && len(w.active) >= minPreloaded {
		w.Hooks.Preload(hook, batch)
	}
}
