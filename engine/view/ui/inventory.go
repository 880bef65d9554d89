package ui

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/input"
	"emberbox/engine/net/protocol"
	"emberbox/engine/view/ui/canvas"
	"emberbox/engine/view/ui/widget"
	"emberbox/engine/world/inventory"
)

const (
	noSlot = -1
	// The server is given this long to hear that a container was closed, before it is believed to be open again.
	closingSeconds = 2
)

// inventoryScreen shows the player's slots, under those of a container if one is open. A lifted stack stays in its
// slot until the server moves it, so nothing is lost when the screen closes.
type inventoryScreen struct {
	withContainer bool
	lifted        int
	hovered       int
	container     widget.List
}

func newInventory(withContainer bool) *inventoryScreen {
	return &inventoryScreen{withContainer: withContainer, lifted: noSlot}
}

// stackAt counts slots as sim.World.MoveStack does.
func (u *UI) stackAt(slot int) defs.Stack {
	slots := u.game.Screen.Slots
	if container := u.game.Screen.Container; slot >= inventory.PlayerSlots && container != nil {
		slots, slot = container.Slots, slot-inventory.PlayerSlots
	}
	if slot < 0 || slot >= len(slots) {
		return defs.Stack{}
	}
	return slots[slot]
}

func (v *inventoryScreen) over(u *UI) bool {
	return u.dead() || v.withContainer != (u.game.Screen.Container != nil) && (v.withContainer || u.now >= u.closing)
}

func (v *inventoryScreen) closed(u *UI) {
	if v.withContainer && u.game.Screen.Container != nil {
		u.host.Send(protocol.Request{CloseContainer: true})
		u.closing = u.now + closingSeconds
	}
}

func (v *inventoryScreen) key(u *UI, key input.Key) bool {
	closes := key != "mouse_left" && (u.is(key, input.Inventory) || u.is(key, input.Use))
	if closes {
		u.close(v)
	}
	return closes
}

func (v *inventoryScreen) press(u *UI, slot int) {
	switch {
	case v.lifted == slot:
		v.lifted = noSlot
	case v.lifted != noSlot:
		v.drop(u, slot)
	case u.stackAt(slot).Count == 0:
	case len(u.shift) > 0:
		u.host.Send(protocol.Request{MoveStack: &protocol.MoveStack{From: slot, To: -1}})
	default:
		v.lifted = slot
	}
}

func (v *inventoryScreen) drop(u *UI, slot int) {
	if v.lifted != noSlot && v.lifted != slot {
		u.host.Send(protocol.Request{MoveStack: &protocol.MoveStack{From: v.lifted, To: slot}})
		v.lifted = noSlot
	}
}

func (v *inventoryScreen) draw(u *UI) {
	const columns, labelHeight, ownHeight = inventory.HotbarSlots, 24, inventory.PlayerSlots/inventory.HotbarSlots*slotPitch + 8 + 18
	s, container := &u.surface, u.game.Screen.Container
	title, width, height, rows, shown := "Inventory", float64(hotbarWidth), float64(widget.WindowRimHeight+ownHeight), 0, 0
	if v.withContainer {
		title, rows = u.nameOf(container.Def), (len(container.Slots)+columns-1)/columns
		if shown = min(rows, int((s.Bounds.H-16-height-labelHeight)/slotPitch)); shown < rows {
			width += 16
		}
		height += float64(shown*slotPitch + labelHeight)
	}
	v.hovered = noSlot
	s.On(s.Bounds, widget.Target{Press: func() { v.lifted = noSlot }})
	_, body := s.Window(title, width+widget.WindowRimWidth, height)
	if v.withContainer {
		s.Rows(&v.container, body.CutTop(float64(shown*slotPitch)), rows, slotPitch, func(i int, row canvas.Rect) {
			v.drawRow(u, row, inventory.PlayerSlots+i*columns, min(columns, len(container.Slots)-i*columns))
		})
		s.Text(body.CutTop(labelHeight), "Inventory", widget.Strong.In(widget.Ember))
	}
	for first := columns; first < inventory.PlayerSlots; first += columns {
		v.drawRow(u, body.CutTop(slotPitch), first, columns)
	}
	body.CutTop(8)
	v.drawRow(u, body.CutTop(slotPitch), 0, columns)
	s.Text(body, "Click or drag to move a stack. Shift-click sends it across.", widget.Small.To(canvas.Center))

	if x, y := s.Pointer(); v.lifted != noSlot {
		u.drawStack(canvas.R(x, y, 0, 0).Centered(slotSide, slotSide), u.stackAt(v.lifted))
	} else if stack := u.stackAt(v.hovered); stack.Count > 0 {
		description := "Its mod is not running."
		if thing, _ := u.game.Registry.Thing(stack.Item); thing != nil {
			description = thing.Description
		}
		s.Tooltip(u.nameOf(stack.Item), description, string(stack.Item))
	}
}

func (v *inventoryScreen) drawRow(u *UI, row canvas.Rect, first, count int) {
	s := &u.surface
	for slot := first; slot < first+count; slot++ {
		area, rim := canvas.R(row.X+float64((slot-first)*slotPitch), row.Y, slotSide, slotSide), widget.Rim
		s.Fill(area, 8, widget.Well)
		if slot == u.pilot.Slot {
			rim = widget.Ember
		}
		if s.On(area, widget.Target{Press: func() { v.press(u, slot) }, Drop: func() { v.drop(u, slot) }}) {
			v.hovered = slot
			s.Fill(area, 8, canvas.Fade(widget.Ember, 0.2))
		}
		s.Stroke(area, 8, 1, rim)
		if slot == v.lifted {
			s.Opacity = 0.3
		}
		u.drawStack(area, u.stackAt(slot))
		s.Opacity = 1
	}
}
