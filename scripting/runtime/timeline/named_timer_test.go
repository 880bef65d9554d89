package timeline_test

import (
	"fmt"
	"strings"
	"testing"

	scripts "emberbox/scripting/script"
)

const bell = `ember.on_timer("ring", function(note) print(ember.time(), note.text, note.by:id()) end)
ember.on_timer("rot", function(thing, note) print(ember.time(), thing:id(), note) end)
`

// withTimers opens a saved world, with the console in the mod m.
func withTimers(t *testing.T, source string) *stage {
	s := prepare(t, files{"m.lua": source}).in(t.TempDir())
	s.enter(":mod m")
	return s
}

func (s *stage) prints(ticks int, want string) {
	s.t.Helper()
	if got := strings.ReplaceAll(s.run(ticks).printed(), "\t", " "); got != want {
		s.t.Fatalf("it printed %q, want %q\nstderr: %s", got, want, &s.stderr)
	}
}

func TestANamedTimerKeepsItsTimeAndDataThroughAReloadAReopeningAndARewind(t *testing.T) {
	t.Parallel()
	for name, interrupt := range map[string]func(*stage){
		"reload":    func(s *stage) { s.save(files{"m.lua": bell + "-- edited"}) },
		"reopening": func(s *stage) { s.reopen().enter(":mod m") },
		"rewind": func(s *stage) {
			s.run(1).enter(`select(2, ember.timer("ring")).text = "spoiled" ember.state.crate:remove()`)
			s.run(90).printed()
			s.enter(":rewind " + fmt.Sprint(91.0/60))
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := withTimers(t, bell)
			s.is(`local crate = ember.spawn("base:crate", 0, 0, 0) ember.state.crate = crate
				ember.set_timer("ring", 1, { text = "dong", by = crate }) crate:set_timer("rot", 1.5, 7)`, "")
			interrupt(s.run(30))
			s.is(`ember.timer("ring"), ember.state.crate:timer("rot")`, "0.5 1 7")
			s.prints(120, "1 dong base:crate\n1.5 base:crate 7\n")
			s.is(`ember.timer("ring"), ember.state.crate:timer("rot")`, "nil nil")
			s.healthy()
		})
	}
}

func TestANamedTimerRepeatsIsReplacedIsCancelledAndEndsWithItsEntity(t *testing.T) {
	t.Parallel()
	const source = bell + `ember.on_timer("say", function(what) print(ember.time(), what) end)
		ember.on_timer("count", function(left) print(ember.time()) left.n = left.n - 1 if left.n > 0 then return 0.25 end end)
		ember.on_timer("reset", function() ember.set_timer("reset", 9) print("once") return 0 end)
		ember.on_timer("vanish", function(thing) print("gone") thing:remove() return 0 end)
		function crate() return ember.spawn("base:crate", 0, 0, 0) end`
	for line, want := range map[string]string{
		`ember.set_timer("count", 0.5, { n = 3 })`:                                                                "0.5\n0.75\n1\n",
		`ember.set_timer("say", 0.5, "old") ember.set_timer("say", 1, "new")`:                                     "1 new\n",
		`ember.set_timer("say", 0.5) ember.set_timer("say") ember.set_timer("unheard")`:                           "",
		`ember.set_timer("say", 1, "first") crate():set_timer("rot", 1, "second")`:                                "1 first\n1 base:crate second\n",
		`ember.set_timer("reset", 0)`:                                                                             "once\n",
		`crate():set_timer("vanish", 0)`:                                                                          "gone\n",
		`local a, b = crate(), crate() a:set_timer("rot", 1, 1) b:set_timer("rot", 1, 2) a:set_timer("rot", nil)`: "1 base:crate 2\n",
		`local a = crate() a:set_timer("rot", 1) a:remove() ember.after(0.1, crate)`:                              "",
	} {
		s := prepare(t, files{"m.lua": source}).open()
		s.enter(":mod m")
		s.is(line, "")
		s.prints(90, want)
		s.healthy()
	}
}

func TestANamedTimerWithoutAWorkingHandlerWaitsUntilItIsMended(t *testing.T) {
	t.Parallel()
	const good = `ember.on_timer("say", function(what) print(what) end)`
	for said, faulty := range map[string]string{
		`the timer "say" is due, but ember.on_timer gives it no handler`: "",
		"m.lua:1: oops": `ember.on_timer("say", function() error("oops") end)`,
		"it returned -1, and a timer runs again after 0 to": `ember.on_timer("say", function() return -1 end)`,
	} {
		s := withTimers(t, good)
		s.enter(`ember.set_timer("say", 0.1, "at last")`)
		s.save(files{"m.lua": faulty})
		s.prints(30, "")
		if strings.Count(s.stderr.String(), said) != 1 {
			t.Errorf("want %q once, got: %s", said, &s.stderr)
		}
		s.is(`ember.timer("say")`, `0 at last`)
		s.reopen().prints(5, "")
		s.save(files{"m.lua": good})
		s.prints(30, "at last\n")
	}
}

func TestANamedTimerOfAnUnloadedEntityRunsOnTime(t *testing.T) {
	t.Parallel()
	s := withTimers(t, bell)
	s.enter(`ember.spawn("base:crate", 2000, 0, 0):set_timer("rot", 5, "far")`)
	if s.run(200).reopen(); s.world.UnloadedCount() != 1 {
		t.Fatal("it was not unloaded")
	}
	s.prints(200, "5 base:crate far\n")
}

func TestAMistakeWithANamedTimerSaysWhatToDo(t *testing.T) {
	t.Parallel()
	s := withTimers(t, bell)
	for line, want := range map[string]string{
		`ember.set_timer("rign", 1)`:        `the timer "rign" has no handler; did you mean "ring"?`,
		`ember.set_timer("bedtime", 1)`:     `give it one at the top level, with ember.on_timer("bedtime", function() ... end)`,
		`ember.set_timer("ring", 1, print)`: "data must be plain data, not a function; the handler goes in ember.on_timer",
		`ember.set_timer("ring", -1)`:       "seconds must be",
		`ember.set_timer("ring", 0 / 0)`:    "seconds must be",
		`ember.on_timer("late", print)`:     "top level",
	} {
		if got := s.enter(line); !strings.Contains(got, want) {
			t.Errorf("%s gave %q, want %q", line, got, want)
		}
	}
	s.enter(`ember.set_timer("ring", 1, { later = print })`)
	for want, source := range map[string]string{
		`the data of the timer "ring".later holds a function`:                  bell + "-- edited",
		`m.lua:3: the timer "ring" has a handler already, at `:                 bell + `ember.on_timer("ring", print)`,
		fmt.Sprintf("at most %d handlers of timers", scripts.MaxTimerHandlers): `for i = 0, 1e4 do ember.on_timer("t" .. i, print) end`,
	} {
		if s.save(files{"m.lua": source}); !strings.Contains(s.stderr.String(), want) {
			t.Errorf("want %q, got: %s", want, &s.stderr)
		}
	}
}

func TestAModMaySetOnlySoManyNamedTimers(t *testing.T) {
	t.Parallel()
	s := prepare(t, files{"m.lua": `for i = 1, 1000 do ember.on_timer("t" .. i, print) end
		function wind() last = ember.spawn("base:crate", 0, 0, 0) for i = 1, 1000 do last:set_timer("t" .. i, 9) end end`}).open()
	s.enter(":mod m")
	for range scripts.MaxNamedTimers / 1000 {
		s.is("wind()", "")
	}
	s.is(`last:set_timer("t1", 5)`, "")
	if got := s.enter(`ember.set_timer("t1", 5)`); !strings.Contains(got, fmt.Sprintf("at most %d named timers", scripts.MaxNamedTimers)) {
		t.Errorf("one too many gave %q", got)
	}
	s.is(`last:set_timer("t1") ember.set_timer("t1", 5)`, "")
}
