package game_test

import (
	"strings"
	"testing"

	"emberbox/engine/net/client"
	"emberbox/engine/net/protocol"
	"emberbox/engine/net/server"
	"emberbox/engine/net/transport"
	"emberbox/scripting/api"
	"emberbox/scripting/runtime/game/gametest"
)

func (b *table) admit(name string) *gametest.Player {
	near, far := transport.Pipe()
	b.Server.Admit(far, &server.Access{}, server.Guest{Fingerprint: name})
	guest := &gametest.Player{Client: client.New(near, name, api.Limits())}
	b.hears(guest)
	return guest
}

// hears gives what comes into a player's chat over the next few ticks.
func (b *table) hears(p *gametest.Player) string {
	b.run(5)
	p.Frame(0)
	return strings.Join(p.Chat(), "|")
}

func (b *table) types(p *gametest.Player, line string) string {
	p.Send(protocol.Request{Chat: line})
	return b.hears(p)
}

func TestAnErrorInACommandGoesToWhoeverTypedItAndTheCommandStaysOn(t *testing.T) {
	const set = `ember.set_block(0, 5, 0, id) player:say("done")`
	for name, source := range map[string]string{
		"itself":        `ember.command("set", { on_run = function(player, id) ` + set + ` end })`,
		"in a task":     `ember.command("set", { on_run = function(player, id) ember.task(function() ember.wait() ` + set + ` end) end })`,
		"in a repeater": `ember.command("set", { on_run = function(player, id) local h h = ember.every(0, function() ` + set + ` h:cancel() end) end })`,
		"inherited": `ember.command("set", { on_run = function(player, id) ` + set + ` end })
			ember.patch("set", { on_run = function() ember.inherited() end })`,
	} {
		t.Run(name, func(t *testing.T) {
			b := play(t, files{"m.lua": source})
			ada, lin := b.admit("Ada"), b.admit("Lin")
			b.hears(ada)
			for range 2 {
				if got := b.types(ada, "/set typo"); got != `That command failed: ember.set_block: unknown block "m:typo"` {
					t.Errorf("the typist heard %q", got)
				}
				b.complains(`m.lua:1: warning: ember.set_block: unknown block "m:typo" ("Ada" ran the on_run of `)
			}
			if got := b.types(lin, "/set base:stone"); got != "done" {
				t.Errorf("another player heard %q", got)
			}
			if b.healthy(); b.Host.Failed() {
				t.Error("the game counts as failed")
			}
		})
	}
}

func TestACommandThatNeverEndsIsSwitchedOffAndSaysSo(t *testing.T) {
	b := prepare(t, files{"m.lua": `ember.command("spin", { on_run = function() while true do end end })`})
	b.config.Settings.Limits.Instructions = 100_000
	ada := b.open().admit("Ada")
	for range 2 {
		if got := b.types(ada, "/spin"); got != "That command is switched off until its mod is edited." {
			t.Errorf("the typist heard %q", got)
		}
	}
	b.complains("m.lua:1: script ran too long")
}
