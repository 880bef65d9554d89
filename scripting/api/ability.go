package api

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"emberbox/engine/core/defs"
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
	{defs.Hitscan, "hits the first creature along each of its shots at once, where a player saw it.", map[string]float64{"buildup": 0, "action": 0.05, "range": 100, "knockback": 1}},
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
			schema.Int("count", "Projectiles or shots at once.", func(a *defs.Ability) *int { return &a.Count }).Range(1, 128).Default(1),
			schema.Number("spread", "Degrees to either side over which they fan, or over which a single one or a shot strays.",
				func(a *defs.Ability) *float64 { return &a.Spread }).Range(0, 180).Default(0),
			schema.Number("interval", "Seconds between a beam's hits.", func(a *defs.Ability) *float64 { return &a.Interval }).Range(0, 60).Default(0.2),
			schema.Number("armor", "Share of damage and knockback that a block stops.", func(a *defs.Ability) *float64 { return &a.Armor }).
				Range(0, 1).Default(0.8),
			schema.ID("status", "Given by a hit.", func(a *defs.Ability) *defs.ID { return &a.Status }, defs.KindStatus),
			damageTypeField(func(a *defs.Ability) *string { return &a.DamageType }),
			schema.Of("bone_damage", "Multiplies a hitscan's damage by the bone that it hits, as in `{ head = 2 }`. Bones are taken to be at rest.",
				schema.MapOf(schema.NumberType, 64), func(a *defs.Ability) *map[string]float64 { return &a.BoneDamage }).Range(0, 1000),
			schema.Number("recoil", "Degrees by which the action kicks a player's view up.", func(a *defs.Ability) *float64 { return &a.Recoil }).Range(0, 45).Default(0),
			schema.Of("cost", "Ammunition, a resource, or both.", costType, func(a *defs.Ability) *defs.Cost { return &a.Cost }),
			schema.Of("trail", "Left by the weapon during the action, or by each shot of a hitscan.", trailType, func(a *defs.Ability) **defs.Trail { return &a.Trail }),
			schema.Number("min_range", "A brain does not use it from nearer than this, in metres.",
				func(a *defs.Ability) *float64 { return &a.MinRange }).Range(0, 128).Default(0),
			schema.Bool("manual", "No brain picks it; only a script or a player does. Always so for a block or a roll.",
				func(a *defs.Ability) *bool { return &a.Manual }),
			schema.Of("buildup_effect", "At the attacker, as the buildup begins.", effectType, func(a *defs.Ability) *defs.Effect { return &a.BuildupEffect }),
			schema.Of("action_effect", "At the attacker, as the action begins; along a beam or a shockwave; where a leap lands.", effectType,
				func(a *defs.Ability) *defs.Effect { return &a.ActionEffect }),
			schema.Of("hit_effect", "At the target; for a block, at whoever blocks.", effectType, func(a *defs.Ability) *defs.Effect { return &a.HitEffect }),
		),
		hooks(func(a *defs.Ability) *defs.Hooks { return &a.Hooks }, defs.OnBuildup, defs.OnAttack, defs.OnHit),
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
	case a.Kind != defs.Hitscan && len(a.BoneDamage) > 0:
		d.FailAt("bone_damage", `needs kind = "hitscan", not %q`, a.Kind)
	case a.Kind == defs.Combo && len(a.Strikes) == 0:
		d.FailAt("strikes", "is missing: a combo needs at least one")
	case a.Kind != defs.Combo && len(a.Strikes) > 0:
		d.FailAt("strikes", `needs kind = "combo", not %q`, a.Kind)
	}
}
