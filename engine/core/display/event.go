// Package display holds the plain types of what players are shown beside the entities: effects, chat, widgets and dialogs.
package display

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
)

// Cue is an effect that happens once, at a place.
type Cue struct {
	defs.Effect
	Position  geom.Vec3
	Direction geom.Vec3 // replaces the emitter's, unless zero
	// Trail, if set, is drawn from Position along the whole of Direction, and there is no Effect.
	Trail *defs.Trail
	// Debris, if set, is a block or a model, of which Count pieces fly off at the velocity Direction. There is no other Effect.
	Debris defs.ID
}

// MaxDebris is the most pieces of one cue.
const MaxDebris = 64

// NoticeKind says what a notice is about.
type NoticeKind uint8

// The kinds of notice.
const (
	Said   NoticeKind = iota // a line of Text for the chat
	Hurt                     // About lost Amount of health, or gained it if negative
	Died                     // About is dead
	Turned                   // the player's view now has the yaw Amount
	Tilted                   // and the pitch Amount
	Shaken                   // the view shakes by At.X degrees, dying away over Amount seconds
	Thrown                   // the blow that killed About gave it the velocity At
)

// Notice is news for one player, or for all if To is 0.
type Notice struct {
	Kind      NoticeKind
	To, About entity.Handle
	At        geom.Vec3
	Amount    float64
	Text      string
}

// Shows reports whether there is anything to it.
func (c *Cue) Shows() bool {
	return c.Emitter != "" || c.Sound != "" || c.Trail != nil || c.Debris != ""
}
