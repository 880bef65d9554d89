package sim

import (
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/scene"
	"emberbox/engine/world/combat"
	"emberbox/engine/world/voxel"
)

// pendingBeat waits for the frame to be submitted, because answering it runs scripts.
type pendingBeat struct {
	combat.Beat
	actor      *Entity
	slot       string
	aim        geom.Vec3
	foreseenBy Handle // the player whose client predicted it
}

// Attack starts an ability as a script or a brain does: it runs to its end, fully charged and through a whole combo.
func (w *World) Attack(e *Entity, slot string) bool {
	return e.Alive() && e.Life.Fighter.Start(w.Kit(e), slot, true)
}

// Equip puts a thing in a creature's hand, or nothing for "". A player is given it if they have none.
func (w *World) Equip(e *Entity, id defs.ID) {
	if e.Player != nil {
		w.equipPlayer(e, id)
	} else if e.Life != nil {
		e.Life.Equipped = &id
	}
}

func (w *World) queueBeat(e *Entity, beat combat.Beat) {
	if beat.Began || beat.Fired || beat.Hits {
		pending := pendingBeat{Beat: beat, actor: e, slot: e.Life.Fighter.Slot, aim: e.Aim()}
		if !e.Life.Fighter.Auto {
			pending.foreseenBy = e.Handle
		}
		w.beats = append(w.beats, pending)
	}
}

func (w *World) answerBeats() {
	for _, beat := range w.beats {
		if beat.actor.Alive() {
			w.answerBeat(beat)
		}
	}
	clear(w.beats)
	w.beats = w.beats[:0]
}

// BeatCues lists the effects that a beat shows at its maker. A client shows its own without waiting for the server.
func BeatCues(beat combat.Beat, box geom.Box, aim geom.Vec3) []scene.Cue {
	var cues []scene.Cue
	ability, hand := beat.Ability, box.Center().Add(aim.Scale(box.Size().X))
	if beat.Began {
		cues = append(cues, scene.Cue{Effect: ability.BuildupEffect, Position: hand})
	}
	effect := ability.ActionEffect
	switch ability.Kind {
	case defs.Leap:
		if beat.Hits {
			cues = append(cues, scene.Cue{Effect: effect, Position: box.Center().Up(0.2 - box.Size().Y/2)})
		}
		return cues
	case defs.Beam, defs.Shockwave:
		effect.Emitter = "" // these show along their way instead
	}
	if beat.Fired {
		cues = append(cues, scene.Cue{Effect: effect, Position: hand})
	}
	return cues
}

func (w *World) answerBeat(beat pendingBeat) {
	e, ability := beat.actor, beat.Ability
	for _, cue := range BeatCues(beat.Beat, e.Box(), beat.aim) {
		w.cue(Cue{Cue: cue, Except: beat.foreseenBy})
	}
	if beat.Fired {
		e.Life.struck = e.Life.struck[:0]
		w.fire(beat)
	}
	switch {
	case !beat.Hits || !e.Alive():
	case ability.Kind == defs.Beam:
		hit, _ := w.Raycast(geom.Ray{Origin: e.Eye(), Dir: beat.aim, Length: beat.Strike.Range}, voxel.Solid, e)
		if hit.Entity != nil {
			w.strike(hit.Entity, beat.blow())
		}
	default:
		w.swing(beat)
	}
}

func (b *pendingBeat) blow() blow {
	return blow{
		attacker: b.actor, from: b.actor.Center(), weapon: b.Weapon, ability: b.Ability,
		damage: b.Strike.Damage * b.Power, knockback: b.Strike.Knockback * b.Power,
		status: b.Ability.Status, effect: b.Ability.HitEffect,
	}
}

// fire does what happens once, at the start of an action.
func (w *World) fire(beat pendingBeat) {
	e, ability := beat.actor, beat.Ability
	switch {
	case ability.Kind == defs.Shockwave:
		w.waves = append(w.waves, wave{
			blow: beat.blow(), maker: e.Handle, origin: e.Position, yaw: beat.aim.Yaw(), strike: beat.Strike,
		})
	case ability.Projectile != "" && (ability.Kind == defs.Shoot || ability.Kind == defs.Charged):
		w.volley(beat)
	}
	event := Event{Kind: defs.OnAttack, Subject: e, Text: beat.slot}
	w.call(&ability.Hooks, event)
	if weapon := w.Registry.Weapons[beat.Weapon]; weapon != nil && ability != e.creature.Abilities[beat.slot] {
		w.call(&weapon.Hooks, event)
	}
	w.raiseOn(event)
}

// swing hits each creature in reach, once an action.
func (w *World) swing(beat pendingBeat) {
	e := beat.actor
	box, yaw := e.Box(), beat.aim.Yaw()
	for _, target := range examine(&w.effort.struck, func() []*Entity { return w.Overlapping(box.Grown(beat.Strike.Range), nil) }) {
		if target != e && target.Alive() && !e.Life.struck.has(target) &&
			combat.Reaches(beat.Strike, box, yaw, target.Box(), w.Terrain.Own()) {
			// Marked even if it dodges, so that a well-timed roll beats the whole swing.
			e.Life.struck.add(target)
			w.strike(target, beat.blow())
		}
	}
}

// handleSet is sorted.
type handleSet []Handle

func (s handleSet) has(e *Entity) bool {
	_, found := slices.BinarySearch(s, e.Handle)
	return found
}

func (s *handleSet) add(e *Entity) {
	i, _ := slices.BinarySearch(*s, e.Handle)
	*s = slices.Insert(*s, i, e.Handle)
}
