package api

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/sim"
	"emberbox/engine/world/voxel"
	"emberbox/scripting/schema"
)

// hitDraft is a hit that may come from wherever its attacker is.
type hitDraft struct {
	sim.Hit
	from *geom.Vec3
}

var hitType = schema.Record("ember.Hit", "One blow.",
	schema.Number("damage", "Health taken.", func(h *hitDraft) *float64 { return &h.Damage }).Range(0, maxAmount).Default(10),
	damageTypeField(func(h *hitDraft) *string { return &h.DamageType }),
	schema.Number("knockback", "Speed given to the target, in m/s.", func(h *hitDraft) *float64 { return &h.Knockback }).Range(0, 100).Default(0),
	schema.ID("status", "Given to the target.", func(h *hitDraft) *defs.ID { return &h.Status }, defs.KindStatus),
	schema.Of("effect", "At the target.", effectType, func(h *hitDraft) *defs.Effect { return &h.Effect }),
	schema.ID("weapon", "Whose `on_hit` is called.", func(h *hitDraft) *defs.ID { return &h.Weapon }, defs.KindWeapon),
	schema.Text("bone", "Passed on to `hit` handlers.", func(h *hitDraft) *string { return &h.Bone }),
	schema.Of("from", "The place that it comes from, which decides a block and the knockback. The attacker's unless given.", schema.Optional(schema.VectorType),
		func(h *hitDraft) **geom.Vec3 { return &h.from }).Range(-voxel.MaxXZ, voxel.MaxXZ),
)

func dealHit(c Call) int {
	hit, target := options(c, 0, hitType), c.anyEntity(1)
	switch hit.Attacker = c.Entity(2); {
	case hit.from != nil:
		hit.From = *hit.from
	case hit.Attacker != nil:
		hit.From = hit.Attacker.Center()
	default:
		hit.From = target.Center()
	}
	return c.returnBool(c.World.ApplyHit(target, hit.Hit))
}
