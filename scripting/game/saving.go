package game

import (
	"cmp"

	"emberbox/engine/defs"
	"emberbox/engine/save"
	"emberbox/scripting/problem"
	"emberbox/scripting/script"
)

// UsualSaveTicks is the time from one save to the next.
const UsualSaveTicks = 3 * defs.TickRate

// Store is a saved world, open.
type Store = save.Store[*script.Memory]

// OpenStore opens the world in a folder, or makes one there from a seed.
func OpenStore(dir string, seed int64, flat bool) (*Store, error) {
	return save.Open[*script.Memory](dir, seed, flat)
}

// Save queues this moment for the disk. It does nothing in a throwaway world.
func (g *Game) Save() {
	if store := g.config.Store; store != nil {
		// Memories first: describing what cannot be kept may wake an entity.
		memories := g.Host.Memories()
		store.Save(g.Host.World.Checkpoint(), memories)
	}
}

// autosave runs after every tick, paused or not.
func (g *Game) autosave() {
	if g.config.Store == nil {
		return
	}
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
	if g.ticksUnsaved++; g.ticksUnsaved >= cmp.Or(g.config.SaveTicks, UsualSaveTicks) {
		g.ticksUnsaved = 0
		g.Save()
	}
}
