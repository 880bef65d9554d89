package game

import (
	"cmp"

	"emberbox/engine/core/defs"
	"emberbox/engine/world/save"
	"emberbox/scripting/problem"
	"emberbox/scripting/script"
)

const (
	// The time from one save to the next. It grows with the mods' data that had to be copied, so that copying takes
	// a small share of the game's time.
	usualSaveTicks   = 3 * defs.TickRate
	longestSaveTicks = 30 * defs.TickRate
	valuesPerSecond  = 100_000
)

// Store is a saved world, open.
type Store = save.Store[*script.SavedData]

// OpenStore opens the world in a folder, or makes one there from a seed.
func OpenStore(dir string, seed int64, flat bool) (*Store, error) {
	return save.Open[*script.SavedData](dir, seed, flat)
}

// Save queues this moment for the disk. It does nothing in a throwaway world.
func (g *Game) Save() {
	if store := g.config.Store; store != nil {
		changed := g.Host.ChangedData()
		store.Save(g.Host.World.Checkpoint(), changed)
		g.ticksUnsaved, g.valuesCopied = 0, 0
		for _, saved := range changed {
			if saved != nil {
				g.valuesCopied += saved.Data.Values()
			}
		}
	}
}

// autosave runs after every tick, paused or not.
func (g *Game) autosave() {
	if g.config.Store == nil {
		return
	}
	g.tellOfStore()
	written, err := g.config.Store.Poll()
	if written != g.archived {
		g.archived = written
		g.Host.World.Archived(written)
	}
	if (err == nil) != (g.saveProblem == nil) {
		if g.saveProblem = nil; err != nil {
			g.saveProblem = &problem.Problem{Message: err.Error()}
			g.report(g.saveProblem)
		}
		g.announce("")
	}
	if g.ticksUnsaved++; g.ticksUnsaved >= g.saveTicks() {
		g.Save()
	}
}

func (g *Game) saveTicks() int {
	return cmp.Or(g.config.SaveTicks, min(max(usualSaveTicks, g.valuesCopied*defs.TickRate/valuesPerSecond), longestSaveTicks))
}

func (g *Game) tellOfStore() {
	for _, warning := range g.config.Store.TakeWarnings() {
		g.warn(warning)
	}
}
