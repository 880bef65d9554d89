package game_test

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"testing"
)

const growingLog = `local log = ember.state.log or {}
	ember.state.log = log
	ember.on("tick", function() for i = 1, 200 do log[#log + 1] = { t = i, who = "x" } end end)`

func (b *table) number(modID, expression string) float64 {
	b.t.Helper()
	text, err := b.Host.Eval(modID, expression)
	must(b.t, err)
	number, err := strconv.ParseFloat(text, 64)
	must(b.t, err)
	return number
}

func TestStateThatIsCarriedOverCountsTowardTheMemoryLimit(t *testing.T) {
	b := prepare(t, files{"m.lua": growingLog})
	b.config.Settings.Limits.MemoryMB = 4
	b.in(t.TempDir()).run(150).complains("not enough memory")
	first, records := b.number("m", "#ember.state.log"), 0.0
	for i := range 8 {
		if i%2 == 0 {
			b.reopen()
		} else {
			b.save(files{"m.lua": growingLog + strings.Repeat(" ", i)})
		}
		before := records
		records = b.run(60).number("m", "#ember.state.log")
		if records < before || records > 1.4*first {
			t.Fatalf("load %d has %v records, after %v at first and %v before", i, records, first, before)
		}
	}
}

func TestAModWhoseStateIsOverItsLimitLoadsSoThatItCanBeTrimmed(t *testing.T) {
	b := prepare(t, files{"m.lua": growingLog}).in(t.TempDir()).run(100)
	b.config.Settings.Limits.MemoryMB = 1
	b.write(files{"m.lua": `ember.on("tick", function() local _ = { {}, {}, tostring(ember.time()) } end)`})
	b.reopen().run(600).complains("over its memory limit; they are kept")
	if b.Host.Failed() {
		t.Fatalf("a handler that only makes garbage was stopped: %v", b.Host.Problems())
	}
	b.save(files{"m.lua": `for i = 1, 500 do table.insert(ember.state.log, {}) end`})
	b.complains("its top level adds to them")
	b.is("m", "#ember.state.log", "20000")
	b.save(files{"m.lua": `local old = ember.state.log
		ember.state.log = {}
		for i = 1, 100 do ember.state.log[i] = old[i] end
		old = nil
		` + growingLog})
	b.run(2).is("m", "#ember.state.log", "500")
	b.healthy()
}

func TestAllModsTogetherHaveALimitThatSparesThoseWhoHoldLittle(t *testing.T) {
	mods := files{"modest.lua": `ticks = 0 ember.on("tick", function() ticks = ticks + 1 last = { ("x"):rep(2000 + ticks) } end)`}
	for i := range 6 {
		mods[fmt.Sprint("hog", i, ".lua")] = growingLog
	}
	b := prepare(t, mods)
	b.config.Settings.Limits.MemoryMB, b.config.Settings.Limits.TotalMemoryMB = 8, 16
	for range 3 {
		b.in(cmp.Or(b.worldDir(), t.TempDir())).run(100)
		var total int64
		for _, held := range b.Host.MemoryHeld() {
			total += held
		}
		if total < 14<<20 || total > 21<<20 || !strings.Contains(b.stderr.String(), "all mods together hold more than their limit of 16 MB") {
			t.Fatalf("they hold %d MB: %s", total>>20, &b.stderr)
		}
		b.is("modest", "ticks", "100")
		must(t, b.Close())
	}
}

func (b *table) worldDir() string {
	if b.config.Store == nil {
		return ""
	}
	return b.config.Store.Dir
}

func TestAMetatableInKeptDataIsWarnedOfButPassesBetweenMods(t *testing.T) {
	b := play(t, files{"m.lua": `ember.state.accounts = { ada = setmetatable({}, {}) }
		ember.on("start", function() ember.emit("news", setmetatable({}, {})) end)`})
	b.healthy()
	b.save(files{"m.lua": `ember.on("reload", function() setmetatable(ember.spawn("base:dummy", 0, 0, 0).data, {}) end)`})
	b.complains("ember.state.accounts.ada has a metatable")
	b.save(files{"m.lua": "--"})
	b.complains("a base:dummy's data has a metatable")
}

func TestWhatIsPiledOnEntitiesIsBoundedAndLeavesRoomForTheUsual(t *testing.T) {
	for name, pile := range map[string]string{
		"statuses": `for _, id in ipairs(ids) do e:add_status(id) end`,
		"factions": `e:set_faction("side", factions)`,
		"names":    `e:set_name(factions[1])`,
	} {
		t.Run(name, func(t *testing.T) {
			b := prepare(t, files{"m.lua": `ids, factions = {}, {}
				for i = 1, 500 do ids[i] = ember.status("s" .. i, { duration = 1000 }) end
				for i = 1, 64 do factions[i] = ("x"):rep(4000) .. i end
				function pile(x) local e = ember.spawn("base:dummy", x, 0, 0) ` + pile + ` end
				function fill() for i = 1, 8000 do if not pcall(pile, 5000) then return i end end end`}).in(t.TempDir())
			for b.number("m", "fill() or 0") == 0 {
				b.run(1)
			}
			for range 2 {
				if _, err := b.Host.Eval("m", "for i = 1, 2 do pile(0) end"); err == nil || !strings.Contains(err.Error(), "may carry 16 MB") {
					t.Fatalf("got %v", err)
				}
				b.is("m", `local e = ember.spawn("base:dummy", 0, 0, 0) e:set_name("Pip") e:add_status(ids[1]) e:set_faction("red", "blue")`, "")
				b.reopen()
			}
			b.is("m", `for _, e in ipairs(ember.entities()) do e:remove() end`, "")
			b.run(1).is("m", "pile(0)", "")
		})
	}
}

func TestACallIsChargedForWhatTheWorldDoesForIt(t *testing.T) {
	for setup, call := range map[string]string{
		`for i = 1, 3000 do ember.spawn("base:dummy", 0, 0, 0) end`:           `ember.raycast(0, 1, -2, 0, 0, 1, 4)`,
		`for i = 1, 3000 do ember.spawn("base:dummy", 0, 10 + i / 4, 0) end `: `for i = 1, 5 do ember.nearby(0, 0, 0, 1) end`,
		`for i = 1, 1000 do e:add_status("s" .. i) end`:                       `for i = 1, 3 do e:remove_status("s" .. i) e:add_status("s" .. i) end`,
		`for i = 1, 3000 do ember.on("m:never", print) end`:                   `ember.on("m:x", print):cancel() ember.emit("x")`,
		``: `ember.definition("big", "model")`,
		`for i = 1, 5 do ember.get_block(32 * i, 0, 0) end`: `for i = 1, 5 do ember.set_block(32 * i, 0, 0, "base:stone") end`,
	} {
		b := play(t, files{"m.lua": `for i = 1, 1000 do ember.status("s" .. i, {}) end
			local shapes = {} for i = 1, 100 do shapes[i] = { box = { 0, 0, 0, 1, 1, 1 }, fill = "#fff" } end
			ember.model("big", { shapes = shapes })`})
		b.is("m", `e = ember.spawn("base:dummy", 50, 0, 0) `+setup, "")
		b.is("m", "do "+call+" end", "")
		if spent := b.Host.Script("m").VM.Spent(); spent < 3000 {
			t.Errorf("%s cost %d instructions", call, spent)
		}
	}
}

func TestTenTimesThePileIsAboutTenTimesTheWork(t *testing.T) {
	work := func(count int) int64 {
		b := play(t, files{"m.lua": fmt.Sprintf(`ember.creature("ewe", { brain = "wanderer" })
			ember.on("start", function() for i = 1, %d do ember.spawn("ewe", 0, 0, 0) end end)`, count)})
		before := b.Host.World.Work
		return b.run(15).Host.World.Work - before
	}
	if small, large := work(200), work(2000); large > 12*small+2000 {
		t.Errorf("searches cost %d, and then %d", small, large)
	}
}
