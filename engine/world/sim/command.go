package sim

import (
	"slices"
	"strings"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/suggest"
	"emberbox/engine/world/inventory"
	"emberbox/engine/world/output"
)

// Press tells a mod's input that its key went down or up.
func (w *World) Press(player *Entity, id defs.ID, down bool) {
	if input := w.Registry.Input(id); input != nil && player.Alive() {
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
		w.Feed.Say(output.Everyone, player.Player.Name+": "+line)
	}
}

// command runs the command of a full id, or the first by id that has the bare name.
func (w *World) command(player *Entity, name, arguments string) {
	var names []string
	for _, id := range w.Registry.IDs(defs.KindCommand) {
		def := w.Registry.Command(id)
		_, bare, _ := strings.Cut(string(id), ":")
		switch names = append(names, bare); {
		case name != bare && name != string(id):
			continue
		case def.OperatorsOnly && !player.Player.Operator:
			w.Feed.Say(player.Handle, "Only operators may use /"+name+".")
		case w.call(&def.Hooks, Event{Kind: defs.OnRun, Subject: player, Text: arguments}).Cancelled:
			w.Feed.Say(player.Handle, "Usage: /"+name+" "+def.Usage)
		}
		return
	}
	w.Feed.Say(player.Handle, "There is no command /"+name+suggest.DidYouMean(name, names).String())
}

// SpawnFromMenu is the spawn menu: an operator gets a stack of a thing in their hand, or has it appear ahead of them.
func (w *World) SpawnFromMenu(player *Entity, kind defs.Kind, id defs.ID) {
	if !player.Player.Operator || !player.Alive() {
		return
	}
	ahead := player.Position.Add(player.Aim().Flat().Unit().Scale(5)).Up(1)
	switch _, actual := w.Registry.Thing(id); {
	case kind == defs.KindEmitter && w.Registry.Emitter(id) != nil:
		w.PlaceEmitter(id, ahead, "").Lifetime = menuEmitterTicks
	case kind != actual:
	case slices.Contains(inventory.Holdable, kind):
		w.giveOrDrop(player, defs.Stack{Item: id, Count: inventory.StackLimit(w.Registry, id)})
		if player.Slots.Count(id) > 0 {
			player.Slots.Select(player.Player.Selected, id)
		}
	case kind == defs.KindProjectile:
		w.Launch(id, player.Eye(), player.Aim().Scale(20), player, "")
	default:
		w.Spawn(id, ahead, player.Position.Sub(ahead).Yaw(), "")
	}
}

const menuEmitterTicks = 20 * defs.TickRate
