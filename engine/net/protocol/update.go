package protocol

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/display"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/core/locale"
)

// SnapshotTicks is the number of ticks from one snapshot to the next.
const SnapshotTicks = 2

// Update is a message from a server. Whichever fields are set are applied in this order.
type Update struct {
	Refusal     string      `cbor:"1,keyasint,omitempty"` // the last thing sent
	Welcome     *Welcome    `cbor:"2,keyasint,omitempty"`
	Offer       []defs.Hash `cbor:"3,keyasint,omitempty"` // the blobs that the client will need
	Blob        []byte      `cbor:"4,keyasint,omitempty"`
	Definitions *defs.Hash  `cbor:"5,keyasint,omitempty"` // the blob of the registry now in force
	Edits       Edits       `cbor:"6,keyasint,omitempty"`
	Jump        *Jump       `cbor:"13,keyasint,omitempty"` // only beside a Snapshot
	Snapshot    *Snapshot   `cbor:"7,keyasint,omitempty"`
	Screen      *Screen     `cbor:"8,keyasint,omitempty"`
	View        *ViewChange `cbor:"20,keyasint,omitempty"`
	Heard       uint32      `cbor:"21,keyasint,omitempty"` // the number of the last Interact, whose outcome the views now show
	Mods        *ModStatus  `cbor:"9,keyasint,omitempty"`
	Roster      *Roster     `cbor:"10,keyasint,omitempty"`
	Tool        *ToolReply  `cbor:"11,keyasint,omitempty"`
	Health      *Health     `cbor:"12,keyasint,omitempty"`

	Translations *Translations `cbor:"30,keyasint,omitempty"`
}

// Jump says that the world has gone to another tick, back or forward. The snapshot beside it starts from nothing.
type Jump struct {
	You entity.Handle // as in Welcome
}

// Translations replaces the catalogues that a client has.
type Translations struct {
	Language locale.Language // that was asked for
	Catalogs []locale.Catalog
	Offered  []locale.Language // all that there are catalogues for
}

// Roster lists everyone who is online.
type Roster struct{ Names []string }

// ToolReply answers the Tool request of the same serial.
type ToolReply struct {
	Serial uint32
	Data   []byte
	Error  string
}

// Health is sent from within a tick, so a server that hangs sends none.
type Health struct {
	Tick                int64
	Paused              bool
	Players, MaxPlayers int
}

// Welcome is all that a client needs to grow the land itself.
type Welcome struct {
	You      entity.Handle // 0 for the viewer of a replay that has no player to follow
	Operator bool
	Seed     uint64 // the bits of an int64
	Flat     bool
	Range    float64 // beyond which entities are not sent
}

// Snapshot is what has changed near a player since the last one.
type Snapshot struct {
	Tick    int64           `cbor:"1,keyasint,omitempty"`
	Self    []byte          `cbor:"2,keyasint,omitempty"` // from a SelfStream
	Gone    []entity.Handle `cbor:"3,keyasint,omitempty"`
	Looks   []Look          `cbor:"4,keyasint,omitempty"`
	Motions Motions         `cbor:"5,keyasint,omitempty"`
	Cues    []Cue           `cbor:"6,keyasint,omitempty"`
	Notices []Notice        `cbor:"7,keyasint,omitempty"`
}

// Point is a place or a direction that is only shown.
type Point [3]float32

// PointOf rounds a vector.
func PointOf(v geom.Vec3) Point { return Point{float32(v.X), float32(v.Y), float32(v.Z)} }

// Vec undoes PointOf.
func (p Point) Vec() geom.Vec3 { return geom.V(float64(p[0]), float64(p[1]), float64(p[2])) }

// Cue is a display.Cue in fewer bytes.
type Cue struct {
	_                   struct{} `cbor:",toarray"`
	Emitter, Sound      defs.ID
	Count               int
	Position, Direction Point
	Trail               *defs.Trail
	Debris              defs.ID
}

// Notice is a display.Notice in fewer bytes.
type Notice struct {
	_         struct{} `cbor:",toarray"`
	Kind      display.NoticeKind
	To, About entity.Handle
	At        Point
	Amount    float64
	Text      string
}

// Screen is what only one player is shown.
type Screen struct {
	Slots       []defs.Stack
	Inventories []Inventory
	Camera      *display.Camera
	Container   *Container
	Statuses    []Status
	Widgets     []display.Widget
	Dialog      *display.Dialog
	Cracks      []display.Crack   `cbor:",omitempty"`
	Outlines    []display.Outline `cbor:",omitempty"`
}

// Container is the inventory that the player has open, or the subject of their window.
type Container struct {
	InWindow    bool `cbor:",omitzero"`
	Def         defs.ID
	Slots       []defs.Stack
	Inventories []Inventory
}

// Inventory is a named one. Its owner's definition has the rest, and they come in their order.
type Inventory struct {
	InViews bool `cbor:",omitzero"` // only mods' screens show it, and it may then be the usual slots
	Name    string
	Slots   []defs.Stack
}

// Status is a condition of the player's own.
type Status struct {
	ID      defs.ID
	Seconds int // left, rounded up; 0 for a permanent one
}

// ModStatus tells of a reload, and of all that is wrong now.
type ModStatus struct {
	Toast    string // may be empty
	Problems []Problem
}

// Problem is a mod's error or warning.
type Problem struct {
	Place, Message, Traceback string
	Advice                    string // what an error means for the game
	Warning                   bool
	Tick                      int64 // on which a handler failed; 0 for any other problem
	OperatorsOnly             bool  `cbor:"-"`
}
