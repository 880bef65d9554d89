package modtest_test

import (
	"bytes"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"emberbox/engine/core/settings"
	"emberbox/engine/world/sim"
	"emberbox/scripting/mod"
	"emberbox/scripting/runtime/game"
	"emberbox/scripting/tools/modtest"
	"emberbox/tests/filetest"
)

const (
	faultyShop = `ember.on("chat", function(_, text) ember.state.sold = tonumber(text) + 0 end)`
	mendedShop = `ember.on("chat", function(_, text) ember.state.sold = tonumber(text) or 0 end)`
)

// bugReport records a player who trips the fault, and quits.
func bugReport(t *testing.T) string {
	var file bytes.Buffer
	mods := t.TempDir()
	filetest.Write(t, mods, "shop/init.lua", faultyShop)
	g := game.Open(game.Config{
		Sources: mod.Sources{ContentDir: "testdata/base", ModsDir: mods}, Flat: true, Settings: settings.Default(),
		Record: &file, Stdout: io.Discard, Stderr: io.Discard,
	})
	g.Start()
	for _, command := range []sim.Command{{Kind: sim.Join, Player: "Ada"}, {Kind: sim.Chat, Player: "Ada", Text: "lots"}} {
		g.Timeline.Do(&command)
		for range 30 {
			g.Server.Tick()
		}
	}
	g.Timeline.Do(&sim.Command{Kind: sim.Leave, Player: "Ada"})
	filetest.Must(t, g.Close())
	return file.String()
}

func TestATestCanStartWhereAReplayEnds(t *testing.T) {
	report := bugReport(t)
	for _, c := range []struct{ code, file, options, want string }{
		{mendedShop, report, `replay = "tests/bug.replay"`, ""},
		{mendedShop, report, `replay = "tests/bug.replay", after_reload = function(t) t:equal(ember.state.sold, 3) end`, ""},
		{faultyShop, report, `replay = "tests/bug.replay"`, "init.lua:1: "},
		{mendedShop, report, `replay = "tests/bgu.replay"`, `a.lua:1: test: replay: `},
		{mendedShop, report, `replay = "tests/bug.replay", seed = 1`, "a replay brings its own world"},
		{mendedShop, "a shopping list", `replay = "tests/bug.replay"`, "bug.replay: this is not an Emberbox replay"},
		{mendedShop, report[:100], `replay = "tests/bug.replay"`, "bug.replay: the replay is cut off or damaged before its first tick"},
	} {
		dir := filepath.Join(t.TempDir(), "shop")
		filetest.Write(t, dir, "init.lua", c.code, "tests/bug.replay", c.file, "tests/a.lua", `test("words are not a number", function(t)
			t:equal({ ember.state.sold, ember.time(), ember.players()[1]:name() }, { 0, 1, "Ada" })
			t:player():chat("3")
			ember.wait(0.1)
			t:equal(ember.state.sold, 3)
		end, { `+c.options+` })`)
		want := modtest.Summary{Failed: 1}
		if c.want == "" {
			want = modtest.Summary{Passed: 1}
		}
		if summary, output := run(t, dir); summary != want || !strings.Contains(output, c.want) {
			t.Errorf("%s\nwant %+v and %q, got:\n%s", c.options, want, c.want, output)
		}
	}
}
