package workbench_test

import (
	"errors"
	"strings"
	"testing"

	"emberbox/engine/core/devtools"
	"emberbox/engine/net/client"
	"emberbox/engine/net/transport"
	"emberbox/engine/world/sim"
	"emberbox/scripting/api"
	"emberbox/scripting/runtime/game"
	"emberbox/scripting/runtime/game/gametest"
	"emberbox/tests/filetest"
)

// bench is a small game with one operator, who reaches the workbench as any client does.
type bench struct {
	*game.Game
	World    *sim.World
	t        *testing.T
	modsDir  string
	players  []*gametest.Player
	operator *gametest.Player
	target   devtools.Target
	since    int
}

func open(t *testing.T, mods map[string]string) *bench {
	return openWith(t, gametest.Config(t), mods)
}

func openWith(t *testing.T, config game.Config, mods map[string]string) *bench {
	config.Settings.Limits.Instructions = 1_000_000
	b := &bench{Game: game.Open(config), t: t, modsDir: config.Sources.ModsDir}
	t.Cleanup(func() { b.Close() })
	b.Start()
	b.World, b.operator = b.Host.World, b.join("Ada", true)
	b.save(mods)
	return b
}

func (b *bench) join(name string, operator bool) *gametest.Player {
	near, far := transport.Pipe()
	b.Server.Accept(far, operator)
	p := &gametest.Player{Client: client.New(near, name, api.Limits())}
	b.players = append(b.players, p)
	b.Ticks(5)
	return p
}

func (b *bench) Ticks(count int) {
	for range count {
		b.Server.Tick()
		for _, p := range b.players {
			p.Frame(0)
		}
	}
}

func (b *bench) save(files map[string]string) {
	for name, text := range files {
		filetest.Write(b.t, b.modsDir, name, text)
	}
	b.Rescan()
}

func (b *bench) try(p *gametest.Player, name devtools.Name, request devtools.Request) (devtools.Reply, error) {
	b.t.Helper()
	request.Target = b.target
	p.AskTool(string(name), request.Encode())
	for range 10 {
		b.Ticks(1)
		for _, answer := range p.TakeEvents().Tools {
			if answer.Error != "" {
				return devtools.Reply{}, errors.New(answer.Error)
			}
			return devtools.DecodeReply(answer.Data)
		}
	}
	return devtools.Reply{}, errors.New("no answer")
}

func (b *bench) ask(name devtools.Name, request devtools.Request) devtools.Reply {
	b.t.Helper()
	reply, err := b.try(b.operator, name, request)
	if err != nil {
		b.t.Fatal(err)
	}
	return reply
}

func text(lines []devtools.Line) string {
	var all []string
	for _, line := range lines {
		if line.Tone != devtools.Typed {
			all = append(all, strings.TrimPrefix(line.Label+" "+line.Text, " "))
		}
	}
	return strings.Join(all, "\n")
}

// scrollback gives what is new in the console.
func (b *bench) scrollback() string {
	b.t.Helper()
	log := b.ask(devtools.ReadLog, devtools.Request{Since: b.since}).Log
	b.since = log.Next
	return text(log.Lines)
}

// enter types lines, and gives what the last one showed.
func (b *bench) enter(lines ...string) (shown string) {
	b.t.Helper()
	for _, line := range lines {
		b.scrollback()
		b.ask(devtools.Run, devtools.Request{Line: line})
		shown = b.scrollback()
	}
	return shown
}

func (b *bench) shows(line, want string) {
	b.t.Helper()
	if got := b.enter(line); got != want {
		b.t.Errorf("%s showed\n%s\nwant\n%s", line, got, want)
	}
}

func (b *bench) mentions(got string, wanted ...string) {
	b.t.Helper()
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			b.t.Errorf("%q is missing from\n%s", want, got)
		}
	}
}

// aim puts the crosshair on the newest entity.
func (b *bench) aim() {
	all := b.World.Entities()
	b.target = devtools.Target{Entity: all[len(all)-1].Handle}
}
