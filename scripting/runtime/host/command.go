package host

import (
	"fmt"
	"strings"

	"emberbox/engine/core/defs"
	"emberbox/engine/world/sim"
	"emberbox/scripting/api"
	"emberbox/scripting/problem"
	"emberbox/scripting/script"
)

// runCommand leaves a command on after an error, or one player's typing could take it from everyone.
func (h *Host) runCommand(handler *script.Handler, event *sim.Event, result *sim.EventResult) {
	player, declared, told := event.Subject, api.Events[defs.OnRun], false
	catch := func(p *problem.Problem) {
		if !told { // it may have started any number of timers
			told = true
			h.tellCommandError(handler, player, p)
		}
	}
	declared.ApplyResult(handler, handler.Try(catch, declared.Arguments(nil, handler.Script, event)...), result)
	if handler.Off || handler.Script.Stopped() {
		h.World.Feed.Say(player.Handle, "That command is switched off until its mod is edited.")
	}
}

// tellCommandError is only a warning to the log, and none of the mod's standing problems.
func (h *Host) tellCommandError(handler *script.Handler, player *sim.Entity, p *problem.Problem) {
	text := p.Message
	if player.Player.Operator {
		text = p.Error()
	}
	h.World.Feed.Say(player.Handle, "That command failed: "+strings.ToValidUTF8(text, "\uFFFD"))
	p.Warning = true
	p.Message += fmt.Sprintf(" (%q ran the %s, which stays on)", player.Player.Name, handler.Name)
	h.config.Report(p)
}
