// Package liquid holds the rules by which liquids spread. What a cell should hold follows from its neighbours alone, so
// a stream runs out and dries up by the same rule.
package liquid

import (
	"strconv"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

var (
	up, down = defs.Up.Step(), defs.Down.Step()
	sides    = [...]geom.Cell{defs.South.Step(), defs.East.Step(), defs.North.Step(), defs.West.Step()}
)

// Downstream lists the steps to the cells that one may feed.
var Downstream = append([]geom.Cell{down}, sides[:]...)

// Yields reports whether a liquid may decide what a cell holds: it is empty, or has a plant, or more of the same stream.
func Yields(terrain *voxel.Reader, cell geom.Cell, liquid *defs.Block) bool {
	block := terrain.Def(cell)
	return voxel.Editable(cell) && (block.Replaceable || terrain.Block(cell) == defs.Air || block.ID == liquid.ID && !block.IsSource())
}

// Fed gives the state of a liquid that its neighbours would leave in a cell, or nil if none reaches it.
func Fed(terrain *voxel.Reader, cell geom.Cell, liquid *defs.Block) *defs.Block {
	var feeder *defs.Block
	sources := 0
	for _, step := range sides {
		next := cell.Add(step)
		block := terrain.Def(next)
		if block.ID != liquid.ID {
			continue
		}
		if block.IsSource() {
			sources++
		}
		if block.Spread < block.Flow && (feeder == nil || block.Spread < feeder.Spread) && spreads(terrain, next, block) {
			feeder = block
		}
	}
	switch above := terrain.Def(cell.Add(up)); {
	case sources >= 2 && liquid.Renews && holds(terrain.Def(cell.Add(down)), liquid):
		return inState(liquid, 0, false)
	case above.ID == liquid.ID:
		return inState(above, 0, true)
	case feeder != nil:
		return inState(feeder, feeder.Spread+1, false)
	}
	return nil
}

// spreads is false of a liquid that can fall instead, and of a stream that has reached a pool of its own kind.
func spreads(terrain *voxel.Reader, cell geom.Cell, liquid *defs.Block) bool {
	below := cell.Add(down)
	return !Yields(terrain, below, liquid) && (liquid.IsSource() || terrain.Def(below).ID != liquid.ID)
}

func holds(below, liquid *defs.Block) bool {
	return below.Solid || below.ID == liquid.ID && below.IsSource()
}

func inState(liquid *defs.Block, spread int, falling bool) *defs.Block {
	liquid, _ = liquid.With(defs.SpreadState, strconv.Itoa(spread))
	liquid, _ = liquid.With(defs.FallingState, strconv.FormatBool(falling))
	return liquid
}

// Current is the velocity at which the liquid in a cell carries bodies. It runs from deep to shallow, and over edges.
func Current(terrain *voxel.Reader, cell geom.Cell) geom.Vec3 {
	if !terrain.Is(cell, voxel.Flowing) {
		return geom.Vec3{}
	}
	here := terrain.Def(cell)
	var slope geom.Vec3
	for _, step := range sides {
		if next := terrain.Def(cell.Add(step)); next.ID == here.ID {
			drop := here.Depth - next.Depth
			if terrain.Def(cell.Add(step).Add(down)).ID == here.ID && next.Depth < 1 {
				drop++
			}
			slope = slope.Add(step.Corner().Scale(drop))
		}
	}
	return slope.Unit().Scale(here.Current)
}
