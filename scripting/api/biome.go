package api

import (
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/world/voxel"
	"emberbox/scripting/schema"
)

var layerType = schema.Record("ember.Layer", "A thickness of one block that follows the ground.",
	schema.ID("block", "What it is made of.", func(l *defs.Layer) *defs.ID { return &l.Block }, defs.KindBlock).Required(),
	schema.Int("depth", "In blocks.", func(l *defs.Layer) *int { return &l.Depth }).Range(1, 128).Default(4),
)

func biomeBlock(name, doc string, at func(*defs.Biome) *defs.ID) schema.Field[defs.Biome] {
	return schema.ID(name, doc, at, defs.KindBlock)
}

var biomeKind = declare(kindOf[defs.Biome]{
	name: defs.KindBiome,
	doc: "A kind of country. It lies where its climate is the nearest to the place's, and shares the ground with any of the same climate. " +
		"What it leaves out is as the world's `terrain` has it.",
	example: `
ember.block("ash", { color = "#55505a" })
ember.noise("cinders", { size = 30 })
ember.biome("ashlands", {
  heat = 0.8, humidity = 0,
  height = ember.expression("ground") + 9 * ember.expression("cinders"):abs(),
  surface = "ash", soil = "base:dark_stone",
  sky = { fog = 0.7, day = { horizon = "#c09880" } },
})`,
	fields: slices.Concat(fields(
		schema.Number("heat", "Of its climate. Most land is between -0.7 and 0.7.", func(b *defs.Biome) *float64 { return &b.Heat }).Range(-2, 2).Default(0),
		schema.Number("humidity", "Likewise.", func(b *defs.Biome) *float64 { return &b.Humidity }).Range(-2, 2).Default(0),
		schema.Of("bias", "Is taken off the distance between its climate and the place's. So 0.2 makes it more common, and 10 makes it win.",
			expressionType, func(b *defs.Biome) *defs.Expression { return &b.Bias }),
		schema.Of("height", "Of its ground, blended with its neighbours'. `ground` is what the terrain's hills and mountains give.",
			expressionType, func(b *defs.Biome) *defs.Expression { return &b.Height }),
		biomeBlock("surface", "Covers the ground.", func(b *defs.Biome) *defs.ID { return &b.Surface }),
		biomeBlock("soil", "Lies under the surface.", func(b *defs.Biome) *defs.ID { return &b.Soil }),
		schema.Of("soil_depth", "In blocks.", schema.Optional(schema.IntType), func(b *defs.Biome) **int { return &b.SoilDepth }).Range(0, 32),
		schema.Of("layers", "Between the soil and the rock, from the top. The first shows on cliffs.", schema.ListOf(layerType, 16),
			func(b *defs.Biome) *[]defs.Layer { return &b.Layers }),
		biomeBlock("shore", "Covers the ground at and below sea level.", func(b *defs.Biome) *defs.ID { return &b.Shore }),
		biomeBlock("ice", "Takes the place of the top block of water.", func(b *defs.Biome) *defs.ID { return &b.Ice }),
		schema.Of("snow_line", "Snow lies above it.", schema.Optional(schema.IntType), func(b *defs.Biome) **int { return &b.SnowLine }).
			Range(voxel.MinY, voxel.MaxY),
		schema.Of("plants", "By any name. The terrain's grow here too, on the blocks that they name.", named(plantType),
			func(b *defs.Biome) *[]defs.Plant { return &b.Plants }),
	), ambienceFields(func(b *defs.Biome) *defs.Ambience { return &b.Ambience }), fields(
		schema.ID("realm", "Puts it in this realm, instead of the world outside the realms.", func(b *defs.Biome) *defs.ID { return &b.Realm }, defs.KindRealm),
		editionField(func(b *defs.Biome) *int { return &b.Edition }),
	)),
	verify: verifyExpressions[defs.Biome],
})
