package widget

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/view/ui/canvas"
)

// The palette: embers on dark wood.
var (
	Cream = hex(0xfbf1dfff)
	Muted = hex(0xc2b09aff)
	Ember = hex(0xffb347ff)
	Red   = hex(0xe5484dff)
	Rose  = hex(0xff9c94ff)
	Green = hex(0x8fdc6aff)

	Wood    = hex(0x241a15f2) // a menu
	Glass   = hex(0x1c130fb8) // a panel over the game
	Well    = hex(0x0d080699) // a slot, a field, the empty part of a bar
	Rim     = hex(0xffd9a033)
	Shade   = hex(0x0e080580) // over the world, behind a menu
	Tooltip = hex(0x140e0bfa)
	raised  = hex(0x4a382cff)
	lit     = hex(0x66492fff)
	burnt   = hex(0xb85c1cff)
	aglow   = hex(0xd4722aff)
)

// The size of a slot, in units.
const (
	SlotSide  = 44
	SlotGap   = 4
	SlotPitch = SlotSide + SlotGap
)

// The kinds of text.
var (
	Title  = canvas.Style{Font: canvas.Bold, Size: 22, Color: Ember}
	Strong = canvas.Style{Font: canvas.Bold, Size: 15, Color: Cream}
	Body   = canvas.Style{Size: 14, Color: Cream}
	Small  = canvas.Style{Size: 12, Color: Muted}
	Code   = canvas.Style{Font: canvas.Mono, Size: 12, Color: Cream}
)

func hex(rgba uint32) defs.Color {
	return defs.Color{R: uint8(rgba >> 24), G: uint8(rgba >> 16), B: uint8(rgba >> 8), A: uint8(rgba)}
}
