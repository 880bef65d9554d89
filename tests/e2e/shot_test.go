package e2e

import (
	"image"
	"image/gif"
	_ "image/png"
	"os"
	"path/filepath"
	"testing"
)

func dropMod(t *testing.T, dir, source string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Join(dir, "mods"), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "mods", "drop.lua"), []byte(source), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestTheBinaryAloneRunsADroppedInMod(t *testing.T) {
	dir := t.TempDir()
	dropMod(t, dir, `ember.on("start", function() print(ember.spawn("base:dullahan", 0, 0, 0):health()) end)`)
	if out, err := command(dir, "run", "--flat", "--ticks", "60").CombinedOutput(); err != nil || string(out) != "600\n" {
		t.Fatalf("got %q, %v", out, err)
	}
}

func shoot(t *testing.T, dir, name string, args ...string) *os.File {
	t.Helper()
	cmd := command(dir, append([]string{"shot", "--out", name, "--size", "160x120", "--set", "graphics.preset=low"}, args...)...)
	cmd.Env = append(cmd.Env, "DISPLAY="+os.Getenv("DISPLAY"))
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	file, err := os.Open(filepath.Join(dir, name))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { file.Close() })
	return file
}

func redPixels(picture image.Image) (count int) {
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if r, g, b, _ := picture.At(x, y).RGBA(); r > 0x8000 && r > 2*max(g, b) {
				count++
			}
		}
	}
	return count
}

func TestShotsShowWhatAModMade(t *testing.T) {
	dir := t.TempDir()
	dropMod(t, dir, `ember.emitter("puff", { rate = 0, burst = 200, size = 0.3, color = "#ff0000", lifetime = 1 })
		ember.block("ruby", { color = "#ff0000", glow = 1 })
		local function view() return { kind = "column", width = 300, height = 200, background = "#ff0000" } end
		ember.screen("window", { view = view })
		ember.screen("label", { place = "world", subjects = "base:chest", view = view })
		if ember.setting("fire", { default = false }) then ember.after(0.2, function() ember.burst("puff", 300, 0, 3, 2) end) end`)
	red := func(args ...string) int {
		picture, _, err := image.Decode(shoot(t, dir, "f.png", args...))
		if err != nil || picture.Bounds().Dx() != 160 {
			t.Fatalf("%v: %v", args, err)
		}
		return redPixels(picture)
	}
	plain := red("--flat")
	for _, args := range [][]string{{"--flat", "--set", "mods.drop.fire=true"}, {"--show", "drop:ruby"}, {"--show", "drop:puff"},
		{"--flat", "--show", "drop:window"}, {"--flat", "--show", "drop:label"}} {
		if got := red(args...); got < plain+50 {
			t.Errorf("%v has %d red pixels, and the empty world %d", args, got, plain)
		}
	}
	animation, err := gif.DecodeAll(shoot(t, dir, "f.gif", "--show", "drop:puff"))
	if err != nil || len(animation.Image) != 20 || redPixels(animation.Image[10]) <= redPixels(animation.Image[0]) {
		t.Fatalf("the GIF does not show a spreading burst: %v", err)
	}
}
