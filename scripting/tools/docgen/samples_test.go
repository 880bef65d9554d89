package docgen

// Every ```lua block of README.md, api-docs/ and its reference is run against the real base game. It must pass
// `emberbox check` without a warning, and survive some ticks with a player and one of each thing that it defines.
//
//   - A block is a whole mod.
//   - A first line such as `-- ai/chase.lua`, `-- tests/main.lua` or, in a ```toml or ```po block, `# mod.toml`, makes it that
//     file of a mod. Such blocks add up to one mod, which may begin with a block that has no name, until a name comes
//     again. Its tests must pass.
//   - `-- mods/frost/init.lua` gives the mod an id too. Later samples of the page can depend on it, and keep the files
//     that they do not write again.
//   - ```lua continued is added to the end of the block before it.
//   - ```lua fragment is only parsed, as statements or as the fields of a table.
//   - Each PNG file that a block names is made for it.

import (
	"cmp"
	"fmt"
	"image"
	"image/png"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"emberbox/engine/core/settings"
	"emberbox/scripting/mod"
	"emberbox/scripting/runtime/game"
	"emberbox/scripting/runtime/host"
	"emberbox/scripting/tools/check"
	"emberbox/scripting/tools/modtest"
	"emberbox/scripting/tools/workspace"
	"emberbox/scripting/vm"
)

const trialRun = `
test("it runs", function(t)
  t:player()
  for _, kind in ipairs({ "creature", "furniture", "weapon", "item", "projectile", "emitter" }) do
    for _, id in ipairs(ember.ids(kind)) do
      if id:match("^[^:]*") == ember.mod then ember.spawn(id, 0, 0, 0.5) end
    end
  end
  ember.wait(1.2)
end)`

var (
	fencedBlock = regexp.MustCompile("(?ms)^ *```(\\w*) *(\\w*)\n(.*?)^ *```$")
	pngName     = regexp.MustCompile(`"([\w/-]+\.png)"`)
	fileComment = regexp.MustCompile(`^ *(?:--|#) (?:mods/([\w-]+)/)?([\w/-]+\.(?:lua|toml|po))\n`)
)

type sample struct {
	line     int
	id       string
	files    map[string]string
	fragment string
}

func samplesOf(page string) (samples []*sample) {
	var current *sample
	last := ""
	for _, at := range fencedBlock.FindAllStringSubmatchIndex(page, -1) {
		language, manner, text := page[at[2]:at[3]], page[at[4]:at[5]], page[at[6]:at[7]]
		line, named := 1+strings.Count(page[:at[0]], "\n"), fileComment.FindStringSubmatch(text)
		switch {
		case language != "lua" && (language != "toml" && language != "po" || named == nil):
		case manner == "fragment":
			samples = append(samples, &sample{line: line, fragment: text})
		case manner == "continued" && current != nil:
			current.files[last] += text
		default:
			id := ""
			if last = "init.lua"; named != nil {
				id, last = named[1], named[2]
			}
			if named == nil || current == nil || current.files[last] != "" || id != "" && id != current.id {
				current = &sample{line: line, id: cmp.Or(id, fmt.Sprint("sample", line)), files: map[string]string{}}
				samples = append(samples, current)
			}
			current.files[last] = text
		}
	}
	return samples
}

// runner keeps what it can of the base game from one sample to the next.
type runner struct {
	checker check.Checker
	cache   host.Cache
}

// run gives what is wrong with a sample, or "".
func (r *runner) run(t *testing.T, s *sample, modsDir string) string {
	if s.fragment != "" {
		_, err := vm.Compile("fragment", []byte(s.fragment))
		if _, asFields := vm.Compile("fragment", []byte("return {"+s.fragment+"}")); err != nil && asFields != nil {
			return err.Error()
		}
		return ""
	}
	dir := filepath.Join(modsDir, s.id)
	if _, err := os.Stat(dir); err != nil {
		write(t, filepath.Join(dir, "init.lua"), "")
	}
	write(t, filepath.Join(dir, "tests/trial_run.lua"), trialRun)
	for name, text := range s.files {
		write(t, filepath.Join(dir, name), text)
		for _, named := range pngName.FindAllStringSubmatch(text, -1) {
			var file strings.Builder
			if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 2, 2))); err != nil {
				t.Fatal(err)
			}
			write(t, filepath.Join(dir, named[1]), file.String())
		}
	}
	var output strings.Builder
	config := game.Config{Seed: 1, Settings: settings.Default(), Stdout: &output, Stderr: &output, Adjust: func(h *host.Config) { h.Cache = &r.cache }}
	target := workspace.NewFinder(dir, mod.Sources{ContentDir: root + "/content", ModsDir: modsDir}).Find()
	if problems := r.checker.Mod(target, config); len(problems) > 0 {
		return fmt.Sprint(problems)
	}
	if summary, err := modtest.Run(target, config, ""); err != nil || summary.Failed > 0 {
		return fmt.Sprint(output.String(), err)
	}
	return ""
}

func isRaceBuild() bool {
	info, known := debug.ReadBuildInfo()
	return known && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

// runWithoutRaceDetector is for a test that the detector makes many times slower, and whose code other tests race.
func runWithoutRaceDetector(t *testing.T) {
	cmd := exec.Command("go", "test", "-race=false", "-vet=off", "-count=1", "-v", "-run", "^"+t.Name()+"$", ".")
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(output), "--- PASS: "+t.Name()) {
		t.Errorf("%s%v", output, err)
	}
}

func TestEverySampleRuns(t *testing.T) {
	pages := map[string]string{}
	for _, path := range slices.Concat(must(filepath.Glob(docsDir+"/*.md")), must(filepath.Glob(root+"/README.md"))) {
		pages[strings.TrimPrefix(path, root+"/")] = string(must(os.ReadFile(path)))
	}
	for name, text := range Files(baseGame()) {
		pages["api-docs/"+name] = text
	}
	if isRaceBuild() { // only now, so that a change to a page still spoils a cached result
		runWithoutRaceDetector(t)
		return
	}
	var r runner
	for _, name := range slices.Sorted(maps.Keys(pages)) {
		modsDir := t.TempDir()
		for _, s := range samplesOf(pages[name]) {
			if fault := r.run(t, s, modsDir); fault != "" {
				t.Errorf("%s:%d: %s", name, s.line, fault)
			}
		}
	}
}

func TestTheSampleRunnerTellsGoodFromBad(t *testing.T) {
	page := strings.ReplaceAll(`
~lua
ember.creature("a", { helth = 1 })
~
~lua
ember.creature("b", { on_tick = function() error("boom") end })
~
~lua fragment
health = 1, speed = 2
~
~lua fragment
health = = 1
~
~lua
-- mods/lib/init.lua
ember.creature("imp", {})
~
~toml
# mods/user/mod.toml
[dependencies]
lib = "*"
~
~lua
-- init.lua
local parent = "lib:imp"
~
~lua continued
ember.creature("c", { extends = parent })
~
~lua
-- tests/main.lua
test("c", function(t) t:equal(ember.spawn("c", 0, 0, 0):health(), 7) end)
~
`, "~", "```")
	wants := []string{"helth", "boom", "", "unexpected symbol", "", "expected 7, got 100"}
	samples, modsDir, r := samplesOf(page), t.TempDir(), new(runner)
	if len(samples) != len(wants) {
		t.Fatalf("found %d samples, not %d", len(samples), len(wants))
	}
	for i, s := range samples {
		if fault := r.run(t, s, modsDir); !strings.Contains(fault, wants[i]) || (fault == "") != (wants[i] == "") {
			t.Errorf("line %d: got %q, want %q", s.line, fault, wants[i])
		}
	}
}
