package sim

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/display"
	"emberbox/engine/core/geom"
)

const (
	knockbackLift = 0.4 // upward share, which frees the target from the ground's friction
	knockbackMass = 100 // kg; heavier bodies are thrown less
	hurtEffectGap = 12  // ticks, so that a trap's steady damage does not roar
)

// Damage hurts a creature, less its armour and whatever scripts say. It gives the health lost.
func (w *World) Damage(e *Entity, amount float64, attacker *Entity) float64 {
	if !e.Alive() || amount <= 0 {
		return 0
	}
	life := e.Life
	amount *= (1 - e.creature.Armor) * (1 - life.modifiers.Armor)
	result := w.raiseOn(Event{Kind: defs.OnDamage, Subject: e, Other: attacker, Amount: amount})
	if result.Cancelled || result.Amount <= 0 || !e.Alive() {
		return 0
	}
	lost := min(result.Amount, life.Health)
	life.Health -= lost
	w.Feed.Notify(display.Notice{Kind: display.Hurt, About: e.Handle, At: e.numberPlace(), Amount: result.Amount})
	if w.Tick >= life.QuietUntil {
		life.QuietUntil = w.Tick + hurtEffectGap
		w.Feed.Play(e.creature.HurtEffect, e.Center())
	}
	// A sum of many small hurts may miss zero by a rounding error.
	if life.Health < 1e-9 {
		w.die(e, attacker)
	} else if attacker != nil {
		w.provoke(e, attacker)
	}
	return lost
}

// numberPlace is where damage is shown: at the eyes, unless they are too high to be seen from close by.
func (e *Entity) numberPlace() geom.Vec3 { return e.Position.Up(min(e.creature.EyeHeight(), 2.5)) }

// Heal gives a living creature health, up to its most.
func (w *World) Heal(e *Entity, amount float64) {
	if !e.Alive() {
		return
	}
	if gained := min(amount, e.Life.MaxHealth-e.Life.Health); gained > 0 {
		e.Life.Health += gained
		w.Feed.Notify(display.Notice{Kind: display.Hurt, About: e.Handle, At: e.numberPlace(), Amount: -gained})
	}
}

// Kill ends a creature's life, whatever its armour and whatever scripts say.
func (w *World) Kill(e, killer *Entity) {
	if e.Alive() {
		w.die(e, killer)
	}
}

func (w *World) die(e, killer *Entity) {
	life, def := e.Life, e.creature
	life.Health, life.Statuses = 0, nil
	life.Fighter.Stop(w.Loadout(e))
	w.applyStatusModifiers(e)
	w.unseat(e)
	w.Feed.Notify(display.Notice{Kind: display.Died, About: e.Handle, At: e.Position})
	w.Feed.Play(def.DeathEffect, e.Center())
	w.raiseOn(Event{Kind: defs.OnDeath, Subject: e, Other: killer})
	if e.Player == nil {
		w.DropLoot(def.Loot, e.Position.Up(min(1, e.Size.Y/2)), e.Owner)
		w.Remove(e)
	}
}

// hit is one hit on its way to a target.
type hit struct {
	attacker          *Entity // may be nil
	from              geom.Vec3
	damage, knockback float64
	status            defs.ID
	effect            defs.Effect
	weapon            defs.ID
	ability           *defs.Ability // may be nil
}

// applyHit lands a blow, unless the target rolls through it.
func (w *World) applyHit(target *Entity, b hit) bool {
	if !target.Alive() {
		return false
	}
	loadout, fighter := w.Loadout(target), &target.Life.Fighter
	if fighter.Dodges(loadout) {
		return false
	}
	blocked := fighter.Blocked(loadout, target.Position, target.Yaw, b.from)
	if blocked > 0 {
		b.effect, b.status = fighter.Ability(loadout).HitEffect, ""
	}
	if b.attacker != nil && b.attacker.Life != nil {
		b.damage *= b.attacker.Life.modifiers.Power
	}
	w.Feed.Play(b.effect, target.Box().Nearest(b.from).Lerp(target.Center(), 0.3))
	if lost := w.Damage(target, b.damage*(1-blocked), b.attacker); lost == 0 && b.damage > 0 && blocked < 1 {
		return true // a script cancelled it
	}
	throw(target, target.Position.Sub(b.from).Flat().Unit().Up(knockbackLift), b.knockback*(1-blocked))
	w.AddStatus(target, b.status, 0, b.attacker)
	if b.attacker != nil {
		hit := Event{Kind: defs.OnHit, Subject: b.attacker, Other: target}
		if b.ability != nil {
			w.call(&b.ability.Hooks, hit)
		}
		if weapon := w.Registry.Weapon(b.weapon); weapon != nil {
			w.call(&weapon.Hooks, hit)
		}
		w.raiseOn(hit)
	}
	return true
}

func throw(e *Entity, direction geom.Vec3, speed float64) {
	if e.creature != nil {
		speed *= min(1, knockbackMass/e.creature.Mass)
	}
	e.Push(direction.Scale(speed))
}
