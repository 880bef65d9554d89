package game_test

import "testing"

func TestPlacedBlocksFollowEditsToTheirStates(t *testing.T) {
	t.Parallel()
	define := func(fields string) files { return files{"m.lua": `ember.block("lamp", { ` + fields + ` })`} }
	const shown = `ember.to_json(ember.block_state(0, 0, 0)), (ember.light_level(0, 0, 0))`
	b := play(t, define(`states = { hue = { "red", "blue" }, power = 3 }`))
	b.is("m", `ember.set_block(0, 0, 0, "lamp", { hue = "blue", power = 3 })`, "")
	b.is("m", `rawset(ember.block_data(0, 0, 0), "n", 1).n`, "1")
	for _, step := range [][2]string{
		{`states = { hue = { "red", "blue" }, lit = { true, false }, power = 3 }, variants = { { when = { power = 3 }, light = 5 } }`, `{"hue":"blue","lit":true,"power":3} 5`},
		{`states = { hue = { "blue", "red" }, power = 2 }`, `{"hue":"blue","power":0} 0`},
		{`states = { power = 3 }`, `{"power":3} 0`},
	} {
		b.save(define(step[0]))
		b.is("m", shown, step[1])
	}
	b.save(files{"m.lua": `ember.block("light", { aliases = "lamp", states = { power = 3 } })`})
	b.is("m", `ember.get_block(0, 0, 0), ember.block_state(0, 0, 0, "power"), ember.block_data(0, 0, 0).n`, "m:light 3 1")
	b.healthy()
}

func TestABlocksTimerWaitsForItsHookToBeMendedAndForItsModToReturn(t *testing.T) {
	t.Parallel()
	define := func(body string) files {
		return files{"m.lua": `ember.block("clock", { on_timer = function(x) ` + body + ` end })`}
	}
	b := play(t, define(`error("oops")`))
	b.is("m", `ember.fill(0, 0, 0, 1, 0, 0, "clock"), ember.set_block_timer(0, 0, 0, 0), ember.set_block_timer(1, 0, 0, 0)`, "nil nil")
	b.run(5).complains("oops")
	b.save(files{"m.lua": ""})
	b.run(130).save(define(`print(x)`))
	b.run(130).prints("0|1")
}

func TestDataOfABlockThatWasReplacedWhileItsModWasAwayIsDropped(t *testing.T) {
	t.Parallel()
	b := play(t, files{"m.lua": "-- keeps notes", "other.lua": "-- builds"})
	b.is("m", `rawset(ember.block_data(0, -1, 0), "n", 1).n, rawset(ember.block_data(1, -1, 0), "n", 2).n`, "1 2")
	must(t, b.SetEnabled("m", false))
	b.is("other", `ember.set_block(0, -1, 0, "base:stone")`, "")
	must(t, b.SetEnabled("m", true))
	b.is("m", `ember.block_data(0, -1, 0).n, ember.block_data(1, -1, 0).n`, "nil 2")
}

func TestAMistakeInABlockNamesItsLineAndCause(t *testing.T) {
	t.Parallel()
	b := play(t, nil)
	for fields, want := range map[string]string{
		`states = { lit = { true } }`:                                     "states.lit must list two values or more",
		`states = { n = { 1, 1.5 } }`:                                     "states.n[2] must be true, false, a whole number or a word",
		`states = { a = 99, b = 99 }`:                                     "more than 1024 combinations",
		`facing = "wall", states = { facing = 2 }`:                        "states.facing is a state that the block has already",
		`states = { lit = 1 }, variants = { { when = { lt = 1 } } }`:      `has no state "lt"; did you mean "lit"`,
		`states = { lit = 1 }, variants = { { when = { lit = false } } }`: "cannot have lit = false; choose from 0, 1",
		`boxes = { { 0, 0, 0, 1, 2, 1 } }`:                                "boxes[1][5] must be from 0 to 1",
		`boxes = { { 1, 0, 0, 0, 1, 1 } }`:                                "from its lowest corner to its highest",
		`flow = 3`:                                                        "add liquid = true",
		`support = "behind"`:                                              "has no facing",
		`drop = "base:stone[a=1]"`:                                        "cannot have states here",
	} {
		b.save(files{"m.lua": "ember.block('b', {\n" + fields + "\n})"})
		b.complains("m.lua:2:", want)
	}
}

func TestASpawnerKeepsToItsLight(t *testing.T) {
	t.Parallel()
	b := prepare(t, files{"m.lua": `
		ember.creature("moth", { extends = "base:dummy" })
		ember.spawner("dark", { creature = "base:dummy", light = { 0, 6 }, interval = 0.1, distance = 8 })
		ember.spawner("bright", { creature = "moth", light = { 12, 15 }, interval = 0.1, distance = 8 })
		ember.on("start", function() ember.set_hour(0) end)`})
	b.config.Flat = false
	b.open().Join("Ada")
	const counts = `#ember.entities("base:dummy"), #ember.entities("moth")`
	b.run(60).is("m", counts, "4 0")
	b.is("m", `ember.set_hour(12)`, "")
	b.run(60).is("m", counts, "4 4")
}

func TestTheLandsOwnBlocksGetRandomTicks(t *testing.T) {
	t.Parallel()
	b := prepare(t, files{"m.lua": `ember.patch("base:soil", { on_random_tick = function(x, y, z) seen = ember.get_block(x, y, z) end })`})
	b.config.Settings.Physics.ProcessingRange = 16
	b.open().run(32).is("m", "seen", "base:soil")
}
