package sim

import (
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/combat"
	"emberbox/engine/world/output"
	"emberbox/engine/world/voxel"
)

// pendingAbility waits for the frame to be submitted, because answering it runs scripts.
type pendingAbility struct {
	combat.AbilityEvent
	actor       *Entity
	slot        string
	aim         geom.Vec3
	predictedBy entity.Handle // the player whose client predicted it
}

// Attack starts an ability as a script or a brain does: it runs to its end, fully charged and through a whole combo.
func (w *World) Attack(e *Entity, slot string) bool {
	return e.Alive() && e.Life.Fighter.Start(w.Loadout(e), slot, true)
}

// Equip puts a thing in a creature's hand, or nothing for "". A player is given it if they have none.
func (w *World) Equip(e *Entity, id defs.ID) {
	if e.Player != nil {
		w.giveOrDrop(e, e.Slots.Select(e.Player.Selected, id))
	} else if e.Life != nil {
		e.Life.Equipped = &id
	}
}

func (w *World) queueAbility(e *Entity, use combat.AbilityEvent) {
	if use.Began || use.Fired || use.Hits {
		pending := pendingAbility{AbilityEvent: use, actor: e, slot: e.Life.Fighter.Slot, aim: e.Aim()}
		if !e.Life.Fighter.Auto {
			pending.predictedBy = e.Handle
		}
		w.abilityEvents = append(w.abilityEvents, pending)
	}
}

func (w *World) resolveAbilities() {
	for _, use := range w.abilityEvents {
		if use.actor.Alive() {
			w.resolveAbility(use)
		}
	}
	clear(w.abilityEvents)
	w.abilityEvents = w.abilityEvents[:0]
}

func (w *World) resolveAbility(use pendingAbility) {
	e, ability := use.actor, use.Ability
	for _, cue := range use.Cues(e.Box(), use.aim) {
		w.Feed.AddCue(output.Cue{Cue: cue, Except: use.predictedBy})
	}
	if use.Fired {
		e.Life.Struck = e.Life.Struck[:0]
		w.fire(use)
	}
	switch {
	case !use.Hits || !e.Alive():
	case ability.Kind == defs.Beam:
		hit, _ := w.Raycast(geom.Ray{Origin: e.Eye(), Dir: use.aim, Length: use.Strike.Range}, voxel.Solid, e)
		if hit.Entity != nil {
			w.applyHit(hit.Entity, use.hit())
		}
	default:
		w.swing(use)
	}
}

func (b *pendingAbility) hit() hit {
	return hit{
		attacker: b.actor, from: b.actor.Center(), weapon: b.Weapon, ability: b.Ability,
		damage: b.Strike.Damage * b.Power, knockback: b.Strike.Knockback * b.Power,
		status: b.Ability.Status, effect: b.Ability.HitEffect,
	}
}

// fire does what happens once, at the start of an action.
func (w *World) fire(use pendingAbility) {
	e, ability := use.actor, use.Ability
	switch {
	case ability.Kind == defs.Shockwave:
		w.startWave(use)
	case ability.Projectile != "" && (ability.Kind == defs.Shoot || ability.Kind == defs.Charged):
		w.volley(use)
	}
	event := Event{Kind: defs.OnAttack, Subject: e, Text: use.slot}
	w.call(&ability.Hooks, event)
	if weapon := w.Registry.Weapon(use.Weapon); weapon != nil && ability != e.creature.Abilities[use.slot] {
		w.call(&weapon.Hooks, event)
	}
	w.raiseOn(event)
}

// swing hits each creature in reach, once an action.
func (w *World) swing(use pendingAbility) {
	e := use.actor
	box, yaw := e.Box(), use.aim.Yaw()
	for _, target := range w.budgetedSearch(&w.work.struck, func() []*Entity { return w.Overlapping(box.Grown(use.Strike.Range), nil) }) {
		if target != e && target.Alive() && !e.Life.Struck.has(target) &&
			combat.Reaches(use.Strike, box, yaw, target.Box(), w.Terrain.Own()) {
			// Marked even if it dodges, so that a well-timed roll avoids the whole swing.
			e.Life.Struck.add(target)
			w.applyHit(target, use.hit())
		}
	}
}

// handleSet is sorted.
type handleSet []entity.Handle

func (s handleSet) has(e *Entity) bool {
	_, found := slices.BinarySearch(s, e.Handle)
	return found
}

func (s *handleSet) add(e *Entity) {
	i, _ := slices.BinarySearch(*s, e.Handle)
	*s = slices.Insert(*s, i, e.Handle)
}
