//go:build linux && cgo

package e2e

import (
	"image"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"emberbox/tests/filetest"
)

const visitsMod = `
ember.on("join", function()
  ember.state.visits = (ember.state.visits or 0) + 1
  print("visit " .. ember.state.visits)
end)`

const gemWallMod = `
ember.block("gem", { color = "#ff00ff", glow = 1 })
ember.on("start", function()
  for x = -2, 2 do ember.set_block(x, 1, 3, "gem") end
end)`

var isFirstButton = near(0xb8, 0x5c, 0x1c, 1)

// serveIndex publishes a pack that holds a mod, and counts the requests.
func serveIndex(t *testing.T) (url string, requests *atomic.Int32) {
	author, requests := t.TempDir(), new(atomic.Int32)
	filetest.Write(t, author, "mods/gem_wall/init.lua", gemWallMod, "mods/gem_wall/mod.toml", `version = "1.0.0"`,
		"jewellery/pack.toml", "format = 1\nid = 'jewellery'\nversion = '1.0.0'\n[mods]\ngem_wall = '^1'\n")
	for _, words := range []string{"pack jewellery --no-preview --out shelf/jewellery.zip", "index shelf --out site/index.json"} {
		if output, err := command(author, strings.Fields(words)...).CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", words, err, output)
		}
	}
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		http.FileServer(http.Dir(filepath.Join(author, "site"))).ServeHTTP(w, r)
	}))
	t.Cleanup(site.Close)
	return site.URL + "/index.json", requests
}

func TestAPlayerMakesAWorldGetsAPackSwitchesWorldsAndJoinsAServerWithNoTerminal(t *testing.T) {
	index, requests := serveIndex(t)
	hosting := command(t.TempDir(), "serve", "--flat", "--listen", "127.0.0.1:0")
	hosting.Env = append(hosting.Env, "EMBERBOX_PASSWORD=sesame")
	host := startServer(t, hosting)
	address := regexp.MustCompile(`127.0.0.1:\d+`).FindString(host.await("Listening on"))

	d := newDesk(t)
	filetest.Write(t, d.dir, "emberbox/settings.toml", "install.indexes = ['"+index+"']")
	d.play(visitsMod)
	window, worlds := d.do("search --name ^Emberbox$"), filepath.Join(d.dir, "emberbox", "worlds")
	// Each menu has the button to press in a place of its own.
	pauseButton, middleButton, lowButton := image.Rect(170, 55, 200, 100), image.Rect(320, 168, 370, 195), image.Rect(320, 216, 370, 238)
	shows := func(what string, button image.Rectangle) {
		t.Helper()
		d.until(what+" shows", func() bool { return d.pixels(button, isFirstButton) > 150 })
	}
	playing := func() {
		t.Helper()
		d.until("the health bar shows", func() bool { return d.pixels(lowerThird(firstWindow), isHealth) > 200 })
	}
	fromMenu := func(keys string) {
		t.Helper()
		d.do("key Escape")
		shows("the menu", pauseButton)
		d.do("key " + keys)
	}
	gemsShow := func() bool { return d.pixels(firstWindow, isGem) > 2000 }

	fromMenu("Down Return")
	shows("the list of worlds", middleButton)
	d.expect("key Up Return m i n e Tab 7 Tab space Tab Return", "visit 1")
	if playing(); requests.Load() > 0 || gemsShow() {
		t.Fatal("the index was contacted before the browser was opened")
	}

	fromMenu("Down Right Down Return j e w e l l")
	shows("the pack", lowButton)
	d.do("key Return")
	shows("the plan", middleButton)
	d.expect("key Return", "Loaded gem_wall")
	d.do("key Escape Escape")
	d.until("the pack's blocks show", gemsShow)
	d.do("key F6")
	d.until("the mod can be switched off", func() bool { return d.pixels(image.Rect(400, 70, 450, 110), near(0xd4, 0x72, 0x2a, 1)) > 50 })
	d.expect("key Down space", "Disabled gem_wall")
	d.do("key Escape")

	fromMenu("Down Return")
	shows("the list of worlds", middleButton)
	d.expect("key Down Return", "visit 2")
	d.until("the pack's blocks show in the first world too", gemsShow)

	fromMenu("Down Right Return")
	d.copy(address)
	d.do("key ctrl+v Tab a d a Tab s e s a m e Return")
	host.await("ada")
	d.until("the player's own world is left", func() bool { return !gemsShow() })
	playing()

	d.must(hosting.Process.Signal(os.Interrupt))
	shows("the offer to try again", image.Rect(120, 100, 150, 135))
	d.expect("key Down Return", "visit 3")

	if now := d.do("search --name ^Emberbox$"); now != window {
		t.Errorf("the window was %s, and is %s", window, now)
	}
	d.must(d.game.Process.Signal(os.Interrupt))
	d.must(d.game.Wait())
	for file, want := range map[string]string{
		"mine/world.toml": "seed = 7\ndisabled_mods = ['gem_wall']", "mine/picture.png": "PNG", "last-played.toml": "flat-seed-1",
		"../recent-servers.toml": address,
	} {
		if data, err := os.ReadFile(filepath.Join(worlds, file)); !strings.Contains(string(data), want) {
			t.Errorf("%s lacks %q (%v)", file, want, err)
		}
	}
}
