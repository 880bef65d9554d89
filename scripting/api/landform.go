package api

import (
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/world/voxel"
	"emberbox/scripting/schema"
)

var landformKind = declare(kindOf[defs.Landform]{
	name: defs.KindLandform,
	doc: "Reshapes the land across biomes: rivers, overhangs, floating islands and caves. " +
		"All heights apply first, in order of id, then the world's sites, then all that is filled, and then all that is carved.",
	example: `
ember.noise("clouds", { size = 70, vertical_size = 24 })
ember.landform("sky_islands", {
  fill = ember.expression("clouds") - 0.4 - ((ember.expression("y") - 110) / 20) ^ 2,
  y = { 90, 130 },
})`,
	fields: slices.Concat(fields(
		schema.Of("height", "Of the ground. `ground` is what it was before.", expressionType, func(f *defs.Landform) *defs.Expression { return &f.Height }),
		schema.Of("fill", "Air and water become ground where this is above 0. It is read at every fourth block, and interpolated.",
			expressionType, func(f *defs.Landform) *defs.Expression { return &f.Fill }),
		schema.Of("carve", "Ground becomes hollow where this is above 0, likewise. It spares the beds of seas and the level part of sites.",
			expressionType, func(f *defs.Landform) *defs.Expression { return &f.Carve }),
		heightsField("The heights at which it fills and carves. Each costs time, so give no more than it needs.",
			func(f *defs.Landform) *defs.Range { return &f.Y }),
		schema.ID("block", "What it fills with. Unless given, the biome's surface, soil and rock.", func(f *defs.Landform) *defs.ID { return &f.Block }, defs.KindBlock),
		schema.ID("liquid", "Lies in what it carves, below `liquid_level`.", func(f *defs.Landform) *defs.ID { return &f.Liquid }, defs.KindBlock),
		schema.Int("liquid_level", "The height of that liquid's surface.", func(f *defs.Landform) *int { return &f.LiquidLevel }).
			Range(voxel.MinY, voxel.MaxY).Default(0),
		schema.Of("floor_plants", "By any name. They grow on the floors of what it carves.", named(plantType), func(f *defs.Landform) *[]defs.Plant { return &f.Floor }),
		schema.Of("ceiling_plants", "By any name. They hang from its ceilings.", named(plantType), func(f *defs.Landform) *[]defs.Plant { return &f.Ceiling }),
	), habitatFields(func(f *defs.Landform) *defs.Habitat { return &f.Habitat }), fields(editionField(func(f *defs.Landform) *int { return &f.Edition }))),
	finish: func(d *schema.Decoder, _ *defs.Landform, n *schema.Node) {
		if (n.Has("fill") || n.Has("carve")) && !n.Has("y") {
			d.FailAt("y", "is missing; give the heights at which it fills or carves, as in y = { -60, 20 }")
		}
	},
	verify: verifyExpressions[defs.Landform],
})
