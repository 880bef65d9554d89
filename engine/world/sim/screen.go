package sim

import (
	"maps"
	"slices"
	"strings"

	"emberbox/engine/core/defs"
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

// MaxWidgets is the most that one mod shows to everyone, and the most it shows to one player.
const MaxWidgets = 32

// SetWidget shows a widget to one player, or to all for nil. A nil widget takes it away. It is false when there is no room.
func (w *World) SetWidget(player *Entity, id defs.ID, widget *Widget) bool {
	widgets := w.hud
	if player != nil {
		if player.Player.Widgets == nil {
			player.Player.Widgets = map[defs.ID]Widget{}
		}
		widgets = player.Player.Widgets
	}
	if delete(widgets, id); widget == nil {
		return true
	}
	siblings := 0
	for other := range widgets {
		if other.Mod() == id.Mod() {
			siblings++
		}
	}
	if siblings < MaxWidgets {
		widget.ID = id
		widgets[id] = *widget
	}
	return siblings < MaxWidgets
}

// Widgets lists what a player is shown. Their own hides a shared one of the same id.
func (w *World) Widgets(player *Entity) []Widget {
	if len(w.hud)+len(player.Player.Widgets) == 0 {
		return nil
	}
	all := maps.Clone(w.hud)
	maps.Copy(all, player.Player.Widgets)
	return slices.SortedFunc(maps.Values(all), func(a, b Widget) int { return strings.Compare(string(a.ID), string(b.ID)) })
}

// ClearWidgets takes away all that a mod shows.
func (w *World) ClearWidgets(mod string) {
	ofMod := func(id defs.ID, _ Widget) bool { return id.Mod() == mod }
	maps.DeleteFunc(w.hud, ofMod)
	for _, e := range w.players {
		maps.DeleteFunc(e.Player.Widgets, ofMod)
	}
}

// Ask shows a player a dialog. One that was open is dismissed first.
func (w *World) Ask(player *Entity, dialog Dialog) {
	w.Dismiss(player)
	w.dialogs++
	dialog.Serial = w.dialogs
	player.Player.Dialog = &dialog
}

// Dismiss closes a player's dialog, if there is one.
func (w *World) Dismiss(player *Entity) {
	if dialog := player.Player.Dialog; dialog != nil {
		w.Choose(player, dialog.Serial, -1)
	}
}

// Choose answers a player's dialog with a button, counted from 0. Any other number dismisses it.
func (w *World) Choose(player *Entity, serial uint32, button int) {
	dialog := player.Player.Dialog
	if dialog == nil || dialog.Serial != serial {
		return
	}
	player.Player.Dialog = nil
	event := Event{Kind: defs.OnChoice, Subject: player}
	if button >= 0 && button < len(dialog.Buttons) {
		event.Text = dialog.Buttons[button]
	}
	if dialog.Answer != 0 {
		w.Hooks.Call(dialog.Answer, event)
	}
}
