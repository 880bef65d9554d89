package protocol

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"emberbox/engine/core/defs"
)

const (
	maxGridSide  = 1024
	maxGridReach = 1 << 20
)

// validateRegistry makes a decoded registry keep the promises of defs.Registry, or says why it cannot.
func validateRegistry(r *defs.Registry) error {
	if r == nil || r.World == nil || len(r.Blocks) == 0 || len(r.Blocks) > math.MaxUint16 || slices.Contains(r.Blocks, nil) || r.Blocks[defs.Air].ID != defs.AirID {
		return errors.New("the definitions have no world, or a wrong list of blocks")
	}
	sanitize(r, nil)
	for id, index := range r.BlockIDs {
		if int(index) >= len(r.Blocks) {
			return fmt.Errorf("block %q has number %d, of %d", id, index, len(r.Blocks))
		}
	}
	sanitize(r, r)
	for id, rig := range r.Rigs {
		if hasCycle(rig.Bones) {
			return fmt.Errorf("rig %q: a bone is its own ancestor", id)
		}
	}
	return nil
}

func hasCycle(parents map[string]string) bool {
	for bone := range parents {
		for steps := 0; bone != ""; bone, steps = parents[bone], steps+1 {
			if steps > len(parents) {
				return true
			}
		}
	}
	return false
}

func validateGrid(g *defs.Grid) (highest uint8, _ error) {
	size := g.Size
	if min(size.X, size.Y, size.Z) < 0 || max(size.X, size.Y, size.Z) > maxGridSide || int(size.X)*int(size.Y)*int(size.Z) != len(g.Voxels) {
		return 0, fmt.Errorf("a grid of %d by %d by %d has %d voxels", size.X, size.Y, size.Z, len(g.Voxels))
	}
	for _, value := range g.Voxels {
		highest = max(highest, value)
	}
	return highest, nil
}

func validatePalette(highest uint8, palette int) error {
	if int(highest) > palette {
		return fmt.Errorf("a voxel is beyond the palette of %d", palette)
	}
	return nil
}

// exists reports whether an id names what a field of definitions may name.
func exists(r *defs.Registry, field string, id defs.ID) bool {
	switch field {
	case "ID":
		return true
	case "Model":
		return r.Models[id] != nil
	case "Rig":
		return r.Rigs[id] != nil
	case "Emitter":
		return r.Emitters[id] != nil
	case "Light":
		return r.Lights[id] != nil
	case "Sound":
		return r.Sounds[id] != nil
	case "Status", "Immunities":
		return r.Statuses[id] != nil
	case "Loot":
		return r.Loot[id] != nil
	case "Projectile":
		return r.Projectiles[id] != nil
	case "Player", "Creature":
		return r.Creatures[id] != nil
	}
	_, isBlock := r.BlockIDs[id]
	thing, _ := r.Thing(id)
	return isBlock || thing != nil || field == "Thing" && r.Emitters[id] != nil
}
