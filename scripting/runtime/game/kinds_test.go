package game_test

import (
	"fmt"
	"strings"
	"testing"
)

const (
	magic = `ember.kind("spell", {
		fields = {
			cost = { default = 10, min = 0 },
			school = { choices = { "fire", "ice" } },
			hidden = { default = false },
			focus = { kind = { "weapon", "spell" }, default = "base:sword" },
			needs = { of = { kind = "block" } },
			blast = { fields = { radius = { default = 2, max = 9 }, waves = { of = { type = "integer", min = 1 } } } },
			toll = { fields = { item = { kind = "block", required = true } } },
		},
		hooks = { "on_cast", "on_learn" },
		on_change = function() print("changed", table.concat(ember.ids("spell"), ",")) end,
	})`
	chill = `ember.define("magic:spell", "chill", { cost = 3, tags = { "cold" }, on_cast = function(n) return 2 * n, ember.mod end })`
)

// fails checks that a line of the console raises an error.
func (b *table) fails(modID, line string, texts ...string) {
	b.t.Helper()
	_, err := b.Host.Eval(modID, line)
	for _, text := range texts {
		if err == nil || !strings.Contains(err.Error(), text) {
			b.t.Fatalf("%s gave the error %v, want %q", line, err, text)
		}
	}
}

func TestADefinitionOfADeclaredKindIsReadWithItsDefaults(t *testing.T) {
	b := play(t, files{"magic.lua": magic, "frost.lua": chill + `
		ember.block("rime", { tags = "cold" })
		ember.patch("chill", { hidden = true, blast = { radius = 5 }, needs = { "#cold", "base:stone", "rime" } })
		ember.define("magic:spell", "deep_chill", { extends = "chill", cost = false, focus = "chill", blast = { waves = { 1, 2 } }, tags = "deep" })`})
	b.is("frost", `ember.ids("magic:spell")`, `{ "frost:chill", "frost:deep_chill" }`)
	b.is("frost", `ember.ids("magic:spell", "deep")`, `{ "frost:deep_chill" }`)
	b.is("frost", `d = ember.definition("deep_chill", "magic:spell")`, "")
	b.is("frost", `d.name, d.cost, d.school, d.hidden, d.focus, d.toll, d.on_cast`, "Deep Chill 10 nil true frost:chill nil nil")
	b.is("frost", `d.needs, d.blast.radius, d.blast.waves, d.tags`, `{ "frost:rime", "base:stone" } 5 { 1, 2 } { "cold", "deep" }`)
	b.is("frost", `ember.definition("chill").focus, ember.definition("chill").blast.waves, ember.definition("chill", "item")`, "base:sword {} nil")
	b.fails("frost", `ember.ids("spell")`, `there is no kind "spell"; did you mean "magic:spell"?`)
	b.fails("frost", `ember.ids("wepon")`, `there is no kind "wepon"; did you mean "weapon"?`)
	for id := range b.Host.World.Registry.Definitions() {
		if strings.Contains(string(id), "chill") || id == "magic:spell" {
			t.Errorf("the engine knows of %s", id)
		}
	}
	b.healthy()
}

func TestASlipInAKindOrItsDefinitionIsToldAtItsLine(t *testing.T) {
	spell := func(fields string) string { return `ember.define("magic:spell", "x", {` + "\n" + fields + " })" }
	field := func(declaration string) string { return `ember.kind("k", { fields = {` + "\n" + declaration + " } })" }
	b := play(t, files{"magic.lua": magic})
	for source, want := range map[string]string{
		spell(`cots = 1`):                    `m.lua:2: magic:spell "m:x": unknown field "cots"; did you mean "cost"?`,
		spell(`cost = -1`):                   `m.lua:2: magic:spell "m:x": cost must be at least 0, not -1`,
		spell(`school = "fier"`):             `did you mean "fire"?`,
		spell(`focus = "sword"`):             `focus: unknown id "m:sword"; did you mean "base:sword"?`,
		spell(`focus = "xx"`):                `did you mean "m:x"?`,
		spell(`focus = "#cold"`):             `a tag works only in a list of ids`,
		spell(`blast = { waves = { 1.5 } }`): `blast.waves[1] must be a whole number`,
		spell(`toll = {}`):                   `toll.item is missing`,
		spell(`on_cast = 1`):                 `on_cast must be a function`,
		spell(`tags = { "#cold" }`):          `tags[1] cannot be "#cold"`,
		spell(`extends = "base:sword"`):      `extends: unknown magic:spell "base:sword"`,

		`ember.define("magic:spel", "x", {})`:       `m.lua:1: "m:x": there is no kind "magic:spel"; did you mean "magic:spell"?`,
		`ember.define("wyrd:rune", "x", {})`:        `the mod "wyrd" is not loaded`,
		`ember.patch("magic:spell", {})`:            `which is a kind`,
		`ember.kind("k", {}) ember.kind("k", {})`:   `the id is taken by the kind at`,
		`for i = 0, 100 do ember.kind(i, {}) end`:   `at most 100 kinds`,
		`ember.kind("k", { hooks = { "a", "a" } })`: `hooks has "a", which is declared already`,

		field(`a = { dfault = 1 }`):                      `m.lua:2: kind "m:k": unknown field "dfault" in fields.a; did you mean "default"?`,
		field(`a = {}`):                                  `fields.a needs a type`,
		field(`a = "list"`):                              `fields.a must say what it holds`,
		field(`a = { default = 1, min = 2 }`):            `fields.a.default must be at least 2, not 1`,
		field(`a = { type = "text", min = 2 }`):          `fields.a.min is for the type "number"`,
		field(`a = { default = 1, required = true }`):    `cannot have a default`,
		field(`a = { kind = "itme" }`):                   `there is no kind "m:itme"; did you mean "item"?`,
		field(`a = { kind = "block", default = "ore" }`): `fields.a.default: unknown block "m:ore"`,
		field(`tags = "text"`):                           `every definition has "tags" already`,
		field(`["a b"] = "text"`):                        `cannot have the name "a b"`,

		`local f, many = "number", {} for i = 1, 1000 do many[i] = {} end
		for _ = 1, 4 do f = { of = { fields = { a = f } }, default = many } end
		ember.kind("k", { fields = { a = f } })`: `with the defaults filled in`,
	} {
		b.save(files{"m.lua": source})
		b.complains(want)
	}
}

func TestALibrarysEditReachesItsDependantsOrIsHeldBack(t *testing.T) {
	const plain = `print("frost ran") ember.define("magic:spell", "chill", { school = "ice" })`
	b := play(t, files{"magic.lua": magic + `ember.on("start", function() print("start") end)`, "frost.lua": plain})
	b.prints("frost ran|changed frost:chill|start")
	b.save(files{"magic.lua": strings.Replace(magic, "default = 10", "default = 7", 1)})
	b.prints("changed frost:chill")
	b.is("magic", `ember.definition("frost:chill").cost`, "7")

	for _, broken := range []string{strings.Replace(magic, `"ice"`, `"air"`, 1), "-- no kind"} {
		b.save(files{"magic.lua": broken})
		b.complains("frost.lua:1: ")
		b.is("frost", `ember.definition("chill").cost`, "7")
	}
	b.save(files{"magic.lua": magic})
	b.prints("changed frost:chill")
	b.save(files{"other.lua": `ember.item("rock", {})`, "frost.lua": plain + " "})
	b.prints("frost ran")
	b.save(files{"other.lua": `ember.patch("frost:chill", { cost = 1 })`})
	b.prints("changed frost:chill")
	b.save(files{"other.lua": "", "frost.lua": ""})
	b.prints("changed ")
	b.healthy()
}

func TestACalledHookRunsInItsOwnModOnCopies(t *testing.T) {
	b := play(t, files{"magic.lua": magic + `ember.kind("rune", { hooks = "on_cast" })`, "frost.lua": chill + `
		ember.define("magic:spell", "mark", { aliases = "brand", on_cast = function(t, e) t.n = t.n + 1 e.data.n = t.n return t, e end })
		ember.define("magic:spell", "twin", { on_cast = print, on_learn = function() return "one" end })
		ember.define("magic:rune", "twin", { on_cast = print })`,
		"tweak.lua": `ember.define("magic:spell", "more", { extends = "frost:mark", on_cast = function(t)
			t.n = 10 * t.n
			return ember.inherited()
		end })`})
	b.is("magic", `ember.call("frost:chill", "on_cast", 2)`, "4 frost")
	b.is("magic", `ember.call("frost:chill", "on_learn"), ember.call("frost:twin", "on_learn")`, "nil one")
	b.is("magic", `t, e = { n = 1 }, ember.spawn("base:dummy", 0, 0, 0) r, same = ember.call("tweak:more", "on_cast", t, e)`, "")
	b.is("magic", `t.n, r.n, same == e, e.data.n`, "1 11 true nil")
	b.is("frost", `ember.entities("base:dummy")[1].data.n`, "11")
	b.is("magic", `ember.call("frost:brand", "on_cast", t, e).n, ember.definition("frost:brand").name`, "2 Mark")

	b.fails("magic", `ember.call("frost:twin", "on_cast")`, "is both a magic:spell and a magic:rune")
	b.fails("magic", `ember.call("frost:chill", "on_cats")`, `did you mean "on_cast"?`)
	b.fails("magic", `ember.call("chill", "on_cast")`, `unknown id "magic:chill"; did you mean "frost:chill"?`)
	b.fails("magic", `ember.call("base:sword", "on_hit")`, "built-in kind")
	b.fails("magic", `ember.call("frost:chill", "on_cast", { f = print })`, "argument 3.f is a function")
	b.healthy()
}

func TestAFaultyHookIsSwitchedOffAndItsCallerGoesOn(t *testing.T) {
	b := play(t, files{"magic.lua": magic, "frost.lua": chill + `
		ember.define("magic:spell", "odd", { on_cast = function() return print end })
		ember.define("magic:spell", "echo", { on_cast = function() return ember.call("echo", "on_cast") end })`})
	b.is("magic", `ember.call("frost:chill", "on_cast"), ember.call("frost:chill", "on_cast", 1)`, "nil nil")
	b.is("magic", `ember.call("frost:odd", "on_cast"), ember.call("frost:echo", "on_cast")`, "nil nil")
	b.complains(`frost.lua:1: attempt to perform arithmetic`, `on_cast of magic:spell "frost:chill" is switched off`, "result 1 is a function", "nested more than 32")
}

func TestALibrarysCheckHoldsBackADefinitionAsAWrongFieldWould(t *testing.T) {
	const dish = "\nember.define('cook:dish', 'stew', { parts = { ['#'] = 'base:sword', b = %s } })"
	b := play(t, files{"stew.lua": fmt.Sprintf(dish, "false"), "cook.lua": `ember.kind("dish", {
		fields = { parts = { type = "map", of = { kind = { "weapon", "block" } } } },
		on_check = function(fields)
			if fields.parts.b == "base:stone" then return "it has a stone in it" end
			assert(not fields.parts.b, "it is odd")
		end })`})
	for part, complaint := range map[string]string{
		"'base:stone'": `stew.lua:2: cook:dish "stew:stew": it has a stone in it`, "'base:sword'": "it is odd", "'base:stne'": `did you mean "base:stone"`,
	} {
		b.save(files{"stew.lua": fmt.Sprintf(dish, part)})
		b.complains(complaint)
		b.is("cook", `local parts = ember.definition("stew:stew").parts return parts["#"], parts.b`, "base:sword nil")
	}
}

func TestAPatchThatWasMeantForANamesakeSaysHowToReachIt(t *testing.T) {
	b := play(t, files{"magic.lua": magic, "frost.lua": chill + ` ember.item("chill", {})`, "tweak.lua": `ember.patch("frost:chill", { cost = 1 })`})
	const want = `item "frost:chill" has no field "cost"; to patch the magic:spell of that id, give "magic:spell" as the third argument`
	if !strings.Contains(b.stderr.String(), "tweak.lua:1: "+want) {
		t.Fatal(b.stderr.String())
	}
}
