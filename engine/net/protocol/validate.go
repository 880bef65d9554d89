package protocol

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"emberbox/engine/asset/sound"
	"emberbox/engine/core/defs"
)

const (
	maxGridSide  = 1024
	maxGridReach = 1 << 20
)

// validateBlocks says why a catalogue's blocks cannot be numbered as it has them, if so.
func validateBlocks(c *catalogue) error {
	if c.World == nil || len(c.Blocks) == 0 || len(c.Blocks) > math.MaxUint16 || slices.Contains(c.Blocks, nil) || c.Blocks[defs.Air].ID != defs.AirID {
		return errors.New("the definitions have no world, or a wrong list of blocks")
	}
	for id, index := range c.BlockIDs {
		if int(index) >= len(c.Blocks) {
			return fmt.Errorf("block %q has number %d, of %d", id, index, len(c.Blocks))
		}
	}
	return nil
}

// validateAsset checks what no limit on a single field can. highest is the largest value in a structure's grid.
func validateAsset(def defs.Definition) (highest uint8, _ error) {
	switch def := def.(type) {
	case *defs.Model:
		for _, part := range def.Parts {
			for i := range part.Frames {
				highest, err := validateGrid(&part.Frames[i])
				if err = errors.Join(err, validatePalette(highest, len(def.Palette))); err != nil {
					return 0, err
				}
			}
		}
	case *defs.Sound:
		if len(def.Data) > 0 {
			return 0, sound.Check(def.Data)
		}
	case *defs.Structure:
		return validateGrid(&def.Blocks)
	}
	return 0, nil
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
