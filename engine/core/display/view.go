package display

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
)

// Limits on what one player is shown at once, beside a window.
const (
	MaxPanels     = 32
	MaxLabels     = 64 // in the world, nearest first
	MaxLabelBytes = 256 << 10
	MaxViews      = 1 + MaxPanels + MaxLabels
)

// View is a mod's screen as one player is shown it.
type View struct {
	Serial  uint32
	Screen  defs.ID
	Subject entity.Handle
	Tree    *Tree // nil while it has nothing to show
}

// Action is what a player does in a view.
type Action string

// The actions.
const (
	Click  Action = "click"
	Change Action = "change"
	Submit Action = "submit"
	Close  Action = "close" // a window
)

// Interaction is one action. Replays store it by its tags.
type Interaction struct {
	View   uint32 `save:"view"`
	Action Action `save:"action"`
	Seal   uint64 `save:"seal"`
	Value  Value  `save:"value"` // of a change
}
