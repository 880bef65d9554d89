package display

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

// Anchor is a place on the screen.
type Anchor string

// Anchors lists the places for a widget.
var Anchors = []Anchor{"top_left", "top", "top_right", "left", "center", "right", "bottom_left", "bottom", "bottom_right"}

// Widget is a line of text, with or without a bar, that a mod keeps on players' screens.
type Widget struct {
	ID     defs.ID
	Text   string
	Bar    float64 // 0..1, or negative for none
	Color  defs.Color
	Anchor Anchor
	Scale  float64 // of its text
}

// Dialog asks one player to choose.
type Dialog struct {
	Serial      uint32
	Title, Text string
	Buttons     []string
	Answer      defs.Hook `cbor:"-"`
}

// CrackStages is how many stages a block goes through while it is dug.
const CrackStages = 8

// Crack is a block that is being dug.
type Crack struct {
	Cell  geom.Cell
	Stage int // from 1
}

// Outline is a box that a mod shows to one player.
type Outline struct {
	ID    defs.ID `cbor:"-"`
	Box   geom.Box
	Color defs.Color
}
