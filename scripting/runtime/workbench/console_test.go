package workbench_test

import (
	"slices"
	"strings"
	"testing"

	"emberbox/engine/core/devtools"
	"emberbox/engine/core/geom"
)

const frost = `
ember.creature("wolf", {})
pack = { leader = { name = "Grey" }, size = 3, { fur = true } }
function howl() print("awoo") end
function slip() return pack.nothing.here end
`

func TestTheConsoleEntersAModWithoutAddingToItsGlobals(t *testing.T) {
	b := open(t, map[string]string{"frost.lua": frost})
	b.shows("pack", "nil")
	b.mentions(b.enter(":mod frots"), `did you mean "frost"`)
	b.enter(":mod frost", `ember.spawn("wolf", 0, 0, 5)`)
	b.aim()
	if mod := b.ask(devtools.ReadLog, devtools.Request{}).Log.Mod; mod != "frost" {
		t.Errorf("the prompt is %q", mod)
	}
	b.shows("pack.size, it:health(), me == ember.players()[1]", "3\t100\ttrue")
	b.shows("_G.me, _G.it", "nil\tnil")
	b.shows("howl()", "frost awoo")
	b.mentions(b.enter("slip()"), "frost.lua:5: attempt to index field 'nothing'", "stack traceback")
	b.target = devtools.Target{Block: &geom.Cell{X: 2, Y: 9, Z: -3}}
	b.shows("it", `{ id = "air", x = 2, y = 9, z = -3 }`)

	b.save(map[string]string{"frost.lua": "pack = 7"})
	b.shows("pack", "7")
	b.mentions(b.enter(":disable frost", "pack"), `no mod "frost" is running`)
	b.enter(":mod")
	b.shows("ember.mod", "(console)")
}

func TestTablesAreShownWithinBoundsAndWithoutRunningTheirCode(t *testing.T) {
	b := open(t, nil)
	b.shows(`{ 1, "two", three = { 3 }, ["a b"] = print }`, `{ 1, "two", three = { 3 }, ["a b"] = function }`)
	b.enter(`t = setmetatable({}, { __tostring = error, __index = error }) t.self = t`)
	b.shows("t", "{ self = <cycle> }")
	b.shows("{{{{{{1}}}}}}", "{ { { { { {...} } } } } }")
	b.mentions(b.enter("t = {} for i = 1, 10000 do t[i] = i end", "t"), "{\n  1, 2, 3,", "... 9900 more")
	b.enter("t = {} for d = 1, 4 do local u = {} for i = 1, 1000 do u[i] = t end t = u end")
	for _, line := range []string{"t", `{ ("x"):rep(1e6) }`, `("x"):rep(1e6)`} {
		if shown := b.enter(line); len(shown) == 0 || len(shown) > 20_000 {
			t.Errorf("%s showed %d bytes", line, len(shown))
		}
	}
}

func TestARunawayLineIsStoppedAndTheConsoleGoesOn(t *testing.T) {
	b := open(t, nil)
	b.mentions(b.enter("while true do end"), "console:1:", "1000000 instructions")
	b.shows("1 + 1", "2")
}

func TestTheScrollbackHasWhatModsSaidButNotAnotherOperatorsLines(t *testing.T) {
	b := open(t, map[string]string{"noisy.lua": "print('hello')\nember.on('tick', function() error('oops') end)"})
	other := b.join("Bob", true)
	if _, err := b.try(other, devtools.Run, devtools.Request{Line: `"sec" .. "ret"`}); err != nil {
		t.Fatal(err)
	}
	shown := b.scrollback()
	if b.mentions(shown, "noisy hello", "noisy.lua:2: oops", "Loaded noisy"); strings.Contains(shown, "secret") {
		t.Errorf("Ada sees Bob's result in\n%s", shown)
	}
	b.mentions(b.enter("for i = 1, 5000 do print(i) end"), "(console) 4001\n")
}

func TestAGuestGetsNothingFromTheWorkbench(t *testing.T) {
	b := open(t, nil)
	if _, err := b.try(b.join("Eve", false), devtools.Run, devtools.Request{Line: "x = 1"}); err == nil || !strings.Contains(err.Error(), "only operators") {
		t.Errorf("a guest was answered %v", err)
	}
	b.shows("x", "nil")
}

func TestCompletionFindsNamesAndRunsNoModCode(t *testing.T) {
	b := open(t, map[string]string{"frost.lua": frost + `
		trap = setmetatable({ bait = 1 }, { __index = function() sprung = true end })
		cub = setmetatable({ age = 1 }, { __index = { bite = howl } })`})
	b.enter(":mod frost", `ember.spawn("wolf", 0, 0, 5).data.hunger = 2`)
	b.aim()
	for line, want := range map[string]string{
		"ho": "howl", "x = 1 ..ho": "howl", "print(ember.set_b": "set_block set_block_state set_block_timer", "pack.": "leader size", "pack.leader.n": "name",
		"pack[1].": "fur", "me:telep": "teleport", "it.data.": "hunger", "ember.players()[1]:telep": "teleport",
		"cub.": "age bite", "cub:": "bite", "pack.leader.name:up": "upper", `ember.spawn("wo`: "base:world frost:wolf",
		`f('it\'s', 'frost:`: "frost:wolf", `ember.on("dea`: "death", ":disab": ":disable", ":mod f": "frost", ":inspect wol": "frost:wolf",
		"trap.": "bait", "trap.gone.": "", "slip().": "", "f().pack.": "", "nothing.": "",
	} {
		found := b.ask(devtools.Complete, devtools.Request{Line: line}).Completion
		if !slices.Equal(found.Options, strings.Fields(want)) || !strings.HasSuffix(line, found.Word) {
			t.Errorf("%s gave %+v, want %s", line, found, want)
		}
	}
	b.shows("sprung", "nil")
}

func TestTheWorldPausesStepsAndSlows(t *testing.T) {
	b := open(t, nil)
	advances := func(want int64, do func()) {
		t.Helper()
		before := b.World.Tick
		if do(); b.World.Tick-before != want {
			t.Errorf("the world took %d steps, want %d", b.World.Tick-before, want)
		}
	}
	b.enter(":pause")
	advances(0, func() { b.Ticks(10) })
	advances(1, func() { b.enter(":step") })
	advances(5, func() { b.enter(":step 5"); b.Ticks(10) })
	advances(0, func() { b.Workbench.SetMenuOpen(true); b.Ticks(2); b.Workbench.SetMenuOpen(false); b.Ticks(10) })
	b.enter(":speed 0.25", ":resume")
	advances(10, func() { b.Ticks(40) })
	b.enter(":speed")
	advances(10, func() { b.Ticks(10) })
	advances(0, func() { b.Workbench.SetMenuOpen(true); b.Ticks(10) })
}

func TestAMistypedCommandSaysWhatToWrite(t *testing.T) {
	b := open(t, nil)
	for line, want := range map[string]string{
		":profil": `did you mean ":profile"`, ":": "try :help", ":disable": "write :disable MOD", ":pause now": "write :pause",
		":speed 101": "from 0.01 to 100", ":speed nan": "from 0.01 to 100",
		":rewind": "write :rewind SECONDS", ":rewind -1": "from 0 to", ":loop of": "nor off", ":loop off": "there is no loop", ":trail base:dumy": `"base:dummy"`,
		":step 1.5": "whole number", ":profile soon": "from 0.1 to 600",
		":inspect": "nothing is under", ":inspect base:stnoe": `"base:stone"`, ":inspect #99": "No such entity",
		":enable nothing": `there is no mod "nothing"`, ":disable base": "cannot be disabled",
	} {
		b.mentions(b.enter(line), want)
	}
}
