// Package protocol is what clients and servers say to each other. Clients send intent, never outcomes.
package protocol

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/locale"
)

// Version changes whenever a message does. Both sides must have the same.
const Version = 2

// Request is a message from a client. Exactly one field is set.
type Request struct {
	Hello          *Hello           `cbor:"1,keyasint,omitempty"`
	Inputs         Inputs           `cbor:"2,keyasint,omitempty"`
	Chat           string           `cbor:"3,keyasint,omitempty"`
	Respawn        bool             `cbor:"4,keyasint,omitempty"`
	MoveStack      *MoveStack       `cbor:"5,keyasint,omitempty"`
	CloseContainer bool             `cbor:"6,keyasint,omitempty"`
	Choose         *Choose          `cbor:"7,keyasint,omitempty"`
	Press          *Press           `cbor:"8,keyasint,omitempty"`
	MenuSpawn      *MenuSpawn       `cbor:"9,keyasint,omitempty"`
	Tool           *Tool            `cbor:"10,keyasint,omitempty"`
	Have           *Have            `cbor:"11,keyasint,omitempty"`
	Interact       *Interact        `cbor:"20,keyasint,omitempty"`
	Health         bool             `cbor:"12,keyasint,omitempty"` // in place of a Hello
	Language       *locale.Language `cbor:"30,keyasint,omitempty"` // asks for Translations, now and whenever they change
}

// Hello comes first.
type Hello struct {
	Version  int
	Name     string
	Password string
	Caches   bool // the client wants an Offer before any blob
}

// Have answers an Offer. Bit i%8 of byte i/8 is set if the client has blob i.
type Have struct{ Bits []byte }

// Tool is an operator's question to the server's tools.
type Tool struct {
	Serial uint32
	Name   string
	Args   []string
}

// MoveStack moves things between two slots. Those from inventory.PlayerSlots up are the open container's. With To below 0,
// they go wherever there is room on the other side.
type MoveStack struct {
	From, To int
	// Each names an inventory of the player or of the container, in place of the usual slots.
	FromInventory, ToInventory string `cbor:",omitzero"`
	Count                      int    `cbor:",omitzero"` // 0 is all
}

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

// MenuSpawn is a pick from the spawn menu.
type MenuSpawn struct {
	Kind defs.Kind
	ID   defs.ID
}
