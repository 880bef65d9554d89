package api

import (
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/world/land"
	"emberbox/engine/world/voxel"
	"emberbox/scripting/schema"
)

var usualOreSizes = map[defs.OreShape]int{defs.OreScatter: 1, defs.OreVein: 24, defs.OreStratum: 3}

var oreKind = declare(kindOf[defs.Ore]{
	name: defs.KindOre,
	doc:  "A block that takes the place of a share of some others in the ground, and of nothing else. Ores are laid in order of id, before structures.",
	example: `
ember.block("tin", { color = "#c8d0d8" })
ember.ore("tin", { block = "tin", replaces = "base:stone", y = { -60, -20 }, density = 0.02 })`,
	fields: slices.Concat(fields(
		schema.ID("block", "What it is made of.", func(o *defs.Ore) *defs.ID { return &o.Block }, defs.KindBlock).Required(),
		schema.Of("replaces", "The blocks that it may take the place of. The terrain's `rock` unless given.", blocksType,
			func(o *defs.Ore) *[]defs.ID { return &o.Replaces }),
		heightsField("The heights at which it is found, both included.", func(o *defs.Ore) *defs.Range { return &o.Y }).Default(voxel.MinY, voxel.MaxY),
		schema.Number("density", "Share of those blocks that it replaces.", func(o *defs.Ore) *float64 { return &o.Density }).Range(0, 1).Default(0.01),
		schema.Of("shape", "Single blocks or lumps, winding threads, or level sheets that sway.", schema.OneOf(defs.OreScatter, defs.OreVein, defs.OreStratum),
			func(o *defs.Ore) *defs.OreShape { return &o.Shape }).Default("scatter"),
		schema.Int("size", "Blocks in a lump or a vein, or the thickness of a stratum. Unless given, 1, 24 and 3.",
			func(o *defs.Ore) *int { return &o.Size }).Range(1, land.MaxOreSize),
	), habitatFields(func(o *defs.Ore) *defs.Habitat { return &o.Habitat }), fields(editionField(func(o *defs.Ore) *int { return &o.Edition }))),
	finish: func(d *schema.Decoder, o *defs.Ore, n *schema.Node) {
		if !n.Has("size") {
			o.Size = usualOreSizes[o.Shape]
		}
		if slices.Contains(o.Replaces, defs.AirID) {
			d.FailAt("replaces", "cannot name air; to fill the air, use ember.landform")
		}
	},
})
