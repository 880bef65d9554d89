package api

import (
	"maps"
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/core/locale"
	"emberbox/scripting/schema"
)

var movementFields = slices.Concat(
	fields(schema.Vector("size", "Width, height and depth of its box, in metres.", func(m *defs.Movement) *geom.Vec3 { return &m.Size }).
		Range(minBody, maxBody).Default(0.6, 1.8, 0.6)),
	travelFields,
	fields(schema.Bool("solid", "It pushes other creatures and is pushed by them.", func(m *defs.Movement) *bool { return &m.Solid }).Default(true)),
)

// travelFields are those that a vehicle has too.
var travelFields = fields(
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
)

func finishTravel(_ *schema.Decoder, m *defs.Movement, n *schema.Node) {
	if !n.Has("sprint_speed") {
		m.SprintSpeed = 1.5 * m.Speed
	}
	if !n.Has("swim_speed") {
		m.SwimSpeed = 0.75 * m.Speed
	}
}

var factionsType = wordsType

var creatureKind = declare(kindOf[defs.Creature]{
	name: defs.KindCreature,
	doc:  "Something alive. With no fields it is a person-sized placeholder that stands still.",
	example: `
ember.creature("frost_knight", {
  extends = "base:dullahan",
  health = 900,
  tint = "#aaddff",
  on_death = function(self) ember.say(self:name() .. " has melted.") end,
})`,
	fields: slices.Concat(
		thingFields(0, func(c *defs.Creature) *defs.Thing { return &c.Thing }),
		schema.Inside(movementFields, func(c *defs.Creature) *defs.Movement { return &c.Movement }),
		fields(
			schema.Number("health", "The most it has. A reload keeps each creature's share of it.",
				func(c *defs.Creature) *float64 { return &c.Health }).Range(0.001, maxAmount).Default(100),
		),
		schema.Inside(defenceFields, func(c *defs.Creature) *defs.Defence { return &c.Defence }),
		fields(
			schema.Number("regeneration", "Health regained a second.", func(c *defs.Creature) *float64 { return &c.Regeneration }).
				Range(0, maxAmount).Default(0),
			schema.Text("faction", "Its side: any word, shared between mods.", func(c *defs.Creature) *string { return &c.Faction }),
			schema.Of("factions", "Further sides that it is on.", factionsType, func(c *defs.Creature) *[]string { return &c.Factions }),
			schema.Of("enemies", "The factions among which it picks a target. Whoever hurts it becomes its target too, unless they share a faction.", factionsType,
				func(c *defs.Creature) *[]string { return &c.Enemies }),
			schema.Of("immunities", "Statuses that it cannot get.", schema.OneOrMore(schema.IDType(defs.KindStatus), 64),
				func(c *defs.Creature) *[]defs.ID { return &c.Immunities }),
			schema.ID("weapon", "What it holds.", func(c *defs.Creature) *defs.ID { return &c.Weapon }, defs.KindWeapon),
			schema.Of("abilities", "Its own abilities, by slot. A weapon's replace `primary` and `secondary`; a player rolls with `roll`.",
				schema.MapOf(schema.Optional(abilityType), 64), func(c *defs.Creature) *map[string]*defs.Ability { return &c.Abilities }),
			schema.Group("brain", "How it behaves.", brainType, func(c *defs.Creature) *defs.Brain { return &c.Brain }),
			inventoriesField(func(c *defs.Creature) *defs.Inventories { return &c.Inventories }),
			schema.Of("seat", "Where the hips of whoever uses it go, in metres from its origin. They then steer it, and its brain rests.", schema.Optional(schema.VectorType),
				func(c *defs.Creature) **geom.Vec3 { return &c.Seat }).Range(-maxBody, maxBody),
			schema.ID("loot", "What it drops.", func(c *defs.Creature) *defs.ID { return &c.Loot }, defs.KindLoot),
			schema.Bool("ragdoll", "It falls limp when it dies, in place of its `dead` animation. That is only shown.", func(c *defs.Creature) *bool { return &c.Ragdoll }),
			schema.Bool("boss", "Shows its health across the top of the screen.", func(c *defs.Creature) *bool { return &c.Boss }),
			shownText("prompt", "What the screen says that using it does, if it has `on_use`.", func(c *defs.Creature) *string { return &c.Prompt }),
			schema.Of("hurt_effect", "When it is hurt.", effectType, func(c *defs.Creature) *defs.Effect { return &c.HurtEffect }),
			schema.Of("death_effect", "When it dies.", effectType, func(c *defs.Creature) *defs.Effect { return &c.DeathEffect }),
			tickIntervalField(func(c *defs.Creature) *float64 { return &c.TickInterval }),
		),
		hooks(func(c *defs.Creature) *defs.Hooks { return &c.Hooks },
			defs.OnSpawn, defs.OnEntityTick, defs.OnDamage, defs.OnDeath, defs.OnRemove, defs.OnBuildup, defs.OnAttack, defs.OnHit,
			defs.OnTouch, defs.OnLand, defs.OnEnterWater, defs.OnLeaveWater, defs.OnUse,
			defs.OnMount, defs.OnDismount, defs.OnChangeHand, defs.OnChange, defs.OnClose),
	),
	finish: func(d *schema.Decoder, c *defs.Creature, n *schema.Node) {
		if c.Prompt == "" && c.Seat != nil {
			c.Prompt = locale.Text("Ride")
		} else if c.Prompt == "" && c.Hooks[defs.OnUse] != 0 {
			c.Prompt = locale.Text("Use")
		}
		finishTravel(d, &c.Movement, n)
	},
	verify: func(d *schema.Decoder, r *defs.Registry, c *defs.Creature) {
		verifyThing(d, r, &c.Thing)
		check := func(path string, strike defs.Strike) {
			if fault := missingAnimation(r, &c.Thing, strike.Animation); !fault.Empty() {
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
