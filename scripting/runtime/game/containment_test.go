package game_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"emberbox/engine/core/settings"
)

const neighbour = `ember.on("tick", function() ember.state.ticks = (ember.state.ticks or 0) + 1 end)`

func TestAFailingHandlerIsNamedOnceAndAllElseGoesOn(t *testing.T) {
	broken := `ember.on("tick", function() local enemy; print(enemy.name) end)
ember.creature("imp", { on_tick = function() error("imp") end })
ember.on("start", function() ember.spawn("imp", 0, 0, 0) ember.spawn("imp", 5, 0, 0) end)
ember.on("tick", function() ember.after(0, function() error("timer") end) end)
ember.on("damage", function() return 0 / 0 end)
` + neighbour
	b := play(t, files{"m.lua": broken, "z.lua": neighbour}).run(10)
	b.is("m", "ember.entities()[1]:damage(5), ember.entities()[1]:damage(5)", "5 5")
	b.complains(`m.lua:1: attempt to index local 'enemy' (a nil value) (the "tick" handler is switched off; editing the mod brings it back)`,
		`m.lua:2: imp (the on_tick of creature "m:imp" is switched off`, "m.lua:4: timer", "m.lua:5: the damage returned must be")
	b.is("m", "ember.state.ticks", "10")
	b.is("z", "ember.state.ticks", "10")

	b.save(files{"m.lua": broken + " "})
	b.run(30).complains("m.lua:2: imp")

	later := time.Now().Add(time.Second) // saved again, with no change
	must(t, os.Chtimes(filepath.Join(b.config.Sources.ModsDir, "m.lua"), later, later))
	b.run(60).complains("Reloaded m", "m.lua:2: imp")
}

func TestEveryQuotaStopsItsAbuse(t *testing.T) {
	for report, abuse := range map[string]string{
		"at most 20000 entities":               `while true do ember.spawn("base:dummy", 9000, 0, 0) end`,
		"too many entities spawned":            `while true do ember.spawn("base:dummy", 0, 0, 0):remove() end`,
		"too many blocks set":                  `ember.fill(-9000, -100, -9000, 9000, 100, 9000, "air")`,
		"too many new chunks of land touched":  `for i = 1, 1e6 do ember.get_block(i * 32, 300, 0) end`,
		"at most 20000 timers":                 `while true do ember.after(100, print) end`,
		"too many particles fired":             `for _ = 1, 99 do ember.burst("dust", 50000, 0, 0, 0) end`,
		"too many bursts and sounds":           `for _ = 1, 30000 do ember.burst("dust", 1, 0, 0, 0) end`,
		"too many lines printed":               `while true do print() end`,
		"too many chat lines":                  `while true do ember.say("hi") end`,
		"at most 10000 event handlers":         `while true do ember.on("m:x", print) end`,
		"at most 32 widgets":                   `for i = 1, 99 do ember.set_widget(i, "x") end`,
		"events are nested more than 32 deep":  `ember.on("m:x", function() ember.emit("x") ember.emit("x") end) ember.emit("x")`,
		`(the "damage" handler is switched of`: `ember.on("damage", function(e) e:damage(1) end) ember.spawn("base:dummy", 0, 0, 0):damage(1)`,
		"instructions in one tick":             `for _ = 1, 9 do ember.after(0, function() for _ = 1, 1e6 do end end) end`,
	} {
		b := prepare(t, files{"m.lua": `ember.emitter("dust", {}) ember.after(0, function() ` + abuse + ` end)`, "z.lua": neighbour})
		if strings.Contains(report, "instructions") {
			b.config.Settings.Limits.Instructions = 2_000_000
		}
		b.open().run(4).complains(report)
		b.is("z", "ember.state.ticks", "4")
	}
}

func TestHostWorkIsChargedToTheBudget(t *testing.T) {
	b := prepare(t, files{"m.lua": `ember.on("start", function()
		for i = 1, 300 do ember.spawn("base:dummy", i, 0, 0) end
		calls = 0
		while true do calls = calls + 1 ember.entities() end
	end)`})
	b.config.Settings.Limits.Instructions = 500_000
	b.open().is("m", "calls < 500", "true")
}

func TestAnHonestHeavyModIsLeftAlone(t *testing.T) {
	b := play(t, files{"m.lua": `ember.on("start", function()
		for x = 0, 39 do for z = 0, 39 do for y = 0, 39 do ember.set_block(x, y, z, "base:stone") end end end
		for i = 1, 10000 do ember.spawn("base:dummy", 500 + i, 0, 0).data.name = "dummy " .. i end
		for i = 1, 5000 do print(i) end
	end)`})
	b.run(2).healthy()
}

func TestNoRunawayScriptStopsItsNeighbour(t *testing.T) {
	paths, _ := filepath.Glob("../../vm/testdata/runaway/*.lua")
	if len(paths) == 0 {
		t.Fatal("there are no runaway scripts")
	}
	for _, path := range paths {
		source, err := os.ReadFile(path)
		must(t, err)
		b := prepare(t, files{
			"top.lua": string(source), "z.lua": neighbour,
			"handler.lua": "ember.on('tick', function(...) if ran then return end ran = true\n" + string(source) + "\nend)",
		})
		b.config.Settings.Limits = settings.Limits{Instructions: 200_000, MemoryMB: 16}
		b.open().run(3).is("z", "ember.state.ticks", "3")
		if text := b.stderr.String(); strings.Contains(text, "internal error") || strings.Contains(text, "goroutine ") {
			t.Errorf("%s: %s", path, text)
		}
	}
}

func TestAModSettingIsCheckedAndFallsBackToItsDefault(t *testing.T) {
	b := prepare(t, files{"m.lua": `print(ember.setting("waves", { default = 3, min = 1, max = 9 }), ember.setting("code", { default = "" }),
		ember.setting("hard", { default = false }), ember.setting("gold", { default = 5, max = 10 }))`})
	file, err := settings.Load("", []string{"mods.m.waves=7", "mods.m.code=007", "mods.m.gold=11"})
	must(t, err)
	b.config.Settings = file.Settings
	b.open().prints("7 007 false 5")
	b.complains("mods.m.gold must be at most 10, not 11; using 5")
}

func TestDefinitionsThatWouldSwampTheGameAreRefused(t *testing.T) {
	for report, source := range map[string]string{
		"takes this mod's definitions past": `local keys, bones = {}, {}
			for i = 1, 256 do keys[i] = {} end
			local moves = {} for i = 1, 64 do bones["b" .. i], moves["b" .. i] = "", keys end
			ember.rig("big", { bones = bones, animations = { a = { bones = moves } } })
			for i = 1, 9000 do ember.rig("r" .. i, { extends = "big" }) end`,
		"cover more than": `local box, parts = { { box = { 0, 0, 0, 256, 256, 256 }, fill = "#fff" } }, {}
			for i = 2, 9 do box[i] = box[1] end
			for i = 1, 64 do parts["p" .. i] = { shapes = box } end
			ember.model("m", { parts = parts })`,
		"make the land too slow": `for i = 1, 20 do
			ember.structure("s" .. i, { spacing = 4, shapes = { { box = { -15, 0, -15, 15, 30, 15 }, fill = "base:stone" } } }) end`,
		`"air" is the absence of a block`: `ember.structure("s", { at = { 0, 0 }, spawns = { { id = "air" } } })`,
	} {
		b := play(t, files{"m.lua": source, "z.lua": neighbour})
		b.run(2).complains(report)
		b.is("z", "ember.state.ticks", "2")
	}
}

func TestAStormOfExplosionsCarvesOnlySoMuchInATick(t *testing.T) {
	b := play(t, files{"m.lua": `ember.projectile("bomb", { hits_creatures = false, lifetime = 0.01, explosion = { radius = 32, carve = true } })
		ember.on("start", function() for i = 1, 2000 do ember.launch("bomb", i % 50 * 2 - 50, 1, i / 25 - 40, 0, 0, 0) end end)`})
	b.run(3).is("m", `#ember.entities(), ember.get_block(-48, -5, -40), ember.get_block(48, -5, 40)`, "0 air base:stone")
}

func TestALoopOfEventsIsBlamedOnItsMakerAndAChainReactionOnNobody(t *testing.T) {
	b := play(t, files{
		"a.lua": `ember.on("damage", function() end)
			ember.creature("keg", { on_death = function(self) local x = self:position() ember.explode({ radius = 3, damage = 900 }, x, 1, 0) end })
			ember.on("start", function() for i = 1, 100 do ember.spawn("keg", 2 * i, 0, 0) end ember.entities()[1]:kill() end)`,
	})
	b.run(20).is("a", "#ember.entities()", "0")
	b.healthy()
	b.save(files{"b.lua": `ember.on("damage", function(e) e:damage(1) end) ember.on("start", function() ember.spawn("base:dummy", 0, 0, 0):damage(1) end)`})
	if problems := b.Host.Problems(); len(problems) != 1 || problems[0].Mod != "b" {
		t.Fatalf("%v", problems)
	}
}

func TestManyRunawayHandlersStopTheirWholeMod(t *testing.T) {
	b := prepare(t, files{"m.lua": `for _ = 1, 500 do ember.on("tick", function() runs = (runs or 0) + 1 while true do end end) end`, "z.lua": neighbour})
	b.config.Settings.Limits.Instructions = 100_000
	b.open().run(10).complains("the whole mod is stopped")
	b.is("m", "runs <= 12", "true")
	b.is("z", "ember.state.ticks", "10")
}

func TestEachCopyOfAnEventIsPaidFor(t *testing.T) {
	b := prepare(t, files{"m.lua": `heard = 0 for _ = 1, 500 do ember.on("m:x", function() heard = heard + 1 end) end
		ember.on("start", function() local t = {} for i = 1, 5000 do t[i] = i end ember.emit("x", t) end)`})
	b.config.Settings.Limits.Instructions = 1_000_000
	b.open().is("m", "heard < 10", "true")
}

func TestAnEventThatCannotBeSentIsPaidForToo(t *testing.T) {
	b := prepare(t, files{"m.lua": `tries = 0 ember.on("start", function()
		local t = { print } for i = 2, 5000 do t[i] = i end
		for _ = 1, 100 do pcall(ember.emit, "x", t) tries = tries + 1 end
	end)`})
	b.config.Settings.Limits.Instructions = 1_000_000
	b.open().is("m", "tries < 20", "true")
}

func TestSpentTimersAndSharedStringsHoldNoMemory(t *testing.T) {
	b := prepare(t, files{"m.lua": `local kept, text = {}, ("x"):rep(1e6)
		for i = 1, 500 do ember.state[i] = text end
		ember.on("tick", function()
			local big = text .. #kept
			kept[#kept + 1] = ember.after(0, function() return big end)
			ember.after(0, loadstring("error() return '" .. big .. "'"))
		end)`}).in(t.TempDir()).run(40)
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	before := stats.HeapAlloc
	b.run(40)
	runtime.GC()
	if runtime.ReadMemStats(&stats); stats.HeapAlloc > before+20<<20 {
		t.Fatalf("the heap grew from %d to %d", before, stats.HeapAlloc)
	}
	b.write(files{"m.lua": "--"})
	b.reopen().is("m", "#ember.state[500]", "1000000")
	if file, err := os.Stat(filepath.Join(b.config.Store.Dir, "world.db")); err != nil || file.Size() > 40<<20 {
		t.Fatalf("the world is %v, %v", file.Size(), err)
	}
}

func TestACrowdWithALongReachCannotKeepATickFromEnding(t *testing.T) {
	b := play(t, files{"m.lua": `ember.creature("brute", { health = 1e6, solid = false, abilities = { primary = { range = 128, angle = 180, buildup = 0, damage = 1 } } })
		ember.on("start", function() for i = 1, 1000 do ember.spawn("brute", i % 4, 0, i / 250):attack() end end)`})
	b.run(1).is("m", "1e6 - ember.entities()[1000]:health()", "201")
}

func TestANewcomerThatOverfillsTheGameIsTheOneRefused(t *testing.T) {
	const many = `for i = 1, 9990 do ember.light("l" .. i, {}) end`
	b := play(t, files{"a1.lua": many, "z.lua": `for i = 1, 50 do ember.light("l" .. i, {}) end`})
	b.save(files{"a2.lua": many})
	if b.complains("takes all mods together past"); b.Host.Script("z") == nil || b.Host.Script("a2") != nil {
		t.Fatal("the running mod gave way")
	}
}

func TestThousandsOfMistakesAndPatchesAreToldBriefly(t *testing.T) {
	const patches = `for i = 1, 2000 do ember.patch("base:dummy", { health = i }) end`
	b := play(t, files{"a.lua": patches, "b.lua": patches, "c.lua": `for i = 1, 1000 do ember.creature("c" .. i, { weapon = "w" .. i }) end`})
	if b.complains("is patched by both"); len(b.Host.Problems()) > 201 || b.Host.Script("c") != nil {
		t.Fatalf("%d problems", len(b.Host.Problems()))
	}
}
