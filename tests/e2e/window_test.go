//go:build linux && cgo

package e2e

import (
	"errors"
	"fmt"
	"image"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// The dummy comes to meet a player who has walked two metres, wherever slow frames make them stop.
const fightMod = `
ember.weapon("club", { primary = { kind = "melee", damage = 3, range = 3, knockback = 0 } })
ember.creature("dummy", {
  health = 10000,
  on_damage = function(self)
    self.data.hits = (self.data.hits or 0) + 1
    print("%s at hit " .. self.data.hits)
  end,
})
ember.on("join", function(player) player:equip("club") end)
ember.on("tick", function()
  local player = ember.players()[1]
  if not player or ember.state.met then return end
  local x, y, z = player:position()
  local _, _, speed = player:velocity()
  if z > 2 and not ember.state.walked then
    ember.state.walked = true
    print("walked")
  elseif z > 2 and speed == 0 then
    ember.state.met = ember.spawn("dummy", x, y, z + 2):valid()
    print("stopped")
  end
end)
ember.on("reload", function() print("reloaded") end)
`

func TestACreatureFollowsItsScriptAsItIsRewrittenAndBroken(t *testing.T) {
	d := openDesk(t, fmt.Sprintf(fightMod, "ouch"))
	d.expect("keydown w", "walked")
	d.expect("keyup w", "stopped")
	d.expect("click 1", "ouch at hit 1\n")

	// The button is held, since the last swing may not be over.
	hit := func(cry string) {
		d.expect("mousedown 1", cry)
		d.do("mouseup 1")
	}
	d.after(func() { d.save("trial.lua", fmt.Sprintf(fightMod, "that tickles")) }, "reloaded")
	hit("that tickles at hit 2\n")

	corner := image.Rect(0, 0, firstWindow.Dx()/2, firstWindow.Dy()/2)
	errorShows := func() bool { return d.pixels(corner, isErrorPanel) > 3000 }
	if errorShows() {
		t.Fatal("an error shows before there is one")
	}
	d.after(func() { d.save("trial.lua", "local a = 1\nlocal b = = 2\n") }, "trial.lua:2:")
	d.until("the error shows", errorShows)
	hit("that tickles at hit")

	d.after(func() { d.save("trial.lua", fmt.Sprintf(fightMod, "mended")) }, "reloaded")
	d.until("the error goes", func() bool { return !errorShows() })
	hit("mended at hit")

	d.must(d.game.Process.Signal(syscall.SIGTERM))
	d.must(d.game.Wait())
}

const buildMod = `
ember.block("gem", { color = "#ff00ff", glow = 1 })
ember.on("join", function(player) player:equip("gem") end)
ember.on("place_block", function(_, x, y, z, id) print("placed " .. id .. " at " .. y) end)
ember.on("break_block", function(_, x, y, z, id) print("broke " .. id .. " at " .. y) end)
ember.input("knock", { key = "k", on_press = function() print("knock") end, on_release = function() print("hush") end })
ember.every(0.05, function() print("beat") end)
`

func TestAPlayerBuildsPausesResizesAndQuits(t *testing.T) {
	d := openDesk(t, buildMod)
	d.expect("key k k", "hush")
	d.until("both taps arrive", func() bool { return strings.Count(d.log(), "hush") == 2 && strings.Count(d.log(), "knock") == 2 })

	middle := image.Rect(200, 100, 280, 170)
	gemShows := func() bool { return d.pixels(middle, isGem) > 500 }
	d.expect("mousemove_relative 0 200 click 3", "placed trial:gem at 0\n")
	d.until("the block shows", gemShows)
	d.expect("click 1", "broke trial:gem at 0\n")
	d.until("the block goes", func() bool { return !gemShows() })
	d.do("key F4")
	d.until("a screenshot is saved", func() bool {
		saved, _ := filepath.Glob(filepath.Join(d.dir, "screenshots", "*.png"))
		return len(saved) == 1
	})

	mouseIsFree := func() bool { return strings.HasPrefix(d.do("mousemove 790 590 getmouselocation"), "x:790 y:590") }
	if mouseIsFree() {
		t.Error("the mouse leaves the window during play")
	}
	d.do("key Escape")
	d.until("the menu shows", func() bool { return d.pixels(firstWindow, isMenuButton) > 3000 })
	d.until("the mouse is free", mouseIsFree)
	// Mods load in a pause, so two loads mark off a stretch of the server's time.
	beatsAtLoad := func(name string) int {
		d.after(func() { d.save(name+".lua", "print('"+name+" is here')") }, name+" is here")
		return strings.Count(d.log(), "beat")
	}
	if first, second := beatsAtLoad("first"), beatsAtLoad("second"); first != second {
		t.Errorf("the world beat %d times in a pause", second-first)
	}
	d.expect("mousemove 5 5 key Escape", "beat")

	d.do("search --name ^Emberbox$ windowsize 780 540")
	d.until("the HUD moves to the new foot of the window", func() bool { return d.pixels(lowerThird(image.Rect(0, 0, 780, 540)), isHealth) > 800 })

	d.do("key Escape")
	quit := image.Rect(0, 382, 780, 386)
	d.until("the menu shows again", func() bool { return d.pixels(quit, isMenuButton) > 400 })
	d.do("mousemove 390 384 click 1")
	d.until("the window closes", func() bool { return d.pixels(quit, near(0, 0, 0, 0)) > quit.Dx()*quit.Dy()/2 })
	d.must(d.game.Wait())
}

func TestWithoutADisplayPlaySaysWhatToDoInOneSentence(t *testing.T) {
	output, err := command(t.TempDir(), "play").CombinedOutput()
	if failure := (*exec.ExitError)(nil); !errors.As(err, &failure) || failure.ExitCode() != 1 {
		t.Errorf("play ends with %v", err)
	}
	if text := string(output); strings.Count(text, "\n") != 1 || !strings.Contains(text, "DISPLAY is not set") || !strings.Contains(text, "desktop") {
		t.Errorf("play says:\n%s", text)
	}
}
