package defs

// Stats is how a status or something worn changes a creature.
type Stats struct {
	SpeedScale   float64
	DashScale    float64 // of the speed of a dash, leap or roll
	DamageScale  float64 // of the damage that it deals
	GravityScale float64
	JumpScale    float64 // of the height
	ExtraHealth  float64
	Defence
	Flying  bool
	Stuns   bool     // no ability can be used
	Forbids []string // slots and kinds of ability
}

// Defence is what lessens damage. A type of damage is any word.
type Defence struct {
	Armor            float64            // 0..1: share of all damage ignored
	ArmorAgainst     map[string]float64 // the same by type; below 0 is a weakness
	DamageImmunities []string
}

// Status is a condition of a creature.
type Status struct {
	Meta
	Stats
	Duration    float64
	Permanent   bool
	Hidden      bool    // from the HUD
	Interval    float64 // between pulses
	Damage      float64 // a pulse
	DamageType  string
	Heal        float64 // a pulse
	Tint        Color   // multiplies the creature's colours
	Color       Color   // on the HUD
	Attachments []Attachment
}

// Resource is something that abilities cost, of which every creature has its own amount.
type Resource struct {
	Meta
	Max, Start   float64
	Regeneration float64 // a second, toward Start
	Color        Color
	Hidden       bool // from the HUD
}
