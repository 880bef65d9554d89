package ui

import (
	"strings"

	"emberbox/engine/core/input"
	"emberbox/engine/net/protocol"
	"emberbox/engine/view/ui/canvas"
	"emberbox/engine/view/ui/widget"
	"emberbox/engine/world/inventory"
)

const (
	// The server is given this long to hear that a container was closed, before it is believed to be open again.
	closingSeconds = 2

	bagColumns     = inventory.HotbarSlots
	bagHeight      = inventory.PlayerSlots/bagColumns*slotPitch + 8
	bagLabelHeight = 24
	hintHeight     = 18
	sideGap        = 18
	windowMargin   = 16
)

// inventoryScreen shows the player's bag, with their named inventories beside it and any open container above.
type inventoryScreen struct {
	withContainer   bool
	lift            lifted
	source, hovered slot // in this frame
	container, side widget.List
}

func newInventory(withContainer bool) *inventoryScreen {
	return &inventoryScreen{withContainer: withContainer}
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
	if key == "mouse_right" && u.surface.RightPress() {
		return true
	}
	closes := key != "mouse_left" && (u.is(key, input.Inventory) || u.is(key, input.Use))
	if closes {
		u.close(v)
	}
	return closes
}

// layOutSide gives the player's named inventories the fewest columns that show them all, or as many as there is room for.
func (u *UI) layOutSide(groups []slotGroup, height float64) (side slotLayout, width float64) {
	room := u.surface.Bounds.W - windowMargin - widget.WindowRimWidth - hotbarWidth - sideGap - widget.ScrollBarWidth
	for columns := 1; columns <= bagColumns; columns++ {
		wider := u.layOutSlots(groups, columns)
		if wider.width > room && columns > 1 {
			break
		}
		if side = wider; side.fits(height) {
			return side, side.width
		}
	}
	return side, side.width + widget.ScrollBarWidth
}

func (v *inventoryScreen) draw(u *UI) {
	s, own := &u.surface, u.ownGroups()
	if v.source, v.hovered = u.slotAt(v.lift.from), (slot{slotRef: noSlot}); v.source.stack.Count == 0 {
		v.lift = lifted{}
	}
	title, width, ownHeight, aboveHeight := "Inventory", float64(hotbarWidth), float64(bagHeight), 0.0
	if v.withContainer {
		title, ownHeight = u.nameOf(u.game.Screen.Container.Def), ownHeight+bagLabelHeight
	}
	side, sideWidth := u.layOutSide(own[1:], ownHeight)
	if sideWidth > 0 {
		width += sideGap + sideWidth
	}
	var above slotLayout
	height := widget.WindowRimHeight + ownHeight + hintHeight
	if v.withContainer {
		above = u.layOutSlots(u.containerGroups(), bagColumns)
		room := s.Bounds.H - windowMargin - height
		if _, aboveHeight = above.fit(0, room); !above.fits(room) {
			above.width += widget.ScrollBarWidth - 2
			aboveHeight = max(aboveHeight, min(room, aboveHeight+groupLabelHeight)) // other lines may have more labels
		}
		width = max(width, above.width)
	}

	s.On(s.Bounds, widget.Target{Press: func() { v.lift = lifted{} }})
	_, body := s.Window(title, width+widget.WindowRimWidth, height+aboveHeight)
	drawSlot := func(slot slot, area canvas.Rect) { v.drawSlot(u, slot, area) }
	if area := body.CutTop(aboveHeight); v.withContainer {
		area.W = max(above.width, hotbarWidth)
		u.drawSlotLayout(above, &v.container, area, drawSlot)
	}
	s.Text(body.CutBottom(hintHeight), "Click or drag to move. Right-click splits. Shift-click sends across.", widget.Small.To(canvas.Center))
	v.drawBag(u, body.CutLeft(hotbarWidth), own[0])
	if body.CutLeft(sideGap); sideWidth > 0 {
		if !side.fits(body.H) && above.width < hotbarWidth+sideGap { // it takes the room beside the container too
			body.Y, body.H = body.Y-aboveHeight, body.H+aboveHeight
		} else {
			s.Fill(canvas.R(body.X-sideGap/2, body.Y+2, 1, body.H-6), 0, widget.Rim)
		}
		u.drawSlotLayout(side, &v.side, body, drawSlot)
	}
	v.drawAtPointer(u)
}

func (v *inventoryScreen) drawBag(u *UI, area canvas.Rect, bag slotGroup) {
	drawRow := func(first int) {
		row := area.CutTop(slotPitch)
		for i := range bagColumns {
			v.drawSlot(u, bag.slot(first+i), canvas.R(row.X+float64(i*slotPitch), row.Y, slotSide, slotSide))
		}
	}
	if v.withContainer {
		u.surface.Text(area.CutTop(bagLabelHeight), "Inventory", widget.Strong.In(widget.Ember))
	}
	for first := bagColumns; first < inventory.PlayerSlots; first += bagColumns {
		drawRow(first)
	}
	area.CutTop(8)
	drawRow(0)
}

func (v *inventoryScreen) drawSlot(u *UI, slot slot, area canvas.Rect) {
	s, ref, rim := &u.surface, slot.slotRef, widget.Rim
	refuses := v.lift.active() && v.lift.refusedBy(u, v.source, slot)
	switch def := slot.group.def; {
	case refuses:
		s.Opacity = 0.25
	case ref == slotRef{index: u.pilot.Slot}:
		rim = widget.Ember
	case v.lift.active() && def != nil && def.Filtered:
		rim = widget.Green
	}
	s.Fill(area, 8, widget.Well)
	if s.On(area, widget.Target{
		Press: func() { v.lift.click(u, ref) }, Drop: func() { v.lift.putDown(u, ref) }, RightPress: func() { v.lift.rightClick(u, ref) },
	}) && !refuses {
		v.hovered = slot
		s.Fill(area, 8, canvas.Fade(widget.Ember, 0.2))
	}
	s.Stroke(area, 8, 1, rim)
	stack := slot.stack
	if v.lift.active() && ref == v.lift.from {
		if left := stack.Count - v.lift.of(stack).Count; left > 0 {
			stack.Count = left
		} else {
			s.Opacity = 0.3
		}
	}
	u.drawStack(area, stack)
	s.Opacity = 1
}

func (v *inventoryScreen) drawAtPointer(u *UI) {
	s := &u.surface
	switch x, y := s.Pointer(); {
	case v.lift.active():
		u.drawStack(canvas.R(x, y, 0, 0).Centered(slotSide, slotSide), v.lift.of(v.source.stack))
	case v.hovered.stack.Count > 0:
		s.Tip(u.stackTip(v.hovered.stack))
	case v.hovered.group.def != nil:
		s.Tip(u.groupTip(v.hovered.group))
	}
}

// groupTip says what an empty slot of a named inventory is for.
func (u *UI) groupTip(g slotGroup) widget.Tip {
	const mostNamed = 6
	tip := widget.Tip{Title: g.label()}
	switch {
	case g.def.TakeOnly || g.def.Filtered && len(g.def.Accepts) == 0:
		tip.Text = "Things can only be taken from here."
	case g.def.Filtered:
		var names []string
		for _, id := range g.def.Accepts[:min(len(g.def.Accepts), mostNamed)] {
			names = append(names, u.nameOf(id))
		}
		if tip.Text = "Takes: " + strings.Join(names, ", "); len(g.def.Accepts) > mostNamed {
			tip.Text += " and more"
		}
	}
	if g.def.Equipment {
		tip.Facts = []string{"What is here is worn."}
	}
	return tip
}
