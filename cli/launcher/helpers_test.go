package launcher

import (
	"io"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"emberbox/engine/core/locale"
	"emberbox/engine/core/settings"
	"emberbox/engine/net/online"
	"emberbox/engine/view/ui/backend"
	"emberbox/engine/world/combat"
	"emberbox/engine/world/library"
	"emberbox/scripting/mod"
	"emberbox/scripting/runtime/game"
	. "emberbox/tests/filetest"
)

var smallGame = fstest.MapFS{"init.lua": {Data: []byte(`
ember.block("stone", {})
ember.creature("player", {})
ember.world("world", { player = "player", terrain = { surface = "stone", soil = "stone", rock = "stone" } })`)}}

// player has a launcher whose window is only imagined.
type player struct {
	*Launcher
	backend.Backend
	t        testing.TB
	home     string
	settings settings.Settings
}

func newPlayer(t testing.TB) *player {
	p := &player{t: t, home: t.TempDir(), settings: settings.Default()}
	for _, name := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(name, p.home)
	}
	p.Launcher = New(t.Context(), Config{
		Library: library.Library{Dir: filepath.Join(p.home, "worlds")}, Profile: online.Profile{ConfigDir: p.home}, Listen: "127.0.0.1:0",
		Game:     game.Config{Sources: mod.Sources{Content: smallGame, ModsDir: filepath.Join(p.home, "mods")}, Stdout: io.Discard, Stderr: io.Discard},
		Settings: func() settings.Settings { return p.settings },
	})
	p.Backend = p.backend()
	t.Cleanup(func() { Must(t, p.Close()) })
	return p
}

func (p *player) create(name, seed string) string {
	dir, err := p.Worlds.Create(name, seed, true)
	Must(p.t, err)
	return dir
}

// until updates the client as frames would, and gives the error that ends its connection.
func (p *player) until(done func() bool) error {
	p.t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		if err := p.Visit().Client.Update(0, func() combat.Controls { return combat.Controls{} }); err != nil || done() {
			return err
		}
	}
	p.t.Fatal("gave up waiting")
	return nil
}

// isIn checks that the player is in a running world of a seed.
func (p *player) isIn(seed int) {
	p.t.Helper()
	c := p.Visit().Client
	Must(p.t, p.until(c.Ready))
	tick := c.Tick()
	if Must(p.t, p.until(func() bool { return c.Tick() > tick })); int(c.Welcome.Seed) != seed {
		p.t.Fatalf("the player is in the world of seed %d, want %d", c.Welcome.Seed, seed)
	}
}

// explains checks what a player would read.
func explains(t testing.TB, err error, want string) {
	t.Helper()
	if err == nil || !locale.IsTranslatable(err.Error()) || !strings.Contains(locale.Source(err.Error()), want) {
		t.Errorf("the error is %q, want translatable text with %q", err, want)
	}
}
