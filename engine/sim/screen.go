package sim

import (
	"maps"
	"slices"
	"strings"

	"emberbox/engine/defs"
	"emberbox/engine/suggest"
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

// Press tells a mod's input that its key went down or up.
func (w *World) Press(player *Entity, id defs.ID, down bool) {
	if input := w.Registry.Inputs[id]; input != nil && player.Alive() {
		kind := defs.OnRelease
		if down {
			kind = defs.OnPress
		}
		w.call(&input.Hooks, Event{Kind: kind, Subject: player})
	}
}

// Chat takes a line that a player typed: a command if it starts with a slash.
func (w *World) Chat(player *Entity, line string) {
	if command, is := strings.CutPrefix(line, "/"); is {
		name, arguments, _ := strings.Cut(command, " ")
		w.command(player, strings.ToLower(name), strings.TrimSpace(arguments))
	} else if !w.raise(0, Event{Kind: defs.OnChat, Subject: player, Text: line}).Cancelled {
		w.Say(nil, player.Player.Name+": "+line)
	}
}

// command runs the command of a full id, or the first by id that has the bare name.
func (w *World) command(player *Entity, name, arguments string) {
	var names []string
	for _, id := range w.Registry.IDs(defs.KindCommand) {
		def := w.Registry.Commands[id]
		_, bare, _ := strings.Cut(string(id), ":")
		switch names = append(names, bare); {
		case name != bare && name != string(id):
			continue
		case def.OperatorsOnly && !player.Player.Operator:
			w.Say(player, "Only operators may use /"+name+".")
		case w.call(&def.Hooks, Event{Kind: defs.OnRun, Subject: player, Text: arguments}).Cancelled:
			w.Say(player, "Usage: /"+name+" "+def.Usage)
		}
		return
	}
	w.Say(player, "There is no command /"+name+suggest.DidYouMean(name, names))
}

// Conjure is the spawn menu: an operator gets a stack of a thing in their hand, or has it appear ahead of them.
func (w *World) Conjure(player *Entity, kind defs.Kind, id defs.ID) {
	if !player.Player.Operator || !player.Alive() {
		return
	}
	ahead := player.Position.Add(player.Aim().Flat().Unit().Scale(5)).Up(1)
	switch _, actual := w.Registry.Thing(id); {
	case kind == defs.KindEmitter && w.Registry.Emitters[id] != nil:
		w.PlaceEmitter(id, ahead, "").Lifetime = conjuredEmitterTicks
	case kind != actual:
	case slices.Contains(Holdable, kind):
		w.giveOrDrop(player, defs.Stack{Item: id, Count: w.stackLimit(id)})
		if player.Count(id) > 0 {
			w.equipPlayer(player, id)
		}
	case kind == defs.KindProjectile:
		w.Launch(id, player.Eye(), player.Aim().Scale(20), player, "")
	default:
		w.Spawn(id, ahead, player.Position.Sub(ahead).Yaw(), "")
	}
}

const conjuredEmitterTicks = 20 * defs.TickRate
