package combat

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/world/inventory"
)

// Supplies is what abilities are paid from.
type Supplies struct {
	Slots     inventory.Slots // nil has endless ammunition
	Hand      int
	Resources *Resources // nil is endless too
}

// magazine gives the held weapon, if it has one that an ability draws on or fills.
func (k Loadout) magazine(ability *defs.Ability) *defs.Weapon {
	if w := k.Registry.Weapon(k.Held); w != nil && w.Magazine > 0 && (ability == w.Primary || ability == w.Secondary || ability == w.Reload) {
		return w
	}
	return nil
}

func (k Loadout) resource(cost *defs.Cost) *defs.Resource {
	if cost.Resource == "" || k.Resources == nil {
		return nil
	}
	return k.Registry.Resource(cost.Resource)
}

// Affords reports whether an ability could be paid for now, and for a reload, whether it would load anything.
func (k Loadout) Affords(ability *defs.Ability) bool {
	cost := &ability.Cost
	if resource := k.resource(cost); resource != nil && k.Resources.Of(resource) < cost.Amount {
		return false
	}
	if k.Slots == nil {
		return true
	}
	switch weapon, hand := k.magazine(ability), &k.Slots[k.Hand]; {
	case weapon != nil && ability == weapon.Reload:
		return hand.Item == k.Held && hand.Loaded < weapon.Magazine && k.Slots.Count(weapon.Ammo()...) > 0
	case cost.Count == 0:
		return true
	case weapon != nil:
		return hand.Item == k.Held && hand.Loaded >= cost.Count
	}
	return k.Slots.Count(cost.Ammo...) >= cost.Count
}

// Pay takes what an action that has just begun costs, unless there is too little by now.
func (k Loadout) Pay(use *AbilityEvent) bool {
	ability, cost := use.Ability, &use.Ability.Cost
	if k.Held = use.Weapon; !k.Affords(ability) {
		return false
	}
	if resource := k.resource(cost); resource != nil && !k.Resources.Set(resource, k.Resources.Of(resource)-cost.Amount) {
		return false
	}
	switch weapon := k.magazine(ability); {
	case k.Slots == nil:
	case weapon == nil:
		k.Slots.Take(cost.Ammo, cost.Count, k.Hand)
	case ability == weapon.Reload:
		taken := k.Slots.Take(weapon.Ammo(), weapon.Magazine-k.Slots[k.Hand].Loaded, 0)
		k.Slots[k.Hand].Loaded += taken
	default:
		k.Slots[k.Hand].Loaded -= cost.Count
	}
	return true
}
