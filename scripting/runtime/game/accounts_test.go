package game_test

import (
	"slices"
	"strings"
	"testing"

	"emberbox/scripting/problem"
)

func (b *table) onlyWarnings() {
	b.t.Helper()
	if problems := b.Host.Problems(); slices.ContainsFunc(problems, func(p *problem.Problem) bool { return !p.Warning }) {
		b.t.Fatalf("unexpected error: %v", problems[0])
	}
}

func TestACrowdOfAnotherModsCreaturesUsesUpNothingOfTheirAuthors(t *testing.T) {
	for report, work := range map[string]string{
		"too many chat lines":      `for _ = 1, 30 do ember.say("hi") end`,
		"too many blocks set":      `ember.fill(0, 50, 0, 29, 79, 29, "air")`,
		"at most 20000 entities":   `for _ = 1, 300 do ember.spawn("base:dummy", 9000, 0, 0) end`,
		"at most 20000 timers":     `for _ = 1, 300 do ember.after(100, print) end`,
		"instructions in one tick": `for _ = 1, 1e4 do end`,
	} {
		for way, hook := range map[string]string{
			"as it is spawned": `on_spawn = work`,
			"on its tick":      `on_tick = function(self) if not self.data.done then work(self) end end`,
			"in its brain":     `brain = function(self) work(self) ember.wait(100) end`,
			"in its timer":     `on_spawn = function(self) ember.after(0, function() work(self) end) end`,
		} {
			t.Run(report+" "+way, func(t *testing.T) {
				b := prepare(t, files{
					"a.lua": `local function work(self) ` + work + ` self.data.done = true end ember.creature("imp", { ` + hook + ` })`,
					"b.lua": `ember.on("start", function() for i = 1, 100 do ember.spawn("a:imp", i, 0, 0) end end)`,
				})
				if strings.Contains(report, "instructions") {
					b.config.Settings.Limits.Instructions = 100_000
				}
				b.open().run(1).complains(report, `the mod "b"`)
				b.is("a", `rawset(_G, "own", ember.spawn("imp", 0, 0, 5)) and 1`, "1")
				b.run(1).is("a", "own.data.done", "true")
				b.onlyWarnings()
			})
		}
	}
}

func TestAGreedyListenerUsesUpNothingOfTheModThatItHears(t *testing.T) {
	b := play(t, files{
		"a.lua": `ember.on("start", function() ember.spawn("base:dummy", 0, 0, 0) ember.say("fine") print(#ember.entities()) ember.spawn("base:dummy", 0, 0, 0) end)`,
		"b.lua": `ember.on("spawn", function() for _ = 1, 1e4 do ember.say("spam") end end)`,
	})
	b.prints("1")
	b.complains(`b.lua:1: warning: too many chat lines`)
	b.onlyWarnings()
}

func TestAnyOtherErrorStillSwitchesOffAHookThatAnotherModCaused(t *testing.T) {
	b := play(t, files{
		"a.lua": `ember.creature("imp", { on_spawn = function() pcall(ember.fill, 0, 0, 0, 999, 99, 999, "air") error("mine") end })`,
		"b.lua": `ember.on("start", function() ember.spawn("a:imp", 0, 0, 0) end)`,
	})
	b.complains(`a.lua:1: mine (the on_spawn of creature "a:imp" is switched off`)
}

func TestCallsThatKeepHoldingUpTheGameEndUntilAModChanges(t *testing.T) {
	b := prepare(t, files{
		"a.lua": `calls = 0 ember.creature("imp", { on_tick = function() calls = calls + 1 for _ = 1, 2e4 do end end })` + neighbour,
		"b.lua": `ember.on("start", function() for i = 1, 100 do ember.spawn("a:imp", i, 0, 0) end end)`,
	})
	b.config.Settings.Limits.Instructions = 100_000
	b.open().run(3).complains("none runs until a mod is next changed")
	b.is("a", `rawset(_G, "calls", 0) and 1`, "1")
	b.run(5).is("a", "calls, ember.state.ticks", "0 8")
	b.save(files{"b.lua": `ember.on("reload", function() for i, e in ipairs(ember.entities()) do if i > 2 then e:remove() end end end)`})
	b.run(5).is("a", "calls", "10")
}

func TestBreedingThroughTwoModsIsStillBounded(t *testing.T) {
	b := play(t, files{
		"a.lua": `ember.creature("hen", { on_tick = function(self) ember.spawn("b:egg", 0, 0, 0) self:remove() end })`,
		"b.lua": `ember.creature("egg", { on_tick = function(self) ember.spawn("a:hen", 0, 0, 0) self:remove() end })
			ember.on("start", function() ember.spawn("a:hen", 0, 0, 0) end)`,
	}).run(9)
	if owner := b.Host.World.Entities()[0].Owner; owner != "a for b" && owner != "b for a" {
		t.Fatalf("the last of the line counts against %q", owner)
	}
}

func TestHandlersThatOneConsoleLineSetsOffDoNotEachPayForTheWholeLine(t *testing.T) {
	b := play(t, files{"a.lua": `spawned = 0 ember.creature("imp", { on_spawn = function() spawned = spawned + 1 end })`})
	b.is("a", `(function() for i = 1, 3000 do ember.spawn("imp", i, 0, 0) end return spawned end)()`, "3000")
	b.healthy()
}
