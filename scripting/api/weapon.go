package api

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"emberbox/engine/defs"
	"emberbox/scripting/schema"
)

var strikeFields = fields(
	schema.Number("buildup", "Seconds of warning before the action.", func(s *defs.Strike) *float64 { return &s.Buildup }).Range(0, 60).Default(0.15),
	schema.Number("action", "Seconds during which it works.", func(s *defs.Strike) *float64 { return &s.Action }).Range(0, 60).Default(0.1),
	schema.Number("recover", "Seconds before anything but a roll can follow.", func(s *defs.Strike) *float64 { return &s.Recover }).
		Range(0, 60).Default(0.3),
	schema.Number("damage", "Health taken by a hit. A projectile has its own.", func(s *defs.Strike) *float64 { return &s.Damage }).
		Range(0, maxAmount).Default(10),
	schema.Number("range", "Metres from the attacker's middle to the target's surface. A brain attacks from within it.",
		func(s *defs.Strike) *float64 { return &s.Range }).Range(0, 128).Default(3),
	schema.Number("angle", "Degrees to either side of the facing.", func(s *defs.Strike) *float64 { return &s.Angle }).Range(0, 180).Default(70),
	schema.Number("knockback", "Speed given to the target, in m/s.", func(s *defs.Strike) *float64 { return &s.Knockback }).Range(0, 100).Default(4),
	schema.Text("animation", "Of the attacker's rig. Failing that, the one named like `kind` plays, or else `attack`.",
		func(s *defs.Strike) *string { return &s.Animation }),
)

// AbilityKind is one thing that an ability's action can do.
type AbilityKind struct {
	Name     defs.AbilityKind
	Does     string
	Defaults map[string]float64 // in place of the fields' own
}

// AbilityKinds is in the manual's order.
var AbilityKinds = []AbilityKind{
	{defs.Melee, "hits every creature within range and angle once, unless a wall is between.", nil},
	{defs.Combo, "is melee through each of its strikes, for as long as the button is held.", nil},
	{defs.Charged, "is held after the buildup, and is then melee, or a shot if it has a projectile.", nil},
	{defs.Dash, "is melee while rushing forward.", map[string]float64{"action": 0.3, "speed": 16}},
	{defs.Leap, "jumps forward and is melee on landing.", map[string]float64{"action": 0.7, "speed": 8, "angle": 180}},
	{defs.Shoot, "shoots.", map[string]float64{"range": 24}},
	{defs.Beam, "hits the first creature along the aim, again and again.", map[string]float64{"action": 1.5, "range": 14, "knockback": 0}},
	{defs.Shockwave, "spreads along the ground, and can be jumped.", map[string]float64{"range": 8, "speed": 12, "angle": 180}},
	{defs.Guard, "lessens hits from within its angle while the button is held.", map[string]float64{"buildup": 0.05, "recover": 0.15}},
	{defs.Roll, "passes through every attack but an explosion.", map[string]float64{"buildup": 0, "action": 0.4, "recover": 0.1, "speed": 10}},
	{defs.Scripted, "only calls on_attack.", nil},
}

func abilityDoc() string {
	doc := "An attack or other move, which goes through buildup, action and recovery. Its kind says what the action does:\n"
	for _, kind := range AbilityKinds {
		doc += fmt.Sprintf("\n- `%s` %s", kind.Name, kind.Does)
		var defaults []string
		for _, field := range slices.Sorted(maps.Keys(kind.Defaults)) {
			defaults = append(defaults, field+" = "+schema.FormatNumber(kind.Defaults[field]))
		}
		if defaults != nil {
			doc += " Unless given, `" + strings.Join(defaults, ", ") + "`."
		}
	}
	return doc
}

func strikeNumbers(s *defs.Strike) map[string]*float64 {
	return map[string]*float64{
		"buildup": &s.Buildup, "action": &s.Action, "recover": &s.Recover,
		"damage": &s.Damage, "range": &s.Range, "angle": &s.Angle, "knockback": &s.Knockback,
	}
}

var abilityType = func() schema.Type[defs.Ability] {
	var kinds []defs.AbilityKind
	for _, kind := range AbilityKinds {
		kinds = append(kinds, kind.Name)
	}
	strikeType := schema.Record("ember.Strike", "One blow of a combo. What it leaves out is the ability's.", strikeFields...)
	t := schema.Record("ember.Ability", abilityDoc(), slices.Concat(
		fields(schema.Of("kind", "What the action does. An ability of another kind than the one it replaces inherits nothing.",
			schema.OneOf(kinds...), func(a *defs.Ability) *defs.AbilityKind { return &a.Kind }).Default("melee")),
		schema.Inside(strikeFields, func(a *defs.Ability) *defs.Strike { return &a.Strike }),
		fields(
			schema.Of("strikes", "The blows of a combo.", schema.ListOf(strikeType, 16), func(a *defs.Ability) *[]defs.Strike { return &a.Strikes }),
			schema.Number("cooldown", "Seconds after recovery before this ability can be used again.",
				func(a *defs.Ability) *float64 { return &a.Cooldown }).Range(0, maxSeconds).Default(0),
			schema.Number("mobility", "Share of walking speed kept meanwhile.", func(a *defs.Ability) *float64 { return &a.Mobility }).
				Range(0, 2).Default(0.6),
			schema.Number("speed", "Of a dash, leap, roll, projectile or shockwave, in m/s.", func(a *defs.Ability) *float64 { return &a.Speed }).
				Range(0, 200).Default(25),
			schema.Number("lift", "Upward speed of a leap, in m/s.", func(a *defs.Ability) *float64 { return &a.Lift }).Range(0, 50).Default(9),
			schema.Number("charge", "Seconds to a full charge.", func(a *defs.Ability) *float64 { return &a.Charge }).Range(0, 60).Default(1),
			schema.Number("charge_scale", "Multiplies damage, knockback and projectile speed at full charge.",
				func(a *defs.Ability) *float64 { return &a.ChargeScale }).Range(0.1, 20).Default(2),
			schema.ID("projectile", "What it shoots.", func(a *defs.Ability) *defs.ID { return &a.Projectile }, defs.KindProjectile),
			schema.Int("count", "Projectiles at once.", func(a *defs.Ability) *int { return &a.Count }).Range(1, 128).Default(1),
			schema.Number("spread", "Degrees to either side over which they fan, or over which a single one strays.",
				func(a *defs.Ability) *float64 { return &a.Spread }).Range(0, 180).Default(0),
			schema.Number("interval", "Seconds between a beam's hits.", func(a *defs.Ability) *float64 { return &a.Interval }).Range(0, 60).Default(0.2),
			schema.Number("armor", "Share of damage and knockback that a block stops.", func(a *defs.Ability) *float64 { return &a.Armor }).
				Range(0, 1).Default(0.8),
			schema.ID("status", "Given by a hit.", func(a *defs.Ability) *defs.ID { return &a.Status }, defs.KindStatus),
			schema.Number("min_range", "A brain does not use it from nearer than this, in metres.",
				func(a *defs.Ability) *float64 { return &a.MinRange }).Range(0, 128).Default(0),
			schema.Bool("manual", "No brain picks it; only a script or a player does. Always so for a block or a roll.",
				func(a *defs.Ability) *bool { return &a.Manual }),
			schema.Of("buildup_effect", "At the attacker, as the buildup begins.", effectType, func(a *defs.Ability) *defs.Effect { return &a.BuildupEffect }),
			schema.Of("action_effect", "At the attacker, as the action begins; along a beam or a shockwave; where a leap lands.", effectType,
				func(a *defs.Ability) *defs.Effect { return &a.ActionEffect }),
			schema.Of("hit_effect", "At the target; for a block, at whoever blocks.", effectType, func(a *defs.Ability) *defs.Effect { return &a.HitEffect }),
		),
		hooks(func(a *defs.Ability) *defs.Hooks { return &a.Hooks }, defs.OnAttack, defs.OnHit),
	)...)
	t.Info.KindReplaces = true
	return t.Then(finishAbility)
}()

func finishAbility(d *schema.Decoder, a *defs.Ability, n *schema.Node) {
	numbers := strikeNumbers(&a.Strike)
	numbers["speed"] = &a.Speed
	kind := AbilityKinds[slices.IndexFunc(AbilityKinds, func(kind AbilityKind) bool { return kind.Name == a.Kind })]
	for name, value := range kind.Defaults {
		if !n.Has(name) {
			*numbers[name] = value
		}
	}
	for i := range a.Strikes {
		written := n.Fields["strikes"].Items[i]
		for name, value := range strikeNumbers(&a.Strikes[i]) {
			if !written.Has(name) {
				*value = *numbers[name]
			}
		}
		if !written.Has("animation") {
			a.Strikes[i].Animation = a.Animation
		}
	}
	if a.Manual = a.Manual || a.Kind == defs.Guard || a.Kind == defs.Roll; a.Kind != defs.Charged {
		a.ChargeScale = 1
	}
	switch shoots := a.Kind == defs.Shoot || a.Kind == defs.Charged; {
	case a.Kind == defs.Shoot && a.Projectile == "":
		d.FailAt("projectile", "is missing: an ability of kind projectile must name one")
	case !shoots && a.Projectile != "":
		d.FailAt("projectile", `needs kind = "projectile" or "charged", not %q`, a.Kind)
	case a.Kind == defs.Combo && len(a.Strikes) == 0:
		d.FailAt("strikes", "is missing: a combo needs at least one")
	case a.Kind != defs.Combo && len(a.Strikes) > 0:
		d.FailAt("strikes", `needs kind = "combo", not %q`, a.Kind)
	}
}

var weaponKind = declare(kindOf[defs.Weapon]{
	name: defs.KindWeapon, thing: true,
	doc: "Something to fight with. Its model points up from a grip at the origin.",
	example: `
ember.weapon("mallet", {
  model = "base:hammer",
  primary = { kind = "melee", damage = 2, knockback = 25 },
  on_hit = function(_, target) target:push(0, 8, 0) end,
})`,
	table: func(r *defs.Registry) map[defs.ID]*defs.Weapon { return r.Weapons },
	fields: slices.Concat(
		thingFields(1, func(w *defs.Weapon) *defs.Thing { return &w.Thing }),
		fields(
			schema.Group("primary", "On the left mouse button.", schema.Optional(abilityType), func(w *defs.Weapon) **defs.Ability { return &w.Primary }),
			schema.Of("secondary", "On the right mouse button.", schema.Optional(abilityType), func(w *defs.Weapon) **defs.Ability { return &w.Secondary }),
		),
		hooks(func(w *defs.Weapon) *defs.Hooks { return &w.Hooks }, defs.OnAttack, defs.OnHit),
	),
	verify: func(d *schema.Decoder, r *defs.Registry, w *defs.Weapon) { verifyThing(d, r, &w.Thing) },
})

var explosionType = schema.Record("ember.Explosion", "A blast that weakens toward its edge. Walls shelter from it.",
	schema.Number("radius", "In metres.", func(e *defs.Explosion) *float64 { return &e.Radius }).Range(0.1, 32).Default(4),
	schema.Number("damage", "Health taken at the centre.", func(e *defs.Explosion) *float64 { return &e.Damage }).Range(0, maxAmount).Default(30),
	schema.Number("knockback", "Speed given at the centre, in m/s.", func(e *defs.Explosion) *float64 { return &e.Knockback }).Range(0, 100).Default(14),
	schema.Bool("carve", "Removes the blocks within three quarters of the radius.", func(e *defs.Explosion) *bool { return &e.Carve }),
)

var projectileKind = declare(kindOf[defs.Projectile]{
	name: defs.KindProjectile, thing: true,
	doc: "Something that flies, with its model's +Z forward. One that bounces and hits no creatures is a loose object.",
	example: `
ember.projectile("bomb", { bounce = 0.4, lifetime = 2, damage = 0, explosion = { radius = 5, carve = true } })
ember.weapon("bomb_bag", { primary = { kind = "projectile", projectile = "bomb", speed = 14 } })`,
	table: func(r *defs.Registry) map[defs.ID]*defs.Projectile { return r.Projectiles },
	fields: slices.Concat(
		thingFields(0, func(p *defs.Projectile) *defs.Thing { return &p.Thing }),
		fields(
			schema.Number("radius", "In metres.", func(p *defs.Projectile) *float64 { return &p.Radius }).Range(0.01, 4).Default(0.15),
			schema.Number("gravity_scale", "Multiplies the world's gravity.", func(p *defs.Projectile) *float64 { return &p.Gravity }).Range(-10, 10).Default(1),
			schema.Number("drag", dragDoc, func(p *defs.Projectile) *float64 { return &p.Drag }).Range(0, 20).Default(0),
			schema.Number("bounce", "Share of speed kept off a block. At 0 it ends there.", func(p *defs.Projectile) *float64 { return &p.Bounce }).
				Range(0, 1).Default(0),
			schema.Number("lifetime", "Seconds until it ends by itself; 0 is never.", func(p *defs.Projectile) *float64 { return &p.Lifetime }).
				Range(0, maxSeconds).Default(10),
			schema.Bool("hits_creatures", "Otherwise it passes through them.", func(p *defs.Projectile) *bool { return &p.HitsCreatures }).Default(true),
			schema.Bool("sticks", "It stays in the block or furniture that it hits, for its `lifetime` over again, unless it is moved.",
				func(p *defs.Projectile) *bool { return &p.Sticks }),
			schema.Number("damage", "Health taken by a hit.", func(p *defs.Projectile) *float64 { return &p.Damage }).Range(0, maxAmount).Default(10),
			schema.Number("knockback", "Speed given to the target, in m/s.", func(p *defs.Projectile) *float64 { return &p.Knockback }).Range(0, 100).Default(2),
			schema.ID("status", "Given by a hit.", func(p *defs.Projectile) *defs.ID { return &p.Status }, defs.KindStatus),
			schema.Of("explosion", "Where it ends.", explosionType, func(p *defs.Projectile) *defs.Explosion { return &p.Explosion }),
			schema.Of("impact_effect", "Where it hits or explodes.", effectType, func(p *defs.Projectile) *defs.Effect { return &p.ImpactEffect }),
			tickIntervalField(func(p *defs.Projectile) *float64 { return &p.TickInterval }),
		),
		hooks(func(p *defs.Projectile) *defs.Hooks { return &p.Hooks }, defs.OnSpawn, defs.OnEntityTick, defs.OnImpact, defs.OnRemove),
	),
	verify: func(d *schema.Decoder, r *defs.Registry, p *defs.Projectile) { verifyThing(d, r, &p.Thing) },
})
