package api

import (
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/scripting/schema"
)

var spawnerKind = declare(kindOf[defs.Spawner]{
	name: defs.KindSpawner,
	doc:  "A rule that puts creatures into the world around players. None runs with `--flat`.",
	example: `
ember.spawner("night_knights", { creature = "base:dullahan", on = "base:grass", hours = { 22, 4 }, limit = 1 })`,
	fields: slices.Concat(fields(
		schema.ID("creature", "What appears.", func(s *defs.Spawner) *defs.ID { return &s.Creature }, defs.KindCreature).Required(),
		schema.Of("on", "The blocks it appears on, or in if they are liquid. Any dry ground unless given.", blocksType,
			func(s *defs.Spawner) *[]defs.ID { return &s.On }),
		schema.Number("interval", "Seconds between tries.", func(s *defs.Spawner) *float64 { return &s.Interval }).Range(0.1, maxSeconds).Default(10),
		schema.Int("limit", "No more appear while this many are within the processing range.", func(s *defs.Spawner) *int { return &s.Limit }).
			Range(0, 10_000).Default(4),
		schema.Span("group", "How many appear together.", func(s *defs.Spawner) *defs.Range { return &s.Group }).Range(1, 32).Default(1),
		schema.Span("distance", "From the player, in metres.", func(s *defs.Spawner) *defs.Range { return &s.Distance }).Range(0, 256).Default(30, 60),
		schema.Number("safe_radius", "None appears within this many metres of the spawn point.", func(s *defs.Spawner) *float64 { return &s.SafeRadius }).
			Range(0, 1e6).Default(0),
		schema.Span("hours", "The part of the day, which may wrap past midnight. After it they leave again, unless near a player, named or given a faction.", func(s *defs.Spawner) *defs.Range { return &s.Hours }).
			Range(0, 24).Default(0, 24),
		schema.Of("light", "The levels that it appears in: the greater of that from blocks and that from the sky, as `ember.light_level` gives them.",
			orderedSpanType, func(s *defs.Spawner) *defs.Range { return &s.Light }).Range(0, defs.MaxLight).Default(0, defs.MaxLight),
	), habitatFields(func(s *defs.Spawner) *defs.Habitat { return &s.Habitat })),
})
