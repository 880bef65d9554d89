package api

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
	"emberbox/scripting/schema"
	"emberbox/scripting/script"
)

var blockParam = schema.IDArg("id", "A block, or \"air\".", defs.KindBlock)

// editable declares a point within the heights at which blocks can be changed.
func editable(suffix, doc string) params {
	p := point(suffix, doc)
	p[1] = p[1].Range(voxel.MinY, voxel.MaxY-1)
	return p
}

func (c Call) cell(i int) geom.Cell {
	cell := c.Vector(i).Cell()
	c.Script.Touch(c.L, cell, cell)
	return cell
}

var terrainSection = &Section{
	Name: "terrain",
	Doc: "Reading and changing blocks. Block `x, y, z` fills `x..x+1, y..y+1, z..z+1`, and any point within it names it. " +
		"Even reading land that the mod has not touched lately counts toward its quota of chunks.",
	Example: `
ember.on("start", function()
  local y = ember.ground_height(10, 10)
  ember.fill(8, y, 8, 12, y + 3, 12, "base:stone")
  ember.set_block(10, y + 4, 10, "base:water")
  print(ember.get_block(10, y, 10))
end)`,
	Functions: []*Function{
		{Name: "get_block", Doc: "Gives the type of a block.", Params: point("", ""), Returns: params{text("id", "\"air\" where there is none.")},
			Run: func(c Call) int { return c.returnText(string(c.World.Terrain.Own().Def(c.cell(0)).ID)) }},
		{Name: "set_block", Doc: "Changes a block.", Params: join(editable("", ""), params{blockParam}),
			Run: func(c Call) int {
				c.Script.Spend(c.L, script.Edits, 1)
				c.World.SetBlock(c.cell(0), c.World.Registry.Number(c.World.Registry.Block(c.ID(3))))
				return 0
			}},
		{Name: "fill", Doc: "Changes every block between two corners, both included.",
			Params: join(editable("1", "One corner."), editable("2", "The opposite one."), params{blockParam}),
			Run:    fill},
		{Name: "ground_height", Doc: "Gives the height at which something would stand on the highest solid block.", Cost: 50,
			Params: params{horizontal("x", ""), horizontal("z", "")}, Returns: params{number("y", "")},
			Run: func(c Call) int {
				cell := c.Level().Cell()
				c.Script.Touch(c.L, cell, cell)
				return c.returnNumber(float64(c.World.Terrain.Own().Ground(cell.X, cell.Z, voxel.Solid)))
			}},
	},
}

func fill(c Call) int {
	box := geom.Box{Min: c.Vector(0), Max: c.Vector(0)}.Union(geom.Box{Min: c.Vector(3), Max: c.Vector(3)})
	low, high := box.Min.Cell(), box.Max.Cell()
	volume := int(high.X-low.X+1) * int(high.Y-low.Y+1) * int(high.Z-low.Z+1)
	c.Script.Spend(c.L, script.Edits, volume)
	c.Script.VM.Charge(c.L, int64(volume))
	c.touch(box)
	block := c.World.Registry.Number(c.World.Registry.Block(c.ID(6)))
	for y := low.Y; y <= high.Y; y++ {
		for z := low.Z; z <= high.Z; z++ {
			for x := low.X; x <= high.X; x++ {
				c.World.SetBlock(geom.C(x, y, z), block)
			}
		}
	}
	return 0
}
