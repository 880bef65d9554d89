package timeline_test

import (
	"bytes"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/devtools"
	"emberbox/engine/core/geom"
	"emberbox/engine/net/client"
	"emberbox/engine/net/server"
	"emberbox/engine/net/transport"
	"emberbox/engine/world/combat"
	"emberbox/engine/world/sim"
	"emberbox/scripting/api"
	"emberbox/scripting/mod"
	"emberbox/scripting/runtime/game"
	"emberbox/scripting/runtime/game/gametest"
	"emberbox/scripting/runtime/workbench"
	"emberbox/tests/filetest"
)

type files map[string]string

// stage is a game with the tiny base, a terminal, and whatever clients a test connects.
type stage struct {
	*game.Game
	t              *testing.T
	config         game.Config
	world          *sim.World
	stdout, stderr bytes.Buffer
	console        *workbench.Console
	answers        []string
	players        []*gametest.Player
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func script(t *testing.T, name string) files {
	source, err := os.ReadFile("testdata/" + name)
	must(t, err)
	return files{name: string(source)}
}

func prepare(t *testing.T, mods ...files) *stage {
	s := &stage{t: t, config: gametest.Config(t)}
	s.config.Stdout, s.config.Stderr, s.config.Engine = &s.stdout, &s.stderr, "1.0"
	for _, each := range mods {
		s.write(each)
	}
	return s
}

func (s *stage) withTheBaseGame() *stage {
	s.config.Sources, s.config.Flat = mod.Sources{ContentDir: "../../../content", ModsDir: s.config.Sources.ModsDir}, false
	return s
}

func (s *stage) open() *stage {
	g := game.Open(s.config)
	s.t.Cleanup(func() { g.Close() })
	s.Game, s.world, s.players = g, g.Host.World, nil
	s.console = g.Workbench.NewConsole(func(line devtools.Line) { s.answers = append(s.answers, line.Text) })
	g.Start()
	return s
}

func (s *stage) in(dir string) *stage {
	store, err := game.OpenStore(dir, s.config.Seed, s.config.Flat)
	must(s.t, err)
	s.config.Store, s.config.WorldDir = store, dir
	return s.open()
}

func (s *stage) reopen() *stage {
	must(s.t, s.Close())
	return s.in(s.config.WorldDir)
}

func (s *stage) write(mods files) {
	for name, text := range mods {
		filetest.Write(s.t, s.config.Sources.ModsDir, name, text)
	}
}

func (s *stage) save(mods files) {
	s.write(mods)
	s.Rescan()
}

func (s *stage) run(ticks int) *stage {
	s.t.Helper()
	for range ticks {
		s.Server.Tick()
		for _, p := range s.players {
			p.Frame(defs.TickSeconds)
			must(s.t, p.Err)
		}
	}
	return s
}

func (s *stage) attend(c *client.Client) *gametest.Player {
	p := &gametest.Player{Client: c}
	s.players = append(s.players, p)
	s.run(6)
	return p
}

func (s *stage) owner(name string) *gametest.Player { return s.attend(s.Join(name)) }

func (s *stage) guest(name string) *gametest.Player {
	near, far := transport.Pipe()
	s.Server.Admit(far, &server.Access{Password: "open sesame"}, server.Guest{Fingerprint: "key of " + name})
	return s.attend(client.NewRemote(near, name, "open sesame", nil, api.Limits()))
}

func (s *stage) leave(p *gametest.Player) {
	p.Close()
	s.players = slices.DeleteFunc(s.players, func(other *gametest.Player) bool { return other == p })
	s.run(2)
}

// enter types a line at the terminal, and gives the answer with spaces for tabs.
func (s *stage) enter(line string) string {
	s.answers = nil
	s.console.Run(line)
	return strings.ReplaceAll(strings.Join(s.answers, "\n"), "\t", " ")
}

func (s *stage) is(line, want string) {
	s.t.Helper()
	if got := s.enter(line); got != want {
		s.t.Fatalf("%s gave %q, want %q\nstderr: %s", line, got, want, &s.stderr)
	}
}

// printed takes what the mods have printed.
func (s *stage) printed() string {
	defer s.stdout.Reset()
	return s.stdout.String()
}

func (s *stage) healthy() {
	s.t.Helper()
	if s.Host.Failed() || s.Timeline.Failure() != nil {
		s.t.Fatal(s.stderr.String())
	}
}

// sameStory fails at the first line that differs, and if there is too little to tell by.
func sameStory(t *testing.T, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Fatalf("line %d is\n%s\nand should be\n%s", i+1, gotLines[i], wantLines[i])
		}
	}
	if len(gotLines) != len(wantLines) || len(wantLines) < 5 {
		t.Fatalf("%d lines, want %d", len(gotLines), len(wantLines))
	}
}

// whim is a player's controls at a tick. They change a few times a second.
func whim(seed uint64, tick int64) combat.Controls {
	random := rand.New(rand.NewPCG(seed, uint64(tick/20)))
	yaw := random.Float64() * 360 * geom.Degree
	c := combat.Controls{Move: geom.Direction(yaw, 0), Yaw: yaw, Pitch: -random.Float64(), Slot: uint8(random.IntN(9))}
	c.Buttons = []combat.Button{0, combat.Primary, combat.Primary, combat.Secondary, combat.Roll, combat.Jump, combat.Use, combat.Drop}[random.IntN(8)]
	return c
}
