package api

import (
	"cmp"
	"maps"
	"slices"

	"emberbox/engine/defs"
	"emberbox/engine/geom"
	"emberbox/scripting/problem"
	"emberbox/scripting/schema"
)

var movementFields = fields(
	schema.Vector("size", "Width, height and depth of its box, in metres.", func(m *defs.Movement) *geom.Vec3 { return &m.Size }).
		Range(minBody, maxBody).Default(0.6, 1.8, 0.6),
	schema.Number("mass", "In kg. The heavier body gives way less, and one over 100 is knocked back less.",
		func(m *defs.Movement) *float64 { return &m.Mass }).Range(0.01, 1e6).Default(80),
	schema.Number("speed", "Walking or flying, in m/s.", func(m *defs.Movement) *float64 { return &m.Speed }).Range(0, 100).Default(4),
	schema.Number("sprint_speed", "In m/s. Half as much again as `speed` unless given.",
		func(m *defs.Movement) *float64 { return &m.SprintSpeed }).Range(0, 150),
	schema.Number("swim_speed", "In m/s. Three quarters of `speed` unless given.",
		func(m *defs.Movement) *float64 { return &m.SwimSpeed }).Range(0, 100),
	schema.Number("acceleration", "When starting and stopping on firm ground, in m/s².",
		func(m *defs.Movement) *float64 { return &m.Acceleration }).Range(0.1, 1000).Default(50),
	schema.Number("air_control", "Share of `acceleration` left in the air.", func(m *defs.Movement) *float64 { return &m.AirControl }).
		Range(0, 1).Default(0.3),
	schema.Number("turn_speed", "In degrees a second.", func(m *defs.Movement) *float64 { return &m.TurnSpeed }).Range(1, 10_000).Default(720),
	schema.Number("jump_height", "In metres.", func(m *defs.Movement) *float64 { return &m.JumpHeight }).Range(0, 50).Default(1.3),
	schema.Number("step_height", "The highest step it walks up, in metres.", func(m *defs.Movement) *float64 { return &m.StepHeight }).
		Range(0, 8).Default(1.05),
	schema.Number("gravity_scale", "Multiplies the world's gravity.", func(m *defs.Movement) *float64 { return &m.Gravity }).Range(0, 10).Default(1),
	schema.Number("buoyancy", "At 1 it hangs still under water; above that it floats.", func(m *defs.Movement) *float64 { return &m.Buoyancy }).
		Range(0, 10).Default(1.15),
	schema.Bool("flying", "It ignores gravity and steers up and down.", func(m *defs.Movement) *bool { return &m.Flying }),
	schema.Bool("aquatic", "It steers up and down in water, and stays there.", func(m *defs.Movement) *bool { return &m.Aquatic }),
	schema.Bool("solid", "It pushes other creatures and is pushed by them.", func(m *defs.Movement) *bool { return &m.Solid }).Default(true),
)

// The state that a brain's `run` function is.
const runState = "run"

type brainFields struct {
	defs.Brain
	run defs.Hook
}

var brainKindType = schema.OneOf(defs.BrainNone, defs.BrainWanderer, defs.BrainTimid, defs.BrainHunter, defs.BrainGuard)

var behaviourType = schema.FunctionType(Events[defs.OnThink].Signature())

var brainType = schema.Convert(schema.Record("ember.Brain",
	"How a creature behaves. A string stands for `{ kind = ... }` and a function for `{ run = ... }`.",
	schema.Of("kind", "Built-in behaviour. A wanderer strolls; a timid one also flees its target; a hunter attacks it; "+
		"a guard does too, but not beyond its leash.",
		brainKindType,
		func(b *brainFields) *defs.BrainKind { return &b.Kind }).Default("none"),
	schema.Number("sight", "How far it notices enemies, in metres.", func(b *brainFields) *float64 { return &b.Sight }).Range(0, 128).Default(16),
	schema.Number("sight_angle", "Degrees to either side. Within 4 m it notices all round.",
		func(b *brainFields) *float64 { return &b.SightAngle }).Range(0, 180).Default(180),
	schema.Number("memory", "Seconds that it keeps a target it cannot see.", func(b *brainFields) *float64 { return &b.Memory }).
		Range(0, maxSeconds).Default(6),
	schema.Number("roam", "How far from home it strolls, in metres.", func(b *brainFields) *float64 { return &b.Roam }).Range(0, 128).Default(8),
	schema.Number("leash", "How far from home a guard follows, in metres.", func(b *brainFields) *float64 { return &b.Leash }).
		Range(1, maxRadius).Default(32),
	schema.Number("interval", "Seconds between looks and decisions.", func(b *brainFields) *float64 { return &b.Interval }).
		Range(0, 60).Default(0.25),
	schema.Of("run", "Your own behaviour, beside that of `kind`. "+Events[defs.OnThink].Doc, behaviourType,
		func(b *brainFields) *defs.Hook { return &b.run }),
	schema.Of("states", "A state machine: functions like `run`, each of which may return the name of the next.",
		schema.MapOf(behaviourType, 256), func(b *brainFields) *map[string]defs.Hook { return &b.States }),
	schema.Text("start", "The first of `states`.", func(b *brainFields) *string { return &b.Start }),
).Short(schema.StringNode, "kind").Short(schema.FunctionNode, "run"), finishBrain)

func finishBrain(d *schema.Decoder, b brainFields, _ *schema.Node) defs.Brain {
	if b.run != 0 {
		if b.States == nil {
			b.States = map[string]defs.Hook{}
		}
		b.States[runState], b.Start = b.run, cmp.Or(b.Start, runState)
	}
	switch names := slices.Sorted(maps.Keys(b.States)); {
	case len(names) == 1 && b.Start == "":
		b.Start = names[0]
	case len(names) > 0 && b.Start == "":
		d.FailAt("start", "is missing: name the first state, such as %q", names[0])
	case b.Start != "" && b.States[b.Start] == 0:
		d.FailAt("start", "%q is not one of the states%s", b.Start, problem.DidYouMean(b.Start, names))
	}
	return b.Brain
}

var factionsType = schema.OneOrMore(schema.TextType, 64)

var creatureKind = declare(kindOf[defs.Creature]{
	name: defs.KindCreature, thing: true,
	doc: "Something alive. With no fields it is a person-sized placeholder that stands still.",
	example: `
ember.creature("frost_knight", {
  extends = "base:dullahan",
  health = 900,
  tint = "#aaddff",
  on_death = function(self) ember.say(self:name() .. " has melted.") end,
})`,
	table: func(r *defs.Registry) map[defs.ID]*defs.Creature { return r.Creatures },
	fields: slices.Concat(
		thingFields(0, func(c *defs.Creature) *defs.Thing { return &c.Thing }),
		schema.Inside(movementFields, func(c *defs.Creature) *defs.Movement { return &c.Movement }),
		fields(
			schema.Number("health", "The most it has. A reload keeps each creature's share of it.",
				func(c *defs.Creature) *float64 { return &c.Health }).Range(0.001, maxAmount).Default(100),
			schema.Number("armor", "Share of damage that it ignores.", func(c *defs.Creature) *float64 { return &c.Armor }).Range(0, 1).Default(0),
			schema.Number("regeneration", "Health regained a second.", func(c *defs.Creature) *float64 { return &c.Regeneration }).
				Range(0, maxAmount).Default(0),
			schema.Text("faction", "Its side: any word, shared between mods.", func(c *defs.Creature) *string { return &c.Faction }),
			schema.Of("enemies", "The factions among which it picks a target. Whoever hurts it becomes its target too, unless of its own faction.", factionsType,
				func(c *defs.Creature) *[]string { return &c.Enemies }),
			schema.Of("immunities", "Statuses that it cannot get.", schema.OneOrMore(schema.IDType(defs.KindStatus), 64),
				func(c *defs.Creature) *[]defs.ID { return &c.Immunities }),
			schema.ID("weapon", "What it holds.", func(c *defs.Creature) *defs.ID { return &c.Weapon }, defs.KindWeapon),
			schema.Of("abilities", "Its own abilities, by slot. A weapon's replace `primary` and `secondary`; a player rolls with `roll`.",
				schema.MapOf(schema.Optional(abilityType), 64), func(c *defs.Creature) *map[string]*defs.Ability { return &c.Abilities }),
			schema.Group("brain", "How it behaves.", brainType, func(c *defs.Creature) *defs.Brain { return &c.Brain }),
			schema.ID("loot", "What it drops.", func(c *defs.Creature) *defs.ID { return &c.Loot }, defs.KindLoot),
			schema.Bool("boss", "Shows its health across the top of the screen.", func(c *defs.Creature) *bool { return &c.Boss }),
			schema.Text("prompt", "What the screen says that using it does, if it has `on_use`.", func(c *defs.Creature) *string { return &c.Prompt }),
			schema.Of("hurt_effect", "When it is hurt.", effectType, func(c *defs.Creature) *defs.Effect { return &c.HurtEffect }),
			schema.Of("death_effect", "When it dies.", effectType, func(c *defs.Creature) *defs.Effect { return &c.DeathEffect }),
			tickIntervalField(func(c *defs.Creature) *float64 { return &c.TickInterval }),
		),
		hooks(func(c *defs.Creature) *defs.Hooks { return &c.Hooks },
			defs.OnSpawn, defs.OnEntityTick, defs.OnDamage, defs.OnDeath, defs.OnRemove, defs.OnAttack, defs.OnHit,
			defs.OnTouch, defs.OnLand, defs.OnEnterWater, defs.OnLeaveWater, defs.OnUse),
	),
	finish: func(_ *schema.Decoder, c *defs.Creature, n *schema.Node) {
		if c.Prompt == "" && c.Hooks[defs.OnUse] != 0 {
			c.Prompt = "Use"
		}
		if !n.Has("sprint_speed") {
			c.SprintSpeed = 1.5 * c.Speed
		}
		if !n.Has("swim_speed") {
			c.SwimSpeed = 0.75 * c.Speed
		}
	},
	verify: func(d *schema.Decoder, r *defs.Registry, c *defs.Creature) {
		verifyThing(d, r, &c.Thing)
		check := func(path string, strike defs.Strike) {
			if fault := missingAnimation(r, &c.Thing, strike.Animation); fault != "" {
				d.FailAt(path+".animation", "%q %s", strike.Animation, fault)
			}
		}
		for _, slot := range slices.Sorted(maps.Keys(c.Abilities)) {
			check("abilities."+slot, c.Abilities[slot].Strike)
			for i, strike := range c.Abilities[slot].Strikes {
				check(item("abilities."+slot+".strikes", i), strike)
			}
		}
	},
})

var statusKind = declare(kindOf[defs.Status]{
	name: defs.KindStatus,
	doc:  "A condition that a creature has for a time. Getting it again only prolongs it.",
	example: `
ember.status("chilled", { duration = 3, speed_scale = 0.5, color = "#88ccff" })
ember.patch("base:dagger", { primary = { status = "chilled" } })`,
	table: func(r *defs.Registry) map[defs.ID]*defs.Status { return r.Statuses },
	fields: slices.Concat(fields(
		schema.Number("duration", "In seconds.", func(s *defs.Status) *float64 { return &s.Duration }).Range(0, maxSeconds).Default(5),
		schema.Number("interval", "Seconds between pulses.", func(s *defs.Status) *float64 { return &s.Interval }).Range(0, maxSeconds).Default(1),
		schema.Number("damage", "Health lost at each pulse.", func(s *defs.Status) *float64 { return &s.Damage }).Range(0, maxAmount).Default(0),
		schema.Number("heal", "Health gained at each pulse.", func(s *defs.Status) *float64 { return &s.Heal }).Range(0, maxAmount).Default(0),
		schema.Number("speed_scale", "Multiplies the creature's speeds.", func(s *defs.Status) *float64 { return &s.SpeedScale }).
			Range(0, 10).Default(1),
		schema.Number("damage_scale", "Multiplies the damage of its attacks.", func(s *defs.Status) *float64 { return &s.DamageScale }).
			Range(0, 100).Default(1),
		schema.Number("armor", "Share of damage that it ignores.", func(s *defs.Status) *float64 { return &s.Armor }).Range(0, 1).Default(0),
		schema.Bool("stuns", "It ends the ability under way, and no other can begin.", func(s *defs.Status) *bool { return &s.Stuns }),
		schema.Color("tint", "Multiplies the creature's colours.", func(s *defs.Status) *defs.Color { return &s.Tint }).Default("#ffffff"),
		schema.Color("color", "Of its label on the screen.", func(s *defs.Status) *defs.Color { return &s.Color }).Default("#ffffff"),
		schema.Of("attachments", "Shown on the creature meanwhile.", attachmentsType, func(s *defs.Status) *[]defs.Attachment { return &s.Attachments }),
	), hooks(func(s *defs.Status) *defs.Hooks { return &s.Hooks }, defs.OnApply, defs.OnPulse, defs.OnExpire)),
})

var spawnerKind = declare(kindOf[defs.Spawner]{
	name: defs.KindSpawner,
	doc:  "A rule that puts creatures into the world around players. None runs with `--flat`.",
	example: `
ember.spawner("night_knights", { creature = "base:dullahan", on = "base:grass", hours = { 22, 4 }, limit = 1 })`,
	table: func(r *defs.Registry) map[defs.ID]*defs.Spawner { return r.Spawners },
	fields: fields(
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
	),
})
