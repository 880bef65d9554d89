package api

import (
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/inventory"
	"emberbox/scripting/schema"
)

// Limits on one type of block.
const (
	MaxBlockBoxes = 16
	MaxFlow       = 15
)

var blocksType = schema.OneOrMore(schema.IDType(defs.KindBlock), 64)

var boxesType = schema.ListOf(schema.Convert(schema.Numbers("number[]", 6, "{ x1, y1, z1, x2, y2, z2 }"), toBox), MaxBlockBoxes)

func toBox(d *schema.Decoder, v []float64, _ *schema.Node) geom.Box {
	if v[0] >= v[3] || v[1] >= v[4] || v[2] >= v[5] {
		d.Fail("must go from its lowest corner to its highest")
	} else if max(v[3], v[5]) > 1 {
		d.Fail("must be no wider than its cell, from 0 to 1")
	}
	return geom.Box{Min: geom.V(v[0], v[1], v[2]), Max: geom.V(v[3], v[4], v[5])}
}

// blockSource is a block as it is written.
type blockSource struct {
	defs.Block
	states   map[string][]string
	variants []blockVariant
}

// definition also hands the name, which may have been made last of all, to the other variants.
func (b *blockSource) definition() defs.Definition {
	if b.States != nil {
		b.States.Variants[0] = &b.Block // decoding has copied it
		for _, variant := range b.States.Variants {
			variant.Meta = b.Meta
		}
	}
	return &b.Block
}

// variableFields are those that a block's state may change.
var variableFields = fields(
	schema.Color("color", "With alpha it is translucent.", func(b *defs.Block) *defs.Color { return &b.Color }).Default("#b0b0b0"),
	schema.Color("top_color", "Of the upper face. The same unless given.", func(b *defs.Block) *defs.Color { return &b.TopColor }),
	imageField("image", "It covers each face in place of `color`, with holes where it is clear.", func(b *defs.Block) *defs.ID { return &b.Image }),
	imageField("top_image", "For the upper face, in place of `image`.", func(b *defs.Block) *defs.ID { return &b.TopImage }),
	imageField("bottom_image", "For the lower face, in place of `image`.", func(b *defs.Block) *defs.ID { return &b.BottomImage }),
	schema.Number("variation", "How much brightness differs from block to block.", func(b *defs.Block) *float64 { return &b.Variation }).
		Range(0, 1).Default(0.1),
	schema.Number("glow", "How much it shines by itself.", func(b *defs.Block) *float64 { return &b.Glow }).Range(0, 1).Default(0),
	schema.Int("light", "The light that it casts, which is one less for each block travelled.", func(b *defs.Block) *int { return &b.Light }).
		Range(0, defs.MaxLight).Default(0),
	schema.Color("light_color", "Of that light.", func(b *defs.Block) *defs.Color { return &b.LightColor }).Default("#ffd9a0"),
	schema.ID("model", "Drawn in place of a cube, as for a flower.", func(b *defs.Block) *defs.ID { return &b.Model }, defs.KindModel),
	schema.Of("attachments", "What burns, shines or hums on it.", attachmentsType, func(b *defs.Block) *[]defs.Attachment { return &b.Attachments }),
	schema.Of("boxes", "Its shape in place of a cube, each as `{ x1, y1, z1, x2, y2, z2 }` within its cell: what is aimed at, what is solid, and "+
		"what is drawn if there is no `model`.", boxesType, func(b *defs.Block) *[]geom.Box { return &b.Boxes }).Range(0, 1),
	schema.Of("collision", "What is solid, where that differs from `boxes`. It may be up to 2 high, as for a fence.", boxesType,
		func(b *defs.Block) *[]geom.Box { return &b.Collision }).Range(0, defs.MaxCollisionHeight),
	schema.Bool("upright", "Facing up or down does not tilt its model and boxes.", func(b *defs.Block) *bool { return &b.Upright }),
	schema.Bool("solid", "It blocks movement. A liquid never does.", func(b *defs.Block) *bool { return &b.Solid }).Default(true),
	schema.Bool("climbable", "Creatures in its cell climb by jumping or by pushing against a wall, as on a ladder.",
		func(b *defs.Block) *bool { return &b.Climbable }),
	schema.Number("friction", "Grip: 1 is firm ground.", func(b *defs.Block) *float64 { return &b.Friction }).Range(0.01, 10).Default(1),
	schema.Bool("unbreakable", "Players and explosions cannot remove it.", func(b *defs.Block) *bool { return &b.Unbreakable }),
	shownText("prompt", "What the use key does, shown beside the crosshair.", func(b *defs.Block) *string { return &b.Prompt }),
	schema.Number("hardness", "Seconds that it takes to dig by hand.", func(b *defs.Block) *float64 { return &b.Hardness }).Range(0, 3600).Default(0),
	schema.ID("drop", "What breaking it gives: itself unless given, or nothing for false.", func(b *defs.Block) *defs.ID { return &b.Drop }, inventory.Holdable...),
)

var blockFields = slices.Concat(variableFields, fields(
	schema.Of("tools", "The items that dig it faster, by their `dig_speed`.", schema.OneOrMore(schema.IDType(defs.KindItem), 64),
		func(b *defs.Block) *[]defs.ID { return &b.Tools }),
	schema.Bool("needs_tool", "Dug with anything else, it gives nothing.", func(b *defs.Block) *bool { return &b.NeedsTool }),
	schema.Of("break_effect", "When it is broken.", effectType, func(b *defs.Block) *defs.Effect { return &b.BreakEffect }),
	schema.Of("dig_effect", "Four times a second while it is dug.", effectType, func(b *defs.Block) *defs.Effect { return &b.DigEffect }),
	schema.Of("facing", "Gives it the state `facing`, which turns its model and boxes and is set when a player places it: toward the `player`, "+
		"the same with up and down (`player_any`), away from the `wall` that it is put on, or away from any `face`.",
		schema.OneOf(defs.TowardPlayer, defs.TowardPlayerAnyWay, defs.FromWall, defs.FromFace), func(b *defs.Block) *defs.Placing { return &b.Placing }),
	schema.Of("support", "It needs a solid block `below` it, or `behind` where it faces, and breaks when that goes.",
		schema.OneOf(defs.SupportBelow, defs.SupportBehind), func(b *defs.Block) *defs.Support { return &b.Support }),
	schema.Of("replaceable", "It gives way to what is placed, falls or flows, and goes when the ground under it is dug, as grass does. "+
		"True unless it is solid or liquid, or has `boxes` or `support`.", schema.BoolType, func(b *defs.Block) *bool { return &b.Replaceable }),
	schema.Bool("falls", "Once disturbed, it falls if nothing holds it, as sand does.", func(b *defs.Block) *bool { return &b.Falls }),
	schema.Bool("liquid", "It can be swum in, and fills a hole dug beside it.", func(b *defs.Block) *bool { return &b.Liquid }),
	schema.Int("flow", "Blocks that a liquid spreads from a source. With 0 it stands still.", func(b *defs.Block) *int { return &b.Flow }).
		Range(0, MaxFlow).Default(0),
	schema.Number("flow_interval", "Seconds that it takes to flow one block.", func(b *defs.Block) *float64 { return &b.FlowInterval }).
		Range(0.05, 60).Default(0.2),
	schema.Number("current", "How fast it carries bodies where it flows, in m/s.", func(b *defs.Block) *float64 { return &b.Current }).
		Range(0, 20).Default(2),
	schema.Bool("renews", "A gap between two of its sources becomes a source, so that a lake heals.", func(b *defs.Block) *bool { return &b.Renews }),
	schema.Number("random_interval", "Seconds between calls of `on_random_tick`, on average.", func(b *defs.Block) *float64 { return &b.RandomInterval }).
		Range(1, maxSeconds).Default(60),
),
	schema.Inside(fields(iconField, hiddenField, stackField(99)), func(b *defs.Block) *defs.Thing { return &b.Thing }),
	hooks(func(b *defs.Block) *defs.Hooks { return &b.Hooks }, defs.OnPlaceBlock, defs.OnBreakBlock, defs.OnUseBlock, defs.OnNeighbor,
		defs.OnTimer, defs.OnRandomTick, defs.OnStep, defs.OnBlockAdded, defs.OnBlockRemoved, defs.OnMeet),
)

var blockKind = declare(kindOf[blockSource]{
	name:    defs.KindBlock,
	doc:     "A type of terrain. The id `air`, which has no mod, is the absence of one.",
	example: `ember.block("ice", { color = "#bfe6ffc0", friction = 0.08 })`,
	fields: slices.Concat(fields(
		schema.Of("states", "What differs between its blocks: for each name a list of values, the default first, or a number `n` for 0 to `n`.",
			schema.MapOf(stateValuesType, MaxStates), func(b *blockSource) *map[string][]string { return &b.states }),
		schema.Of("variants", "How it differs in some states. Each that matches is applied, in order.",
			schema.ListOf(variantType, MaxVariants), func(b *blockSource) *[]blockVariant { return &b.variants }),
	), schema.Inside(blockFields, func(b *blockSource) *defs.Block { return &b.Block })),
	finish: buildBlock,
})

func buildBlock(d *schema.Decoder, b *blockSource, n *schema.Node) {
	b.ID, b.Scale, b.Tint = d.Self, 1, defs.Color{R: 255, G: 255, B: 255, A: 255}
	if n.Fields["drop"] == nil {
		b.Drop = d.Self
	}
	if !b.Liquid && n.Fields["liquid"] != nil { // it may extend a liquid
		b.Flow = 0
	}
	switch {
	case b.Flow > 0 && !b.Liquid:
		d.FailAt("flow", "is for a liquid; add liquid = true")
	case b.Support == defs.SupportBehind && b.Placing == "":
		d.FailAt("support", "cannot be behind a block that has no facing")
	case b.NeedsTool && b.Tools == nil:
		d.FailAt("needs_tool", "is set, but it lists no tools")
	default:
		b.makeVariants(d, n)
	}
	b.states, b.variants = nil, nil
}

// completeBlock fills in what follows from the fields of one variant.
func completeBlock(b *defs.Block, n *schema.Node) {
	b.Solid = b.Solid && !b.Liquid
	if b.TopColor == (defs.Color{}) {
		b.TopColor = b.Color
	}
	if n.Fields["replaceable"] == nil {
		b.Replaceable = !b.Solid && !b.Liquid && b.Boxes == nil && b.Support == ""
	}
	if b.Collision == nil {
		b.Collision = b.Boxes
	}
	b.Boxes, b.Collision = turnedBoxes(b.Boxes, b.Orientation(), 1), turnedBoxes(b.Collision, b.Orientation(), defs.MaxCollisionHeight)
	if b.Liquid {
		b.Depth = 1
		if !b.Falling {
			b.Depth -= float64(b.Spread) / float64(b.Flow+1)
		}
	}
	b.Key = b.MakeKey()
}

// turnedBoxes cuts off what tilting a tall box would leave outside the cell.
func turnedBoxes(boxes []geom.Box, facing defs.Facing, height float64) (turned []geom.Box) {
	room := geom.Box{Max: geom.V(1, height, 1)}
	for _, box := range boxes {
		box = facing.RotateBox(box)
		turned = append(turned, geom.Box{Min: room.Nearest(box.Min), Max: room.Nearest(box.Max)})
	}
	return turned
}
