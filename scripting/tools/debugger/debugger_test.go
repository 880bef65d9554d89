package debugger_test

import (
	"bufio"
	"context"
	"fmt"
	"net"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-dap"

	"emberbox/engine/core/defs"
	"emberbox/engine/net/client"
	"emberbox/engine/net/server"
	"emberbox/engine/net/transport"
	"emberbox/scripting/api"
	"emberbox/scripting/runtime/game"
	"emberbox/scripting/runtime/game/gametest"
	"emberbox/scripting/tools/debugger"
	"emberbox/scripting/tools/modtest"
	"emberbox/scripting/tools/workspace"
)

// A test that has taken this long is stuck.
const patience = time.Minute

var clientPackage = sync.OnceValues(func() ([]byte, error) {
	install := exec.Command("../../../tools/install-debug-client")
	install.Stderr = os.Stderr
	return install.Output()
})

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// prepare gives a debugger that is serving, and a game's Config that has it and a copy of the mods.
func prepare(t *testing.T) (*debugger.Debugger, game.Config) {
	d, err := debugger.Listen(netip.MustParseAddrPort("127.0.0.1:0"), true)
	must(t, err)
	t.Cleanup(d.Close)
	d.Serve(t.Context())
	config := gametest.Config(t)
	config.Debugger, config.Settings.Limits.Instructions = d, 100_000
	must(t, os.CopyFS(config.Sources.ModsDir, os.DirFS("testdata/mods")))
	return d, config
}

func playEditor(t *testing.T, d *debugger.Debugger, config game.Config, scene string) {
	folder, err := clientPackage()
	if err != nil {
		t.Error(err)
		return
	}
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	_, port, _ := net.SplitHostPort(d.Address())
	editor := exec.CommandContext(ctx, "node", "testdata/editor.js", strings.TrimSpace(string(folder)), port, config.Sources.ModsDir, scene)
	if output, err := editor.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}

// run plays a game in real time until the test ends.
func run(t *testing.T, g *game.Game) {
	var running sync.WaitGroup
	running.Go(func() { g.Run(t.Context()) })
	t.Cleanup(func() {
		running.Wait()
		if err := g.Close(); err != nil {
			t.Error(err)
		}
	})
}

func TestARealClientDebugsARunningGame(t *testing.T) {
	for _, scene := range []string{"stepping", "values", "rewinding", "errors", "reloading"} {
		t.Run(scene, func(t *testing.T) {
			t.Parallel()
			d, config := prepare(t)
			g := game.Open(config)
			g.Start()
			run(t, g)
			playEditor(t, d, config, scene)
		})
	}
}

func TestARealClientDebugsATest(t *testing.T) {
	t.Parallel()
	d, config := prepare(t)
	var editing sync.WaitGroup
	defer editing.Wait()
	editing.Go(func() {
		playEditor(t, d, config, "tests")
		d.Close()
	})
	d.AwaitEditor()
	target := workspace.NewFinder(filepath.Join(config.Sources.ModsDir, "forge"), config.Sources).Find()
	if summary, err := modtest.Run(target, config, ""); err != nil || summary.Passed != 1 {
		t.Errorf("the editor's change did not make the test pass: %+v, %v", summary, err)
	}
}

// connection is an editor that writes its own messages.
type connection struct {
	net.Conn
	t      *testing.T
	reader *bufio.Reader
}

func connect(t *testing.T, d *debugger.Debugger) *connection {
	conn, err := net.Dial("tcp", d.Address())
	must(t, err)
	t.Cleanup(func() { conn.Close() })
	must(t, conn.SetDeadline(time.Now().Add(patience)))
	return &connection{conn, t, bufio.NewReader(conn)}
}

func (c *connection) ask(command, arguments string) *connection {
	must(c.t, dap.WriteBaseMessage(c, fmt.Appendf(nil, `{"seq":1,"type":"request","command":%q,"arguments":%s}`, command, arguments)))
	return c
}

func (c *connection) await(text string) *connection {
	c.t.Helper()
	for {
		message, err := dap.ReadBaseMessage(c.reader)
		if err != nil {
			c.t.Fatalf("no message held %s: %v", text, err)
		}
		if strings.Contains(string(message), text) {
			return c
		}
	}
}

func TestAGuestPlaysThroughAMinutesStopThatEndsWithTheEditorsConnection(t *testing.T) {
	t.Parallel()
	d, config := prepare(t)
	g := game.Open(config)
	g.Start()
	near, far := transport.Pipe()
	g.Server.Admit(far, &server.Access{}, server.Guest{Fingerprint: "f00d"})
	guest := &gametest.Player{Client: client.New(near, "Bea", api.Limits())}
	playUntil := func(done func() bool) {
		for ; !done(); time.Sleep(time.Millisecond) {
			guest.Frame(0.001)
			must(t, guest.Err)
		}
	}
	run(t, g)
	playUntil(guest.Ready)
	editor := connect(t, d).ask("initialize", "{}").ask("pause", "{}").await(`"stopped"`)
	for range 60 * defs.TickRate {
		guest.Frame(defs.TickSeconds)
	}
	stopped := guest.Tick()
	editor.Close()
	playUntil(func() bool { return guest.Tick() > stopped+30 })
}

func TestAPauseStopsAGameInWhichNoLuaRuns(t *testing.T) {
	t.Parallel()
	d, config := prepare(t)
	config.Sources.ModsDir = t.TempDir()
	run(t, game.Open(config))
	editor := connect(t, d).ask("initialize", "{}").ask("pause", "{}").await("between two ticks")
	editor.ask("evaluate", `{"expression":"ember.get_block(0, -1, 0)"}`).await("base:soil")
}

func TestBadMessagesAreRefusedAndLeaveTheEditorAttached(t *testing.T) {
	t.Parallel()
	d, _ := prepare(t)
	editor := connect(t, d).ask("initialize", "{}").await(`"initialized"`)
	connect(t, d).ask("initialize", "{}").await("attached to this game already")
	connect(t, d).ask("threads", "{}").await("must be initialize")
	for text, want := range map[string]string{
		"hello\r\n\r\n": "header format", "Content-Length: 5000000\r\n\r\n": "content length over", "Content-Length: 1\r\n\r\n{": "not a request",
	} {
		other := connect(t, d)
		fmt.Fprint(other, text)
		other.await(want)
	}
	editor.ask("sing", "{}").await("'sing' is not supported")
	editor.ask("scopes", `{"frameId":"one"}`).await("cannot unmarshal")
	editor.ask("setBreakpoints", `{"source":{"path":"absent.lua"},"breakpoints":[{"line":1}]}`).await("cannot read absent.lua")
	editor.ask("threads", "{}").await(`"name":"game"`)
}

func TestOnlyLoopbackAddressesAreTaken(t *testing.T) {
	for text, want := range map[string]string{
		"4711": "127.0.0.1:4711", ":0": "127.0.0.1:0", "localhost:1": "127.0.0.1:1", "[::1]:2": "[::1]:2",
		"0.0.0.0:1": "loopback only", "[::]:1": "loopback only", "example.invalid:1": "loopback only", "127.0.0.1": "needs a port", "": "needs a port",
	} {
		if address, err := debugger.ParseAddress(text); !strings.Contains(fmt.Sprint(address, err), want) {
			t.Errorf("%q gave %v, %v; want %s", text, address, err, want)
		}
	}
}
