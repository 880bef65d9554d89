package sim

import (
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/combat"
)

// Vitals is the part of a Life that is stored.
type Vitals struct {
	Health     float64        `save:"health"`
	MaxHealth  float64        `save:"max_health"`
	Walk       geom.Vec3      `save:"walk"`
	Sprint     bool           `save:"sprint"`
	Seat       entity.Handle  `save:"seat"`
	Allegiance *Allegiance    `save:"allegiance"`
	Statuses   []StatusEffect `save:"statuses"`
	Mind       Mind           `save:"mind"`
	Fighter    combat.Fighter `save:"fighter"`
	Equipped   *defs.ID       `save:"held"` // nil follows the definition
}

// Life is what makes an entity a creature. As in Entity, what every tick reads comes first.
type Life struct {
	modifiers   combat.Modifiers
	jump        bool
	faceTicks   int
	lastMove    geom.Vec3
	lastMoveYaw float64

	Vitals

	quietUntil int64     // the tick before which it does not cry out again
	struck     handleSet // by the action under way
}

// Allegiance replaces the faction and enemies of a creature's definition.
type Allegiance struct {
	Faction string   `save:"faction"`
	Enemies []string `save:"enemies"`
}

// StatusEffect is a status on one creature.
type StatusEffect struct {
	Status    defs.ID       `save:"id"`
	Source    entity.Handle `save:"source"`
	Age       int           `save:"age"` // ticks
	Remaining int           `save:"remaining"`
}

// rescale keeps the share of health when the most there can be changes.
func (l *Life) rescale(most float64) {
	if l.MaxHealth == 0 {
		l.Health = most
	} else if most != l.MaxHealth {
		l.Health = l.Health / l.MaxHealth * most
	}
	l.MaxHealth = most
}

// Faction is the side that a creature is on, or "".
func (e *Entity) Faction() string {
	switch {
	case e.creature == nil:
		return ""
	case e.Life.Allegiance != nil:
		return e.Life.Allegiance.Faction
	}
	return e.creature.Faction
}

func (e *Entity) enemies() []string {
	if e.Life.Allegiance != nil {
		return e.Life.Allegiance.Enemies
	}
	return e.creature.Enemies
}

// Hostile reports whether a creature counts another among its enemies.
func (e *Entity) Hostile(other *Entity) bool {
	return e.creature != nil && other != e && other.creature != nil && slices.Contains(e.enemies(), other.Faction())
}

// Pace multiplies a creature's speeds.
func (l *Life) Pace() float64 { return l.modifiers.Pace }

// Jump makes a creature that is not a player jump on its next step, if it can.
func (l *Life) Jump() { l.jump = true }

// updateLife runs a creature's healing and statuses for one tick.
func (w *World) updateLife(e *Entity) {
	life := e.Life
	if life.Health < life.MaxHealth {
		life.Health = min(life.MaxHealth, life.Health+e.creature.Regeneration*defs.TickSeconds)
	}
	if len(life.Statuses) == 0 {
		return
	}
	for i := range life.Statuses {
		if a := &life.Statuses[i]; w.Registry.Status(a.Status) != nil {
			a.Age++
			a.Remaining--
		}
	}
	for _, a := range slices.Clone(life.Statuses) { // hooks may add and cure
		def := w.Registry.Status(a.Status)
		if def == nil || !e.Alive() {
			continue
		}
		if a.Age%defs.TicksAtLeastOne(def.Interval) == 0 {
			w.Heal(e, def.Heal)
			w.Damage(e, def.Damage, w.Entity(a.Source))
			w.call(&def.Hooks, Event{Kind: defs.OnPulse, Subject: e, Other: w.Entity(a.Source)})
		}
		if e.StatusTicks(a.Status) <= 0 {
			w.RemoveStatus(e, a.Status)
		}
	}
}

// StatusTicks is how long a status will still last, or 0.
func (e *Entity) StatusTicks(id defs.ID) int {
	if i := e.statusIndex(id); i >= 0 {
		return e.Life.Statuses[i].Remaining
	}
	return 0
}

func (e *Entity) statusIndex(id defs.ID) int {
	if e.Life == nil {
		return -1
	}
	return slices.IndexFunc(e.Life.Statuses, func(a StatusEffect) bool { return a.Status == id })
}

// AddStatus gives a creature a status for some seconds, or its usual time for 0. One that it has is only prolonged.
func (w *World) AddStatus(e *Entity, id defs.ID, seconds float64, source *Entity) {
	def := w.Registry.Status(id)
	if def == nil || !e.Alive() || slices.Contains(e.creature.Immunities, id) {
		return
	}
	if seconds == 0 {
		seconds = def.Duration
	}
	ticks := defs.TicksAtLeastOne(seconds)
	if i := e.statusIndex(id); i >= 0 {
		e.Life.Statuses[i].Remaining = max(e.Life.Statuses[i].Remaining, ticks)
		return
	}
	e.Life.Statuses = append(e.Life.Statuses, StatusEffect{Status: id, Source: handleOf(source), Remaining: ticks})
	w.applyStatusModifiers(e.Life)
	w.call(&def.Hooks, Event{Kind: defs.OnApply, Subject: e, Other: source})
}

// RemoveStatus ends a status.
func (w *World) RemoveStatus(e *Entity, id defs.ID) {
	i := e.statusIndex(id)
	if i < 0 {
		return
	}
	e.Life.Statuses = slices.Delete(e.Life.Statuses, i, i+1)
	w.applyStatusModifiers(e.Life)
	if def := w.Registry.Status(id); def != nil {
		w.call(&def.Hooks, Event{Kind: defs.OnExpire, Subject: e})
	}
}

func (w *World) applyStatusModifiers(life *Life) {
	life.modifiers = combat.Unmodified
	for _, a := range life.Statuses {
		life.modifiers = life.modifiers.With(w.Registry.Status(a.Status))
	}
}

func handleOf(e *Entity) entity.Handle {
	if e == nil {
		return 0
	}
	return e.Handle
}
