package game_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"emberbox/scripting/runtime/host"
)

func counter(version string) string {
	return `ember.state.loads = (ember.state.loads or 0) + 1
ember.creature("imp", { health = ` + version + `00, on_tick = function(self) self.data.age = (self.data.age or 0) + 1 end })
ember.on("start", function() ember.state.imp = ember.spawn("imp", 0, 0, 0) end)
ember.on("reload", function() print("reload") end)
ember.on("tick", function() print("tick ` + version + `") end)
ember.every(2 / 60, function() print("timer ` + version + `") end)
ember.task(function() while true do print("task ` + version + `") ember.wait(1) end end)
`
}

func TestAReloadKeepsStateAndEntitiesAndReplacesEveryHandler(t *testing.T) {
	b := play(t, files{"m.lua": counter("1")})
	b.run(2).prints("task 1|tick 1|timer 1|tick 1")
	b.is("m", "ember.state.imp:damage(50)", "50")
	b.save(files{"m.lua": counter("3")})
	b.run(2).prints("reload|task 3|tick 3|timer 3|tick 3")
	b.is("m", `ember.state.loads, ember.state.imp.data.age, ember.state.imp:health(), ember.entities("imp")[1] == ember.state.imp`, "2 4 150 true")

	b.save(files{"m.lua": `ember.creature("imp", {})`})
	b.run(90).prints("")
	b.is("m", "ember.state.imp.data.age", "4")
	b.healthy()
}

func TestAFailedReloadChangesNothing(t *testing.T) {
	for report, fault := range map[string]string{
		"m.lua:8: unexpected symbol near ')'": "x = )",
		"m.lua:8: boom":                       `error("boom")`,
		`m.lua:9: weapon "m:w": unknown field "damge" in primary; did you mean "damage"?`: "ember.weapon('w', { primary = {\n damge = 1 } })",
		`m.lua:8: creature "m:c": size[2] must be from 0.1 to 16, not 99`:                 "ember.creature('c', { size = { 1, 99, 1 } })",
		`creature "m:c": weapon: unknown weapon "m:sword"; did you mean "base:sword"?`:    "ember.creature('c', { weapon = 'sword' })",
		`extends goes in a circle: m:a -> m:b -> m:a`:                                     "ember.item('a', { extends = 'b' }) ember.item('b', { extends = 'a' })",
		`attachments[1].bone "neck" is not a bone`:                                        "ember.item('a', { attachments = { { bone = 'neck' } } })",
		`m.lua:8: cannot patch "base:swrd"`:                                               "ember.patch('base:swrd', {})",
		`the id is taken by the creature at m.lua:2`:                                      "ember.weapon('imp', {})",
		`m.lua:8: ember.spawn needs the world`:                                            "ember.spawn('imp', 0, 0, 0)",
		`m.lua:8: remove needs the world`:                                                 "ember.state.imp:remove()",
		`contains itself`:                                                                 "local t = {} t.primary = t ember.weapon('w', t)",
		`has nil as item 2`:                                                               "ember.emitter('e', { color = { '#fff', whte, '#000' } })",
	} {
		b := play(t, files{"m.lua": counter("1")}).run(2)
		b.stdout.Reset()
		if outcome := b.save(files{"m.lua": counter("3") + fault}); !reflect.DeepEqual(outcome, host.Outcome{}) {
			t.Fatalf("%s: %+v", fault, outcome)
		}
		b.Rescan()
		b.complains(report)
		b.run(2).prints("tick 1|timer 1|tick 1")
		b.is("m", "ember.state.loads, ember.state.imp:health()", "1 100")
		b.save(files{"m.lua": counter("3")})
		b.healthy()
	}
}

func TestStateKeepsItsShapeAndNamesWhatItCannotKeep(t *testing.T) {
	b := play(t, files{"m.lua": `ember.on("start", function()
		local s, live, dead = ember.state, ember.spawn("base:dummy", 0, 0, 0), ember.spawn("base:dummy", 0, 0, 0)
		dead:remove()
		s.self, s.shared, s.dead, s[live], s[2^40], s.bytes, s.ai = s, live.data, dead, "key", "sparse", "\255\0", { print }
		local link = s
		for _ = 1, 50000 do link.next = {} link = link.next end
	end)`}).run(1)
	b.save(files{"m.lua": `-- edited`})
	b.complains("ember.state.ai[1] holds a function")
	b.is("m", `local s, live = ember.state, ember.entities()[1]
		local depth, link = 0, s while link.next do depth, link = depth + 1, link.next end
		return s.self == s, s.shared == live.data, s.dead:valid(), s[live], s[2^40], s.bytes == "\255\0", depth`,
		"true true false key sparse true 50000")
}

func TestDefinitionsFollowWhatTheyExtendAndOnlyChangedModsRunAgain(t *testing.T) {
	b := play(t, files{
		"a.lua": `print("a") ember.creature("root", { health = 10, on_spawn = function(self) self.data.by = "a" end })`,
		"b.lua": `print("b") ember.creature("leaf", { extends = "a:root" }) ember.on("start", function() leaf = ember.spawn("leaf", 0, 0, 0) end)`,
	})
	b.prints("a|b")
	b.is("a", `ember.entities("b:leaf")[1].data.by`, "a")
	b.is("b", `leaf.data.by, leaf:name()`, "nil Leaf")
	b.save(files{"a.lua": `print("a") ember.creature("root", { health = 70 })`})
	b.prints("a")
	b.is("b", "leaf:health()", "70")

	b.save(files{"a.lua": `ember.creature("renamed", {})`})
	b.complains(`b.lua:1: creature "b:leaf": extends: unknown creature "a:root"`)
	b.is("b", "leaf:alive(), leaf:health()", "true 70")
}

func TestAModRunsAgainWhenCodeThatItUsesChanges(t *testing.T) {
	const needsLib = "[dependencies]\nlib = \"*\"\n"
	b := play(t, files{
		"lib/init.lua": `print("lib")`, "lib/maths.lua": `return require("inner.value") * 2`, "lib/inner/value.lua": `return 1`,
		"user/mod.toml": needsLib, "user/init.lua": `print("user", require("lib:maths"))`,
		"quiet/mod.toml": needsLib, "quiet/init.lua": `print("quiet")`,
		"thief.lua": `require("lib:maths")`,
	})
	b.prints("lib|quiet|user 2")
	b.complains(`thief.lua:1: module "lib:maths" is in a mod that this one does not depend on`)
	b.save(files{"lib/inner/value.lua": `return 5`})
	b.prints("lib|user 10")
	b.save(files{"lib/init.lua": `print("lib again")`})
	b.prints("lib again")

	if outcome := b.save(files{"lib/inner/value.lua": `return nil + 1`}); len(outcome.Reloaded) > 0 {
		t.Fatalf("an edit that breaks a user of the library went through: %+v", outcome)
	}
	b.complains("lib/inner/value.lua:1: attempt to perform arithmetic")
	b.is("user", `require("lib:maths")`, "10")
}

func TestASlipInAFileThatAHandlerLoadsIsCaughtAtOnce(t *testing.T) {
	b := play(t, files{"m/init.lua": `ember.on("tick", function() print(require("late")) end)`, "m/late.lua": `return 1`}).run(1)
	b.save(files{"m/late.lua": `return +`})
	b.complains("m/late.lua:1:")
	b.run(1).prints("1|1")
}

func TestAFixedModLoadsWithThoseThatWaitedForIt(t *testing.T) {
	b := play(t, files{
		"lib.lua": `error("not yet")`, "other.lua": `print("other")`,
		"user/mod.toml": "[dependencies]\nlib = \"*\"\n", "user/init.lua": `ember.on("start", function() print("user starts") end)`,
	})
	b.run(5).prints("other")
	b.complains("lib.lua:1: not yet", "user/mod.toml:2:")
	b.save(files{"lib.lua": `ember.on("start", function() print("lib starts") end)`})
	b.prints("lib starts|user starts")
	b.healthy()
}

func TestAVersionThatARunningModCannotUseIsHeldBack(t *testing.T) {
	b := play(t, files{
		"lib/mod.toml": `version = "1.0.0"`, "lib/init.lua": `-- nothing`,
		"user/mod.toml": "[dependencies]\nlib = \"^1\"\n", "user/init.lua": `-- nothing`,
	})
	b.save(files{"lib/mod.toml": `version = "2.0.0"`})
	b.complains("user/mod.toml:2: the change to lib is held back: user needs lib ^1")
}

func TestABadManifestEditKeepsTheLastGoodVersion(t *testing.T) {
	b := play(t, files{
		"lib/mod.toml": `version = "1.0.0"`, "lib/init.lua": `ember.on("tick", function() print("lib") end)`,
		"user/mod.toml": "[dependencies]\nlib = \"^1\"\n", "user/init.lua": `ember.on("tick", function() print("user") end)`,
	})
	for _, manifest := range []string{`version = `, `version = "2.0.0"`, "version = \"1.0.0\"\n[dependencies]\nmissing = \"*\""} {
		b.save(files{"lib/mod.toml": manifest})
		if b.run(1).prints("lib|user"); len(b.Host.Problems()) == 0 {
			t.Fatalf("nothing was said of %q", manifest)
		}
	}
}

func TestAnOptionalDependencyIsSeenAsItComesAndGoes(t *testing.T) {
	b := play(t, files{"m/mod.toml": "[optional_dependencies]\nextra = \"*\"\n", "m/init.lua": `print(ember.mod_version("extra"))`})
	b.save(files{"extra/mod.toml": `version = "1.2.0"`, "extra/init.lua": `--`})
	b.save(files{"extra": ""})
	b.prints("nil|1.2.0|nil")
}

const zoo = `ember.block("moss", {}) ember.item("egg", {})
ember.creature("newt", { on_tick = function(self) self.data.age = (self.data.age or 0) + 1 end })
ember.on("start", function()
  if ember.state.made then return end
  ember.state.made = true
  ember.set_block(3, 0, 0, "moss")
  ember.spawn("newt", 0, 0, 0):walk(0, 1)
end)`

func TestARemovedModLeavesPlaceholdersAndEverythingReturnsWithIt(t *testing.T) {
	b := play(t, files{"zoo.lua": zoo}).run(10)
	b.save(files{"zoo.lua": "", "other.lua": `ember.block("slate", {})`})
	b.run(1).is("other", `newt = ember.entities("zoo:newt")[1] z = select(3, newt:position())`, "")
	b.run(30).is("other", `newt:valid(), newt:damage(500), select(3, newt:position()) == z, ember.get_block(3, 0, 0)`, "true 0 true zoo:moss")
	b.save(files{"zoo.lua": zoo})
	b.run(5).is("zoo", `#ember.entities("newt"), ember.entities("newt")[1].data.age, ember.get_block(3, 0, 0)`, "1 15 zoo:moss")
	b.healthy()
}

func TestAModWhoseFolderIsRenamedKeepsItsState(t *testing.T) {
	b := play(t, files{"old/mod.toml": `id = "m"`, "old/init.lua": counter("1")}).run(3)
	dir := b.config.Sources.ModsDir
	must(t, os.Rename(filepath.Join(dir, "old"), filepath.Join(dir, "new")))
	b.Rescan()
	b.is("m", "ember.state.loads, ember.state.imp.data.age", "2 3")
}

func TestPatchesAreRecordedAndClashesWarnedOf(t *testing.T) {
	b := play(t, files{
		"a.lua": `ember.patch("base:sword", { primary = { damage = 15, range = 5 } }) ember.weapon("copy", { extends = "base:sword" })`,
		"b.lua": "ember.patch('base:sword', {\n primary = { damage = 20, angle = 10 } })",
	})
	b.complains(`b.lua:2: warning: weapon "base:sword": primary.damage is patched by both a (a.lua:1) and b`, "warning")
	if got := b.Host.World.Registry.Weapon("a:copy").Primary; got.Damage != 20 || got.Range != 5 || got.Knockback != 6 {
		t.Fatalf("%+v", got.Strike)
	}
	patches := b.Host.Catalog.Find("", "base:sword").Patches
	if got := fmt.Sprintln(patches[0].Origin.Mod, patches[0].Paths, patches[1].Origin.Mod); got != "a [[primary damage] [primary range]] b\n" {
		t.Fatal(got)
	}
	b.save(files{"a.lua": "", "b.lua": ""})
	if got := b.Host.World.Registry.Weapon("base:sword").Primary.Damage; got != 12 || b.Host.Failed() {
		t.Fatalf("damage is %v without the patches", got)
	}
}

func TestABadPatchPutsOutItsOwnModOnly(t *testing.T) {
	b := play(t, files{
		"a.lua": `ember.model("m", { parts = { tip = {} } }) ember.item("wand", { model = "m", attachments = { { bone = "tip" } } })`,
		"b.lua": `ember.patch("a:wand", { model = false })`,
		"c.lua": `ember.patch("base:dummy", { health = "lots" })`,
	})
	b.complains(`"tip" is not a bone`, `c.lua:1: creature "base:dummy": health must be a number`)
	if b.Host.Script("a") == nil || b.Host.Script("base") == nil || b.Host.Script("b") != nil || b.Host.Script("c") != nil {
		t.Fatalf("running: %d mods", len(b.Host.Scripts()))
	}
}

func TestModsTalkThroughCopies(t *testing.T) {
	play(t, files{
		"a.lua": `ember.on("start", function() local bag = { n = 1 } ember.emit("gift", bag, ember.spawn("base:dummy", 4, 0, 0), nil, 7) print(bag.n) end)`,
		"b.lua": `ember.on("a:gift", function(bag, who, _, last) bag.n = 2 print(bag.n, (who:position()), last) end)`,
		"c.lua": `ember.on("a:gift", function(bag) print(bag.n) end)`,
	}).prints("2 4 7|1|1")
}

// voxFile is a MagicaVoxel file with a row of voxels.
func voxFile(length byte) string {
	chunk := func(name, body string) string {
		return name + string([]byte{byte(len(body)), 0, 0, 0, 0, 0, 0, 0}) + body
	}
	voxels := string([]byte{length, 0, 0, 0})
	for x := range length {
		voxels += string([]byte{x, 0, 0, 1})
	}
	body := chunk("SIZE", string([]byte{length, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0})) + chunk("XYZI", voxels)
	return "VOX \x96\x00\x00\x00MAIN\x00\x00\x00\x00" + string([]byte{byte(len(body)), 0, 0, 0}) + body
}

func TestAModelReloadsAndADamagedOneKeepsTheLastGood(t *testing.T) {
	b := play(t, files{"m/init.lua": `ember.item("rod", { model = "Models\\Rod.VOX" })
		ember.model("turned", { file = "models/rod.vox", turn = 90, origin = { 0, 3, 0 } })`})
	size := func() string {
		r := b.Host.World.Registry
		model := r.Model(r.Item("m:rod").Model)
		if model.Missing {
			return "missing"
		}
		return fmt.Sprint(model.Parts[0].Frames[0].Size, r.Model("m:turned").Parts[0].Frames[0].Size, r.Model("m:turned").Parts[0].Frames[0].Min.Y)
	}
	if b.complains(`m/init.lua:1: warning: model "m:Models`); size() != "missing" || b.Host.Failed() {
		t.Fatal(size())
	}
	for _, step := range [][2]string{{voxFile(2), "{2 1 1} {1 1 2} -3"}, {voxFile(5), "{5 1 1} {1 1 5} -3"}, {voxFile(3)[:30], "{5 1 1} {1 1 5} -3"}} {
		if b.save(files{"m/models/rod.vox": step[0]}); size() != step[1] {
			t.Fatalf("the model is %s, want %s", size(), step[1])
		}
	}
	b.complains(`m/init.lua:2: model "m:turned": file "models/rod.vox":`)
}

func TestASoundReloadsAndADamagedOneKeepsTheLastGood(t *testing.T) {
	wav := func(samples string) string {
		return "RIFF\x28\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x44\xac\x00\x00\x88\x58\x01\x00\x02\x00\x10\x00data\x04\x00\x00\x00" + samples
	}
	b := play(t, files{"m/init.lua": `ember.sound("tap", { file = "tap.wav" })`, "m/tap.wav": wav("aaaa")})
	for _, file := range []string{wav("bbbb"), "not a sound"} {
		if b.save(files{"m/tap.wav": file}); string(b.Host.World.Registry.Sound("m:tap").Data) != wav("bbbb") {
			t.Fatalf("after saving %q\n%s", file, &b.stderr)
		}
	}
	b.complains(`sound "m:tap": file "tap.wav":`)
}

func TestEditingTheTerrainRemakesTheLandAndKeepsWhatWasBuilt(t *testing.T) {
	b := prepare(t, files{"m.lua": `ember.on("start", function() ember.set_block(0, 90, 0, "base:bedrock") end)`})
	b.config.Flat = false
	b.open().run(1).save(files{"m.lua": `ember.patch("base:world", { terrain = { height = 60, hill_height = 0 } })`})
	b.is("m", "ember.ground_height(5, 5), ember.get_block(0, 90, 0)", "60 base:bedrock")
}

func TestTheBuiltInGameStandsInForABrokenOneOnDisk(t *testing.T) {
	b := prepare(t, files{"m.lua": `ember.on("start", function() print(ember.spawn("base:dummy", 0, 0, 0):health()) end)`})
	b.config.Sources.Content, b.config.Sources.ContentDir = os.DirFS("gametest/base"), t.TempDir()
	must(t, os.WriteFile(filepath.Join(b.config.Sources.ContentDir, "init.lua"), []byte("oops("), 0o644))
	b.open().prints("100")
	b.complains("init.lua:1:")
}

func TestAGameWithNoWorkingBaseRunsEmptyUntilItIsFixed(t *testing.T) {
	b := prepare(t, files{"m.lua": `print("loaded")`})
	b.config.Sources.ContentDir = t.TempDir()
	entry := filepath.Join(b.config.Sources.ContentDir, "init.lua")
	must(t, os.WriteFile(entry, []byte("oops("), 0o644))
	b.open().join("Ada").complains("init.lua:1:")
	b.stdout.Reset()
	source, err := os.ReadFile("gametest/base/init.lua")
	must(t, err)
	must(t, os.WriteFile(entry, source, 0o644))
	b.Rescan()
	b.run(2).is("m", "ember.players()[1]:health()", "100")
}

func TestManyReloadsLeaveMemoryAndGoroutinesFlat(t *testing.T) {
	b := prepare(t, files{"m.lua": counter("1")}).withoutHistory().open()
	measure := func(reloads int) (uint64, int) {
		for i := range reloads {
			b.save(files{"m.lua": counter(fmt.Sprint(i+1)) + `junk = ("x"):rep(50000)` + strings.Repeat(" error()", i%3/2)})
			b.run(1).stdout.Reset()
			b.stderr.Reset()
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc, runtime.NumGoroutine()
	}
	heap, goroutines := measure(30)
	if after, now := measure(150); after > heap+500_000 || now > goroutines {
		t.Fatalf("heap %d -> %d, goroutines %d -> %d", heap, after, goroutines, now)
	}
}

func TestAModNamedConsoleIsAModLikeAnyOther(t *testing.T) {
	b := play(t, files{"console.lua": `secret = 1`})
	b.is("console", "secret", "1")
	b.is(host.ConsoleID, "secret", "nil")
}
