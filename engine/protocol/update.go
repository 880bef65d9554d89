package protocol

import (
	"slices"

	"emberbox/engine/defs"
	"emberbox/engine/geom"
	"emberbox/engine/physics"
	"emberbox/engine/scene"
	"emberbox/engine/sim"
	"emberbox/engine/voxel"
)

// SnapshotTicks is the number of ticks from one snapshot to the next.
const SnapshotTicks = 2

// Update is a message from a server. Whichever fields are set are applied in this order.
type Update struct {
	Refusal string   `cbor:"1,keyasint,omitempty"` // the last thing sent
	Welcome *Welcome `cbor:"2,keyasint,omitempty"`
	// Definitions leaves out the content of the models and sounds whose hash the last one had.
	Definitions *defs.Registry     `cbor:"3,keyasint,omitempty"`
	Edits       []voxel.ChunkEdits `cbor:"4,keyasint,omitempty"`
	Snapshot    *Snapshot          `cbor:"5,keyasint,omitempty"`
	Screen      *Screen            `cbor:"6,keyasint,omitempty"`
	Mods        *ModNews           `cbor:"7,keyasint,omitempty"`
}

// Welcome is all that a client needs to grow the land itself.
type Welcome struct {
	You      sim.Handle
	Operator bool
	Seed     int64
	Flat     bool
	Range    float64 // beyond which entities are not sent
}

// Snapshot is what has changed near a player since the last one.
type Snapshot struct {
	Tick    int64
	Hour    float64
	Self    Self
	Looks   []Look
	Motions []Motion
	Gone    []sim.Handle
	Cues    []scene.Cue
	Notices []sim.Notice
}

// Self is the player's exact state after one of their inputs, from which the client replays the later ones.
type Self struct {
	sim.Moment
	Body    physics.Body
	Yaw     float64
	Pace    float64
	Waiting int // inputs that have come early: the client is running fast
}

// Look is the part of an entity that seldom changes.
type Look struct {
	_                 struct{} `cbor:",toarray"`
	Handle            sim.Handle
	Role              scene.Role
	Def, Held         defs.ID
	Size              geom.Vec3
	Solid, Player     bool
	Health, MaxHealth float32
	Label, Pose       string
	PoseCount         uint8
	Slot              string  // of the ability under way
	Weapon            defs.ID // that it began with
	Attachments       []defs.Attachment
	Statuses          []defs.ID
}

// Equal reports whether two looks say the same.
func (l *Look) Equal(o *Look) bool {
	return l.Handle == o.Handle && l.Role == o.Role && l.Def == o.Def && l.Held == o.Held && l.Size == o.Size &&
		l.Solid == o.Solid && l.Player == o.Player && l.Health == o.Health && l.MaxHealth == o.MaxHealth &&
		l.Label == o.Label && l.Pose == o.Pose && l.PoseCount == o.PoseCount && l.Slot == o.Slot && l.Weapon == o.Weapon &&
		slices.Equal(l.Attachments, o.Attachments) && slices.Equal(l.Statuses, o.Statuses)
}

// Motion is the part of an entity that changes as it moves and fights.
type Motion struct {
	_          struct{} `cbor:",toarray"`
	Handle     sim.Handle
	Position   [3]float64
	Velocity   [3]float32
	Yaw, Pitch float32
	Gait       scene.Gait
	Stage      defs.Stage
	Strike     uint8
	Ticks      uint16 // into the stage
}

// Screen is what only one player is shown.
type Screen struct {
	Slots     []defs.Stack
	Container *Container
	Statuses  []Status
	Widgets   []sim.Widget
	Dialog    *sim.Dialog
}

// Container is the inventory that the player has open.
type Container struct {
	Def   defs.ID
	Slots []defs.Stack
}

// Status is a condition of the player's own.
type Status struct {
	ID      defs.ID
	Seconds int // left, rounded up
}

// ModNews tells of a reload, and of all that is wrong now.
type ModNews struct {
	Toast    string // may be empty
	Problems []Problem
}

// Problem is a mod's error or warning.
type Problem struct {
	Place, Message, Traceback string
	Warning                   bool
}
