// Package protocol is what clients and servers say to each other. Clients send intent, never outcomes.
package protocol

import (
	"emberbox/engine/defs"
	"emberbox/engine/sim"
)

// Version changes whenever a message does. Both sides must have the same.
const Version = 1

// Request is a message from a client. Exactly one field is set.
type Request struct {
	Hello          *Hello      `cbor:"1,keyasint,omitempty"`
	Inputs         []sim.Input `cbor:"2,keyasint,omitempty"`
	Chat           string      `cbor:"3,keyasint,omitempty"`
	Respawn        bool        `cbor:"4,keyasint,omitempty"`
	MoveStack      *MoveStack  `cbor:"5,keyasint,omitempty"`
	CloseContainer bool        `cbor:"6,keyasint,omitempty"`
	Choose         *Choose     `cbor:"7,keyasint,omitempty"`
	Press          *Press      `cbor:"8,keyasint,omitempty"`
	Conjure        *Conjure    `cbor:"9,keyasint,omitempty"`
}

// Hello comes first.
type Hello struct {
	Version int
	Name    string
}

// MoveStack is as in sim.World.MoveStack.
type MoveStack struct{ From, To int }

// Choose answers a dialog. A button of -1 dismisses it.
type Choose struct {
	Serial uint32
	Button int
}

// Press is a mod's input going down or up.
type Press struct {
	Input defs.ID
	Down  bool
}

// Conjure is a pick from the spawn menu.
type Conjure struct {
	Kind defs.Kind
	ID   defs.ID
}
