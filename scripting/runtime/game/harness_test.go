package game_test

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"emberbox/engine/core/settings"
	"emberbox/scripting/mod"
	"emberbox/scripting/runtime/game"
	"emberbox/scripting/runtime/host"
)

type files map[string]string

// table is a game on flat ground with the test content, whose mods folder a test rewrites.
type table struct {
	*game.Game
	t              *testing.T
	config         game.Config
	stdout, stderr bytes.Buffer
}

func configFor(modsDir string, stdout, stderr io.Writer) game.Config {
	return game.Config{
		Sources: mod.Sources{ContentDir: "gametest/base", ModsDir: modsDir},
		Seed:    1, Flat: true, Settings: settings.Default(), Stdout: stdout, Stderr: stderr,
	}
}

func prepare(t *testing.T, mods files) *table {
	b := &table{t: t}
	b.config = configFor(t.TempDir(), &b.stdout, &b.stderr)
	b.write(mods)
	return b
}

func (b *table) withoutHistory() *table {
	b.config.Settings.History = settings.History{}
	return b
}

func (b *table) open() *table {
	g := game.Open(b.config)
	b.t.Cleanup(func() { g.Close() })
	b.Game = g
	g.Start()
	return b
}

func play(t *testing.T, mods files) *table { return prepare(t, mods).open() }

// write removes whatever is given no text.
func (b *table) write(mods files) {
	b.t.Helper()
	for name, text := range mods {
		path := filepath.Join(b.config.Sources.ModsDir, name)
		if text == "" {
			must(b.t, os.RemoveAll(path))
			continue
		}
		must(b.t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(b.t, os.WriteFile(path, []byte(text), 0o644))
	}
}

func (b *table) save(mods files) host.Outcome {
	b.t.Helper()
	b.write(mods)
	return b.Rescan()
}

func (b *table) run(ticks int) *table {
	for range ticks {
		b.Server.Tick()
	}
	return b
}

// prints checks all that was printed since the last check, with spaces for tabs and "|" between lines.
func (b *table) prints(want string) {
	b.t.Helper()
	got := strings.NewReplacer("\t", " ", "\n", "|").Replace(strings.TrimSuffix(b.stdout.String(), "\n"))
	if b.stdout.Reset(); got != want {
		b.t.Fatalf("printed %q, want %q\nstderr: %s", got, want, &b.stderr)
	}
}

// complains checks that each text was reported exactly once since the last check.
func (b *table) complains(texts ...string) {
	b.t.Helper()
	got := strings.ReplaceAll(b.stderr.String(), b.config.Sources.ModsDir+string(filepath.Separator), "")
	for _, text := range texts {
		if count := strings.Count(got, text); count != 1 {
			b.t.Fatalf("%q was reported %d times in:\n%s", text, count, got)
		}
	}
	b.stderr.Reset()
}

func (b *table) is(modID, expression, want string) {
	b.t.Helper()
	got, err := b.Host.Eval(modID, expression)
	if got = strings.ReplaceAll(got, "\t", " "); err != nil || got != want {
		b.t.Fatalf("%s gave %q, %v; want %q\nstderr: %s", expression, got, err, want, &b.stderr)
	}
}

func (b *table) healthy() {
	b.t.Helper()
	if problems := b.Host.Problems(); len(problems) > 0 {
		b.t.Fatalf("unexpected problem: %v", problems[0])
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
