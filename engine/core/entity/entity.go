// Package entity holds the plain types by which the simulation, the wire and the view all speak of an entity.
package entity

// Handle names an entity for good: a slot in its lower half, and how often that slot was used in its upper. 0 is none.
type Handle uint64

// Index is small, and no two entities that exist share it.
func (h Handle) Index() int { return int(uint32(h)) }

// MaxAttachments is how many a script may add to one entity.
const MaxAttachments = 16

// MaxStatuses is how many one creature may have at once.
const MaxStatuses = 1024

// Role is what sort of entity an actor is.
type Role uint8

// The roles.
const (
	Creature Role = iota
	Furniture
	Projectile
	Pickup  // a dropped thing; Def is the thing
	Emitter // an emitter placed in the world; Def is the emitter
	Joint   // holds loose furniture; Def is the name of its kind
)

// Gait is how a creature carries itself.
type Gait uint8

// The gaits.
const (
	Grounded Gait = iota
	Airborne
	Swimming
	Flying
	Sitting
	Dead
)
