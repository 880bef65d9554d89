package api

import (
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/scripting/schema"
)

var weaponKind = declare(kindOf[defs.Weapon]{
	name: defs.KindWeapon,
	doc:  "Something to fight with. Its model points up from a grip at the origin.",
	example: `
ember.weapon("mallet", {
  model = "base:hammer",
  primary = { kind = "melee", damage = 2, knockback = 25 },
  on_hit = function(_, target) target:push(0, 8, 0) end,
})`,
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
