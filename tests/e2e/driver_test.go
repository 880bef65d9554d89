//go:build linux && cgo

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// faultyDriver gives the variable that loads testdata/faulty_driver.c.
func faultyDriver(t *testing.T) string {
	library := filepath.Join(t.TempDir(), "driver.so")
	build := exec.Command("gcc", "-shared", "-fPIC", "-o", library, "testdata/faulty_driver.c", "-Wl,--no-as-needed", "-lGL", "-ldl")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return "LD_PRELOAD=" + library
}

func TestEachCommandThatDrawsSaysInOneLineWhatIsWrongWithTheDriver(t *testing.T) {
	const shot, pack = "shot --show drop:ruby --size 32x32 --out ruby.png", "pack mods/drop.lua"
	dir, driver := t.TempDir(), faultyDriver(t)
	dropMod(t, dir, `ember.block("ruby", { color = "#ff0000" })`)
	for _, c := range []struct {
		fault, says string
		exits       map[string]int
	}{
		{"formats", "cannot start OpenGL 4.1 (FormatUnavailable", map[string]int{"play": 1, shot: 1, pack: 0}},
		{"#define TERRAIN", "refused shader terrain.glsl", map[string]int{"play": 1, shot: 1, pack: 0}},
		{"#define FXAA", "so it is drawn without FXAA", map[string]int{shot: 0, pack: 0}},
	} {
		for words, exit := range c.exits {
			cmd := command(dir, strings.Fields(words)...)
			var stderr strings.Builder
			cmd.Env, cmd.Stderr = append(cmd.Env, driver, "FAULT="+c.fault, "DISPLAY="+os.Getenv("DISPLAY")), &stderr
			_ = cmd.Run()
			lines := strings.Split(strings.TrimSpace(stderr.String()), "\n")
			if words == pack {
				lines = lines[1:] // the mod states no licence
			}
			if cmd.ProcessState.ExitCode() != exit || len(lines) != 1 || !strings.Contains(lines[0], c.says) {
				t.Errorf("with the fault %q, %s ends with %v:\n%s", c.fault, words, cmd.ProcessState, &stderr)
			}
		}
	}
}

func TestARefusedShaderIsFoundBeforePlayBeginsAndTheGameGoesOn(t *testing.T) {
	d := newDesk(t)
	d.play("", faultyDriver(t), "FAULT=#define UNDERWATER")
	if log := d.log(); !strings.Contains(log, "terrain.glsl") || !strings.Contains(log, "left out") {
		t.Errorf("on dry land the game has printed:\n%s", log)
	}
}
