package api

import (
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/sim"
	"emberbox/engine/world/voxel"
	"emberbox/scripting/problem"
	"emberbox/scripting/schema"
)

type structureSource struct {
	defs.Structure
	shapes []drawnShape
}

func (s *structureSource) definition() defs.Definition { return &s.Structure }

var placeType = schema.Convert(schema.Numbers("number[]", 2, "{ x, z }"),
	func(_ *schema.Decoder, v []float64, _ *schema.Node) [2]float64 { return [2]float64(v) })

var placementType = schema.Record("ember.Placement", "An entity that comes with a structure.",
	schema.ID("id", "Anything that `ember.spawn` takes.", func(p *defs.Placement) *defs.ID { return &p.Thing }, sim.Spawnable...).Required(),
	schema.Vector("at", "Metres from the structure's origin.", func(p *defs.Placement) *geom.Vec3 { return &p.Offset }).Range(-256, 256).Default(0, 0, 0),
	schema.Number("yaw", "Where it faces, in degrees.", func(p *defs.Placement) *float64 { return &p.Yaw }).Range(-360, 360).Default(0),
	schema.Of("items", "What furniture with `slots` holds.", schema.ListOf(stackType, 54), func(p *defs.Placement) *[]defs.Stack { return &p.Items }),
)

var blockNameType = schema.Convert(schema.IDType(defs.KindBlock), func(_ *schema.Decoder, id defs.ID, _ *schema.Node) string { return string(id) })

var structureKind = declare(kindOf[structureSource]{
	name: defs.KindStructure,
	doc: "A building or a tree that is part of the land: at one place, or scattered and turned. " +
		"Its shapes are in blocks, with y = 0 just above the ground.",
	example: `
ember.structure("cairn", {
  spacing = 60,
  on = "base:grass",
  shapes = { { cone = { -2, -1, -2, 3, 5, 3 }, fill = "base:stone" } },
  spawns = { { id = "base:campfire", at = { 4.5, 0, 0.5 } } },
})`,
	fields: slices.Concat(fields(
		schema.Of("shapes", "Its blocks.", shapesType("ember.StructureShape", "A block's id; `air` digs into the land.", blockNameType),
			func(s *structureSource) *[]drawnShape { return &s.shapes }),
		schema.Bool("paint_land", "Its blocks only replace those of the ground, and fill no air or water, as for a path or a beach.",
			func(s *structureSource) *bool { return &s.PaintLand }),
		schema.Of("at", "The x and z of its one place.", schema.Optional(placeType),
			func(s *structureSource) **[2]float64 { return &s.At }).Range(-voxel.MaxXZ, voxel.MaxXZ),
		schema.Number("level_radius", "With `at`: metres around it that are made level and kept clear of scattered structures.",
			func(s *structureSource) *float64 { return &s.LevelRadius }).Range(0, 256).Default(0),
		schema.Int("spacing", "Without `at`: at most one stands in each square of this many metres. With neither, it stands nowhere.",
			func(s *structureSource) *int { return &s.Spacing }).Range(4, 60_000),
		schema.Number("chance", "That a square has one.", func(s *structureSource) *float64 { return &s.Chance }).Range(0, 1).Default(1),
		schema.Number("patch_size", "Size of the groves that it gathers in, in metres; 0 spreads it evenly.",
			func(s *structureSource) *float64 { return &s.PatchSize }).Range(0, 100_000).Default(0),
		schema.Of("on", "The blocks that it may stand on. Any dry ground unless given.", blocksType, func(s *structureSource) *[]defs.ID { return &s.On }),
		schema.Of("spawns", "Appear once, when someone first comes near.", schema.ListOf(placementType, 1024),
			func(s *structureSource) *[]defs.Placement { return &s.Spawns }),
	), hooks(func(s *structureSource) *defs.Hooks { return &s.Hooks }, defs.OnGenerate)),
	finish: buildStructure,
})

// Limits on one structure.
const (
	MaxStructureReach = 256
	// Scattered structures may overlap, but each one that does is drawn again for every chunk beneath it.
	MaxStructureOverlap = 4
)

func buildStructure(d *schema.Decoder, s *structureSource, _ *schema.Node) {
	blocks := &materials{refuse: func(string) problem.Text { return problem.Text{} }}
	s.Blocks, s.shapes = blocks.draw(d, "shapes", s.shapes), nil
	for _, name := range blocks.names {
		s.Palette = append(s.Palette, defs.ID(name))
	}
	low, high := s.Blocks.Min, s.Blocks.Min.Add(s.Blocks.Size)
	switch reach := int(max(-low.X, -low.Z, high.X, high.Z)); {
	case reach > MaxStructureReach:
		d.FailAt("shapes", "reach %d blocks from the origin, and the limit is %d", reach, MaxStructureReach)
	case s.At == nil && s.Spacing > 0 && s.Spacing*MaxStructureOverlap < reach:
		d.FailAt("spacing", "must be at least %d for a structure this wide", (reach+MaxStructureOverlap-1)/MaxStructureOverlap)
	}
}
