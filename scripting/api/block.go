package api

import (
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/world/inventory"
	"emberbox/scripting/schema"
)

var blocksType = schema.OneOrMore(schema.IDType(defs.KindBlock), 64)

var blockKind = declare(kindOf[defs.Block]{
	name:    defs.KindBlock,
	doc:     "A type of terrain. The id `air`, which has no mod, is the absence of one.",
	example: `ember.block("ice", { color = "#bfe6ffc0", friction = 0.08 })`,
	fields: slices.Concat(fields(
		schema.Color("color", "With alpha it is translucent.", func(b *defs.Block) *defs.Color { return &b.Color }).Default("#b0b0b0"),
		schema.Color("top_color", "Of the upper face. The same unless given.", func(b *defs.Block) *defs.Color { return &b.TopColor }),
		imageField("image", "It covers each face in place of `color`, with holes where it is clear.", func(b *defs.Block) *defs.ID { return &b.Image }),
		imageField("top_image", "For the upper face, in place of `image`.", func(b *defs.Block) *defs.ID { return &b.TopImage }),
		imageField("bottom_image", "For the lower face, in place of `image`.", func(b *defs.Block) *defs.ID { return &b.BottomImage }),
		schema.Number("variation", "How much brightness differs from block to block.", func(b *defs.Block) *float64 { return &b.Variation }).
			Range(0, 1).Default(0.1),
		schema.Number("glow", "How much it shines by itself.", func(b *defs.Block) *float64 { return &b.Glow }).Range(0, 1).Default(0),
		schema.ID("model", "Drawn in place of a cube, as for a flower.", func(b *defs.Block) *defs.ID { return &b.Model }, defs.KindModel),
		schema.Bool("solid", "It blocks movement. A liquid never does.", func(b *defs.Block) *bool { return &b.Solid }).Default(true),
		schema.Bool("liquid", "It can be swum in, and fills a hole dug beside it.", func(b *defs.Block) *bool { return &b.Liquid }),
		schema.Number("friction", "Grip: 1 is firm ground.", func(b *defs.Block) *float64 { return &b.Friction }).Range(0.01, 10).Default(1),
		schema.Bool("unbreakable", "Players and explosions cannot remove it.", func(b *defs.Block) *bool { return &b.Unbreakable }),
		schema.ID("drop", "What breaking it gives: itself unless given, or nothing for false.", func(b *defs.Block) *defs.ID { return &b.Drop }, inventory.Holdable...),
		schema.Of("break_effect", "When a player breaks it.", effectType, func(b *defs.Block) *defs.Effect { return &b.BreakEffect }),
	),
		schema.Inside(fields(iconField, hiddenField, stackField(99)), func(b *defs.Block) *defs.Thing { return &b.Thing }),
		hooks(func(b *defs.Block) *defs.Hooks { return &b.Hooks }, defs.OnPlaceBlock, defs.OnBreakBlock),
	),
	finish: func(d *schema.Decoder, b *defs.Block, n *schema.Node) {
		b.Scale, b.Tint, b.Solid = 1, defs.Color{R: 255, G: 255, B: 255, A: 255}, b.Solid && !b.Liquid
		if !n.Has("top_color") {
			b.TopColor = b.Color
		}
		if n.Fields["drop"] == nil {
			b.Drop = d.Self
		}
	},
})
