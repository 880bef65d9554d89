package combat

import "emberbox/engine/core/defs"

// However statuses stack, speed and power stay within this multiple.
const maxStatusFactor = 100

// Modifiers is what a creature's statuses do to it together.
type Modifiers struct {
	Pace    float64 // multiplies its speeds
	Dash    float64 // multiplies the speed of a dash, leap or roll
	Power   float64 // multiplies its damage
	Armor   float64 // share of damage ignored
	Stunned bool
}

// Unmodified is a creature with no status.
var Unmodified = Modifiers{Pace: 1, Dash: 1, Power: 1}

// With adds a status. nil, for one whose mod is away, does nothing.
func (m Modifiers) With(status *defs.Status) Modifiers {
	if status == nil {
		return m
	}
	return Modifiers{
		Pace: min(m.Pace*status.SpeedScale, maxStatusFactor), Power: min(m.Power*status.DamageScale, maxStatusFactor),
		Dash:  min(m.Dash*status.DashScale, maxStatusFactor),
		Armor: 1 - (1-m.Armor)*(1-status.Armor), Stunned: m.Stunned || status.Stuns,
	}
}
