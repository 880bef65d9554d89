package api

import (
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/scripting/schema"
)

var statusKind = declare(kindOf[defs.Status]{
	name: defs.KindStatus,
	doc:  "A condition that a creature has for a time. Getting it again only prolongs it.",
	example: `
ember.status("chilled", { duration = 3, speed_scale = 0.5, color = "#88ccff" })
ember.patch("base:dagger", { primary = { status = "chilled" } })`,
	fields: slices.Concat(fields(
		schema.Number("duration", "In seconds.", func(s *defs.Status) *float64 { return &s.Duration }).Range(0, maxSeconds).Default(5),
		schema.Number("interval", "Seconds between pulses.", func(s *defs.Status) *float64 { return &s.Interval }).Range(0, maxSeconds).Default(1),
		schema.Number("damage", "Health lost at each pulse.", func(s *defs.Status) *float64 { return &s.Damage }).Range(0, maxAmount).Default(0),
		schema.Number("heal", "Health gained at each pulse.", func(s *defs.Status) *float64 { return &s.Heal }).Range(0, maxAmount).Default(0),
		schema.Number("speed_scale", "Multiplies the speed at which the creature walks, sprints, swims and flies.",
			func(s *defs.Status) *float64 { return &s.SpeedScale }).Range(0, 10).Default(1),
		schema.Number("dash_scale", "Multiplies the forward speed of its dashes, leaps and rolls.",
			func(s *defs.Status) *float64 { return &s.DashScale }).Range(0, 10).Default(1),
		schema.Number("damage_scale", "Multiplies the damage of its attacks.", func(s *defs.Status) *float64 { return &s.DamageScale }).
			Range(0, 100).Default(1),
		schema.Number("armor", "Share of damage that it ignores.", func(s *defs.Status) *float64 { return &s.Armor }).Range(0, 1).Default(0),
		schema.Bool("stuns", "It ends the ability under way, and no other can begin.", func(s *defs.Status) *bool { return &s.Stuns }),
		schema.Color("tint", "Multiplies the creature's colours.", func(s *defs.Status) *defs.Color { return &s.Tint }).Default("#ffffff"),
		schema.Color("color", "Of its label on the screen.", func(s *defs.Status) *defs.Color { return &s.Color }).Default("#ffffff"),
		schema.Of("attachments", "Shown on the creature meanwhile.", attachmentsType, func(s *defs.Status) *[]defs.Attachment { return &s.Attachments }),
	), hooks(func(s *defs.Status) *defs.Hooks { return &s.Hooks }, defs.OnApply, defs.OnPulse, defs.OnExpire)),
})
