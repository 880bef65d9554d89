package combat

import "emberbox/engine/core/defs"

// MaxStatusFactor bounds what statuses multiply speed and power by, however they stack.
const MaxStatusFactor = 100

// Modifiers is what a creature's statuses do to it together.
type Modifiers struct {
	Dash    float64 // multiplies the speed of a dash, leap or roll
	Power   float64 // multiplies its damage
	Armor   float64 // share of damage ignored
	Stunned bool
	// Pace multiplies its speeds. Every tick reads it, so it is last, beside the busy fields of sim.Life.
	Pace float64
}

// Unmodified is a creature with no status.
var Unmodified = Modifiers{Pace: 1, Dash: 1, Power: 1}

// With adds a status. nil, for one whose mod is away, does nothing.
func (m Modifiers) With(status *defs.Status) Modifiers {
	if status == nil {
		return m
	}
	return Modifiers{
		Pace: min(m.Pace*status.SpeedScale, MaxStatusFactor), Power: min(m.Power*status.DamageScale, MaxStatusFactor),
		Dash:  min(m.Dash*status.DashScale, MaxStatusFactor),
		Armor: 1 - (1-m.Armor)*(1-status.Armor), Stunned: m.Stunned || status.Stuns,
	}
}
