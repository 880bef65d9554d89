package devtools

import (
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
)

// Move is something to do with time. The zero value only asks how things stand.
type Move struct {
	Action   Action        `json:",omitzero"`
	From, To int64         `json:",omitzero"` // ticks, which the server brings within its history
	Entity   entity.Handle `json:",omitzero"`
}

// Action is the kind of a Move.
type Action string

// The actions.
const (
	Seek       Action = "seek"   // goes to To and stops there, keeping what followed; a replay plays on unless it was paused
	Pause      Action = "pause"  // stops the world, or the loop or the replay, where it is
	Resume     Action = "resume" // plays on; from the past, what followed is forgotten
	StartLoop  Action = "loop"   // repeats From to To with the recorded input
	TakeOver   Action = "take"   // ends the loop where it is, and gives the players their bodies back
	ShowTrail  Action = "trail"  // of Entity, or of none for 0
	SaveReplay Action = "replay" // writes the history to a file on the server, and tells where in a toast
)

// Mode is what moves the world on.
type Mode string

// The modes.
const (
	NoHistory Mode = ""
	Live      Mode = "live"
	Past      Mode = "past" // after a Seek, until a Resume
	Looping   Mode = "loop"
	Replaying Mode = "replay"
)

// Timeline is the history that a server has, in ticks.
type Timeline struct {
	Mode                Mode
	Oldest, Now, Newest int64
	Goal                int64   `json:",omitzero"` // of a replay's Seek that is still under way
	LoopFrom, LoopTo    int64   `json:",omitzero"`
	Pass                int     `json:",omitzero"` // of the loop, from 1
	Marks               []Mark  `json:",omitzero"` // oldest first
	Trails              []Trail `json:",omitzero"`
}

// Mark is something that happened.
type Mark struct {
	Kind MarkKind
	Tick int64
	Text string `json:",omitzero"`
}

// MarkKind is the kind of a Mark.
type MarkKind string

// The kinds of mark.
const (
	HitMark    MarkKind = "hit"
	DeathMark  MarkKind = "death"
	ErrorMark  MarkKind = "error"
	ReloadMark MarkKind = "reload"
)

// Trail is where the feet of one entity have been during a pass of the loop.
type Trail struct {
	Points []geom.Vec3
	Last   bool `json:",omitzero"` // of the pass before this one
}
