// Package replay writes and reads recordings of a game: how the world stood when it was opened, the mods' files, and
// all that came into it from outside. docs/replays.md describes the format, whose keys are the `save` tags here.
package replay

import (
	"emberbox/engine/core/devtools"
	"emberbox/engine/world/sim"
	"emberbox/scripting/runtime/host"
	"emberbox/scripting/vm"
)

// Entry is one thing that happened after a tick and before the end of the next. Beside Tick, one field is set.
type Entry struct {
	Tick    int64        `save:"tick"`
	Command *sim.Command `save:"command"`
	Line    *host.Line   `save:"line"`
	Offer   *host.Offer  `save:"-"`
	Start   bool         `save:"start"`
	Trip    *vm.Trip     `save:"trip"`

	// These only describe the game.
	Digest []Part `save:"digest"`
	Mark   *Mark  `save:"mark"`

	// In a file, these stand for an Offer, from 1, and for a Command of controls.
	OfferNumber int    `save:"offer"`
	Controls    []byte `save:"controls"`
}

// Part is the digest of one part of the game's state.
type Part struct {
	Name string `save:"name"`
	Sum  uint32 `save:"sum"`
}

// Mark is something for a timeline to show.
type Mark struct {
	Kind devtools.MarkKind `save:"kind"`
	Text string            `save:"text"`
}

// Stretch is the entries from one tick up to another. Those of the tick To may go on in the next stretch.
type Stretch struct {
	From, To int64
	// Rewound says that the game went back to From, so that all earlier entries from that tick on never happened.
	Rewound bool
	Entries []Entry
}

// Header is what a recording was made with.
type Header struct {
	Engine    string `save:"engine"`
	Processor string `save:"processor"`

	Seed        int64  `save:"seed"`
	Flat        bool   `save:"flat"`
	WorldFormat uint64 `save:"world_format"` // 0 for a world that was not saved, and so began from its seed

	// The settings that can change what happens.
	ProcessingRange float64 `save:"processing_range"`
	Instructions    int64   `save:"instructions"`
	MemoryMB        int     `save:"memory_mb"`
	TotalMemoryMB   int     `save:"total_memory_mb"`

	// Where a viewer begins, and through whose eyes.
	ViewFrom int64  `save:"view_from"`
	Follow   string `save:"follow"`
}
