package timeline_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	lua "github.com/yuin/gopher-lua"

	"emberbox/engine/core/devtools"
	"emberbox/engine/core/geom"
	"emberbox/engine/net/protocol"
	"emberbox/scripting/runtime/game"
	"emberbox/scripting/runtime/host"
	"emberbox/scripting/runtime/timeline"
	scripts "emberbox/scripting/script"
	"emberbox/scripting/vm"
)

func TestAfterARewindEverythingHappensAgainAsItDid(t *testing.T) {
	t.Parallel()
	s := prepare(t, script(t, "turmoil.lua"), script(t, "locals.lua"), script(t, "gear.lua"))
	s.config.SaveTicks = 50
	s.in(t.TempDir())
	story := []string{s.printed()}
	for range 700 {
		story = append(story, s.run(1).printed())
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 6 {
		to := 1 + random.Int64N(600)
		s.run(int(700 - s.world.Tick)).printed()
		must(t, s.Timeline.Rewind(to))
		if printed := s.printed(); printed != "" || s.world.Tick != to {
			t.Fatalf("it went to tick %d for %d, and printed %q on the way", s.world.Tick, to, printed)
		}
		sameStory(t, s.run(100).printed(), strings.Join(story[to+1:to+101], ""))
	}
}

func TestTheSaveFollowsARewind(t *testing.T) {
	t.Parallel()
	straight, s := prepare(t, script(t, "turmoil.lua")).open(), prepare(t, script(t, "turmoil.lua"))
	s.config.SaveTicks = 20
	s.in(t.TempDir()).visit(400).reopen().run(50)
	s.save(files{"late.lua": `ember.block("slate", {}) ember.state.here = true`})
	s.enter(`ember.fill(500, 5, 500, 510, 6, 510, "late:slate") for _, e in ipairs(ember.entities()) do e:remove() end`)
	s.visit(700)
	s.enter(":disable late")
	must(t, s.Timeline.Rewind(440))
	must(t, s.Close())
	store, err := game.OpenStore(s.config.WorldDir, 0, true)
	must(t, err)
	if _, kept := store.Mods["late"]; kept {
		t.Error("the data of a mod that never ran was kept")
	}
	must(t, store.Close())
	must(t, os.Remove(filepath.Join(s.config.Sources.ModsDir, "late.lua")))
	s.in(s.config.WorldDir).printed()
	straight.visit(400).run(40).printed()
	sameStory(t, s.run(100).ending(), straight.run(100).ending())
}

const counter = `ember.on("tick", function() ember.state.n = (ember.state.n or 0) + 1 end)`

func TestARewindUndoesABadEditAndKeepsTheNewestCode(t *testing.T) {
	s := prepare(t, files{"m.lua": counter}).open().run(300)
	s.save(files{"m.lua": `ember.state = {} ember.on("tick", function() ember.fill(0, -3, 0, 3, -1, 3, "air") error("oops") end)`})
	s.run(60).save(files{"m.lua": counter + ` function version() return 3 end`})
	s.run(60).is(":rewind 3", "Rewound 3 s, to tick 240.")
	s.enter(":mod m")
	s.run(10).is("ember.state.n, version(), ember.get_block(0, -1, 0)", "250 3 base:soil")
	s.is(":rewind 1000", "Rewound 4.15 s, to tick 1; history goes back no further.")
}

func TestALookAtThePastLosesNothingUntilTheGamePlaysOn(t *testing.T) {
	s := prepare(t, files{"m.lua": counter}).open().run(200)
	s.enter(":mod m")
	s.enter("early = 1")
	s.run(100).enter("late = 2")
	for _, tick := range []int64{100, 250, 10, 299} {
		must(t, s.Timeline.GoTo(tick))
	}
	s.save(files{"m.lua": counter + " edited = 3"})
	s.run(1).is("ember.state.n, early, late, edited", "300 1 2 3")
	must(t, s.Timeline.GoTo(250))
	s.is("ember.state.n, early, late, edited", "250 1 nil 3")
	if now := s.Timeline.Describe(timeline.Choice{}); now.Mode != devtools.Live || now.Newest != 250 {
		t.Errorf("%+v", now)
	}
}

func TestHistoryCoversItsWindowAndLittleMore(t *testing.T) {
	s := prepare(t, files{"m.lua": counter})
	s.config.Settings.History.Seconds = 20
	s.open()
	for range 8 {
		s.run(777)
		now := s.Timeline.Describe(timeline.Choice{})
		if kept := now.Now - now.Oldest; kept < min(1200, now.Now-1) || kept > 1900 {
			t.Fatalf("at tick %d it goes back to %d", now.Now, now.Oldest)
		}
	}
}

func TestALargeStateThinsTheKeyframesAndStaysWithinTheMemory(t *testing.T) {
	t.Parallel()
	const large = `for i = 1, 20000 do ember.state[i] = { x = i, y = i } end ` + counter
	s := prepare(t, files{"m.lua": large})
	s.config.Settings.History.MemoryMB = 24
	s.open()
	for range 50 {
		if s.run(80); s.Timeline.Held() > 24<<20 {
			t.Fatalf("it holds %d bytes", s.Timeline.Held())
		}
	}
	s.is(":rewind 60", "Rewound 60 s, to tick 400.")
	s.config.Settings.History.MemoryMB = 2
	s.open().run(120).is(":rewind 1", "the game is too large to rewind within the setting history.memory_mb")
	if strings.Count(s.stderr.String(), "the game cannot be rewound for now") != 1 {
		t.Errorf("it said: %s", &s.stderr)
	}
}

func TestAServerCanTurnHistoryOff(t *testing.T) {
	s := prepare(t)
	s.config.Settings.History.Seconds = 0
	s.in(t.TempDir()).run(120)
	for _, line := range []string{":rewind 1", ":loop 1", ":replay"} {
		if answer := s.enter(line); !strings.Contains(answer, "keeps no history") || s.Timeline.Held() > 0 {
			t.Errorf("%s: %s", line, answer)
		}
	}
}

func TestEveryoneFollowsARewindWhetherOrNotTheyWereThere(t *testing.T) {
	s := prepare(t).open()
	early, leaver := s.guest("Ada"), s.guest("Bea")
	s.run(100)
	to := s.world.Tick
	early.Controls.Move = geom.V(1, 0, 0)
	s.enter(`ember.spawn("base:dummy", 2, 0, 2) ember.set_block(1, 3, 1, "base:stone")`)
	s.run(30).leave(leaver)
	late := s.guest("Cy")
	s.run(30)
	early.Controls.Move = geom.Vec3{}
	must(t, s.Timeline.Rewind(to))
	s.run(60).is("#ember.entities(), ember.players()[1]:name(), ember.players()[2]:name()", "2 Ada Cy")
	for _, p := range s.players {
		if len(p.Actors()) != 2 || p.Terrain.Own().Block(geom.C(1, 3, 1)) != 0 || p.Self().Position.Len() > 1.5 {
			t.Errorf("%s sees %+v", p.Self().Label, p.Actors())
		}
	}
	late.Controls.Move = geom.V(0, 0, 1)
	if s.run(60); s.world.Player("Cy").Position.Z < 2 || late.Self().Position.Dist(s.world.Player("Cy").Position) > 1 {
		t.Errorf("the late guest is at %v, and sees %v", s.world.Player("Cy").Position, late.Self().Position)
	}
	s.healthy()
}

func TestAGuestWhoComesDuringThePastWaitsAndThenJoins(t *testing.T) {
	s := prepare(t, files{"m.lua": `ember.on("join", function(p) print("in", p:name()) end) ember.on("chat", function() print("chat") end)`}).open().run(100)
	must(t, s.Timeline.GoTo(50))
	s.Server.SetPaused(true)
	guest := s.guest("Ada")
	guest.Send(protocol.Request{Chat: "hello"})
	if s.run(4); s.printed() != "" || !guest.Ready() || !strings.Contains(strings.Join(guest.Chat(), ""), "not sent") {
		t.Fatal("the past was changed, or the guest was left in the dark")
	}
	s.enter(":resume")
	if s.run(4); s.printed() != "in\tAda\n" || guest.Self().Label != "Ada" {
		t.Fatalf("the guest is %+v", guest.Self())
	}
}

func TestAKeyThatWasDownInThePastIsReleasedUnlessItIsDownNow(t *testing.T) {
	s := prepare(t, files{"m.lua": `for name, key in pairs({ dropped = "h", kept = "j" }) do
		ember.input(name, { key = key, on_release = function() print(name) end })
	end`}).open()
	guest := s.guest("Ada")
	guest.Send(protocol.Request{Press: &protocol.Press{Input: "m:dropped", Down: true}})
	guest.Send(protocol.Request{Press: &protocol.Press{Input: "m:kept", Down: true}})
	bothDown := s.run(20).world.Tick
	guest.Send(protocol.Request{Press: &protocol.Press{Input: "m:dropped"}})
	s.run(20).printed()
	for range 2 {
		must(t, s.Timeline.Rewind(bothDown))
		if got := s.run(20).printed(); got != "dropped\n" {
			t.Fatalf("released %q", got)
		}
		bothDown -= 5
	}
}

// slow gives mods a function that takes real time while it is told to.
func slow(s *stage, delay *time.Duration) *stage {
	s.config.Settings.Limits.CallSeconds = 0.01
	s.config.Adjust = func(c *host.Config) {
		c.Extend = func(running *scripts.Script) error {
			L := running.VM.State()
			vm.SetField(L.G.Global, "dawdle", L.NewFunction(func(*lua.LState) int {
				time.Sleep(*delay)
				return 0
			}))
			return nil
		}
	}
	return s
}

const dawdler = `ember.state.n = 0
ember.after(1, function() for i = 1, 300 do ember.state.n = i dawdle() for _ = 1, 3000 do end end end)`

func TestACallThatTheClockStoppedIsStoppedAtTheSamePlaceAgain(t *testing.T) {
	delay := 30 * time.Millisecond
	s := slow(prepare(t, files{"m.lua": dawdler}), &delay).open().run(100)
	s.enter(":mod m")
	reached := s.enter("ember.state.n")
	delay = 0
	must(t, s.Timeline.GoTo(30))
	must(t, s.Timeline.Rewind(90))
	if s.is("ember.state.n", reached); reached == "300" || reached == "0" || strings.Count(s.stderr.String(), "ran too long") != 1 {
		t.Fatalf("it reached %s, and said: %s", reached, &s.stderr)
	}
}

func TestOneLongGapAsOfASuspendedProcessStopsNoCall(t *testing.T) {
	delay := time.Second
	s := slow(prepare(t, files{"m.lua": `ember.after(0, function() for _ = 1, 9000 do end dawdle() for _ = 1, 9000 do end print("done") end)`}), &delay)
	s.config.Settings.Limits.CallSeconds = 0.04
	if s.open().run(2).healthy(); s.printed() != "done\n" {
		t.Fatal("the call did not end")
	}
}

func TestTheTimelineMarksHitsDeathsErrorsAndReloads(t *testing.T) {
	s := prepare(t, files{"m.lua": `ember.after(0.5, function() e = ember.spawn("base:dummy", 0, 0, 0) e:damage(1) end)
		ember.after(1, function() e:kill() end) ember.after(1.5, function() error("oops") end)`}).open().run(120)
	failedAt := s.Host.Problems()[0].Tick
	s.save(files{"m.lua": counter})
	var got []string
	for _, mark := range s.Timeline.Describe(timeline.Choice{}).Marks {
		got = append(got, fmt.Sprint(mark.Kind, " ", mark.Tick))
	}
	if fmt.Sprint(got) != "[hit 30 death 60 error 89 reload 120]" || failedAt != 90 {
		t.Errorf("%v, and the error's own tick is %d", got, failedAt)
	}
}
