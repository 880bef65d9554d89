package timeline_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"emberbox/engine/net/protocol"
	"emberbox/scripting/mod"
	"emberbox/scripting/runtime/game"
	"emberbox/scripting/runtime/replay"
	"emberbox/scripting/runtime/timeline"
	"emberbox/tests/filetest"
)

// record must come before the game opens. It gives a function that closes the game and gives the replay.
func (s *stage) record() func() []byte {
	var file bytes.Buffer
	s.config.Record = &file
	return func() []byte {
		s.t.Helper()
		must(s.t, s.Close())
		return file.Bytes()
	}
}

func (s *stage) load(file []byte, onDifference timeline.OnDifference) error {
	r, err := replay.Parse("bug.replay", file)
	if err != nil {
		return err
	}
	return s.config.Replaying(r, nil, onDifference)
}

func (s *stage) view(file []byte) *stage {
	s.t.Helper()
	must(s.t, s.load(file, timeline.Report))
	return s.open()
}

func (s *stage) toTheEnd() *stage {
	for !s.Timeline.Ended() {
		s.run(1)
	}
	return s
}

func (s *stage) seek(tick int64) *stage {
	must(s.t, s.Timeline.GoTo(tick))
	s.Server.SetPaused(true)
	for s.world.Tick < tick && !s.Timeline.Ended() {
		s.run(1)
	}
	s.Server.SetPaused(false)
	return s
}

// romp has the connected players do as they please.
func (s *stage) romp(ticks int) *stage {
	for range ticks {
		for i, p := range s.players {
			p.Controls = whim(uint64(i), s.world.Tick)
		}
		s.run(1)
	}
	return s
}

func TestARecordedGameWithPlayersReloadsLinesAndARewindPlaysBackTheSame(t *testing.T) {
	t.Parallel()
	const greeter = `ember.on("chat", function(p, text) print(p:name(), text, %d) end)`
	s := prepare(t, script(t, "turmoil.lua"), files{"m.lua": fmt.Sprintf(greeter, 1)})
	finish := s.record()
	s.open().owner("Ada")
	guest := s.guest("Bea")
	guest.Send(protocol.Request{Chat: "first"})
	s.romp(70).enter(`print("typed", ember.spawn("base:dummy", 1, 0, 1))`)
	kept := s.romp(10).world.Tick
	story := s.printed()

	s.save(files{"m.lua": fmt.Sprintf(greeter, 2)})
	s.enter(`print("undone") ember.fill(-5, -2, -5, 5, -1, 5, "air")`)
	s.romp(70).printed()
	must(t, s.Timeline.Rewind(kept))
	guest.Send(protocol.Request{Chat: "second"})
	s.romp(20).leave(guest)
	s.enter(":disable m")
	s.romp(20).healthy()
	file := finish()
	story += s.printed()

	viewer := prepare(t).view(file).toTheEnd()
	viewer.healthy()
	sameStory(t, viewer.printed(), story)
	if !strings.Contains(story, "first\t1") || !strings.Contains(story, "second\t2") || !strings.Contains(story, "typed") {
		t.Error("the chat or the console's line never happened")
	}
}

func TestTheHistoryOfAReopenedWorldIsSavedAsAReplayThatPlaysBackTheSame(t *testing.T) {
	t.Parallel()
	s := prepare(t, script(t, "turmoil.lua"))
	s.config.SaveTicks = 20
	s.in(t.TempDir()).visit(90).printed()
	s.reopen().visit(160).enter(`print("typed")`)
	s.visit(200).is(":replay", "")
	story := s.printed()
	must(t, s.Close())
	saved, err := filepath.Glob(filepath.Join(s.config.WorldDir, game.ReplaysDir, "*"+replay.Extension))
	if err != nil || len(saved) != 1 {
		t.Fatalf("the replays are %v (%v)", saved, err)
	}
	file, err := os.ReadFile(saved[0])
	must(t, err)
	viewer := prepare(t).view(file).toTheEnd()
	viewer.healthy()
	sameStory(t, viewer.printed(), story)
}

func TestSeekingBackAndForthInAReplayShowsTheSameGame(t *testing.T) {
	t.Parallel()
	s := prepare(t, script(t, "turmoil.lua"), script(t, "locals.lua"))
	finish := s.record()
	s.open().visit(80).save(files{"m.lua": counter})
	s.visit(150)
	file := finish()
	straight, viewer := prepare(t).view(file), prepare(t).view(file)
	var story []string
	for range 150 {
		story = append(story, straight.run(1).printed())
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 5 {
		to := 40 + random.Int64N(100)
		viewer.seek(to).enter(`for _, e in ipairs(ember.entities()) do e:remove() end`) // which a replay undoes
		viewer.seek(to).printed()
		sameStory(t, viewer.run(10).printed(), strings.Join(story[to:to+10], ""))
	}
	viewer.toTheEnd().healthy()
}

func TestACallThatWasStoppedIsStoppedAtTheSamePlaceInAReplay(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		reason, body string
		delay        time.Duration
	}{
		{"1000000 instructions", `while true do state.n = state.n + 1 end`, 0},
		{"memory", `local all = {} for i = 1, 1e4 do state.n = i all[i] = ("x"):rep(50000) .. i end`, 0},
		{"ms in one call", `for i = 1, 300 do state.n = i dawdle() for _ = 1, 3000 do end end`, 3 * time.Millisecond},
	} {
		s := slow(prepare(t, files{"m.lua": `local state = ember.state state.n = 0
			ember.after(0.1, function() ` + c.body + ` end) ember.after(0.2, function() print(state.n) end)`}), &c.delay)
		viewer := slow(prepare(t), new(time.Duration))
		viewer.config.Settings.Limits.CallSeconds = 600
		if c.delay == 0 {
			s.config.Settings.Limits.CallSeconds = 600
		}
		s.config.Settings.Limits.Instructions, s.config.Settings.Limits.MemoryMB = 1_000_000, 2
		finish := s.record()
		s.open().run(20)
		viewer.view(finish()).toTheEnd()
		if got, want := viewer.printed(), s.printed(); got != want || viewer.Timeline.Failure() != nil || !viewer.Host.Failed() ||
			!strings.Contains(s.stderr.String(), c.reason) {
			t.Errorf("%s: it reached %q and then %q\nrecorded: %s\nreplayed: %s", c.reason, want, got, &s.stderr, &viewer.stderr)
		}
	}
}

func TestTheViewersLowerLimitsWinOverTheRecordedOnes(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		body, want   string
		instructions int64
		memoryMB     int
	}{
		{`for _ = 1, 1e5 do end`, "more than 20000 instructions", 20_000, 64},
		{`big = ("x"):rep(3e6)`, "memory", 10_000_000, 1},
	} {
		s, viewer := prepare(t, files{"m.lua": `ember.after(0, function() ` + c.body + ` end)`}), prepare(t)
		finish := s.record()
		s.open().run(5).healthy()
		viewer.config.Settings.Limits.Instructions, viewer.config.Settings.Limits.MemoryMB = c.instructions, c.memoryMB
		if viewer.view(finish()).toTheEnd(); !strings.Contains(viewer.stderr.String(), c.want) {
			t.Errorf("want %q, got: %s", c.want, &viewer.stderr)
		}
	}
}

func TestAReplayWritesNothingToDisk(t *testing.T) {
	home := filetest.Enter(t)
	s := prepare(t, files{"m.lua": counter})
	s.in(filepath.Join(home, "world")).run(5)
	finish := s.record()
	s.reopen().visit(30)
	file := finish()
	onDisk := func() map[string]string {
		contents := map[string]string{}
		must(t, filepath.WalkDir(home, func(path string, _ fs.DirEntry, err error) error {
			data, _ := os.ReadFile(path) // a folder has none
			contents[path] = string(data)
			return err
		}))
		return contents
	}
	before, viewer := onDisk(), prepare(t)
	viewer.config.WorldDir, viewer.config.SaveTicks, viewer.config.Sources.ModsDir = s.config.WorldDir, 1, filepath.Join(home, "mods")
	viewer.view(file).toTheEnd().Save()
	viewer.is(":replay", "cannot save a replay: this is a replay already")
	if must(t, viewer.Close()); !maps.Equal(onDisk(), before) {
		t.Error("a file was made or changed")
	}
}

func TestTheFirstDifferenceIsNamedAndSoIsAnotherVersionOrProcessor(t *testing.T) {
	t.Parallel()
	s := prepare(t, files{"m.lua": counter})
	finish := s.record()
	s.open().run(30)
	file := finish()
	const difference = "bug.replay: the game differs from the recording at tick 12, in: data of m"
	for _, c := range []struct{ engine, processor, more string }{
		{"1.0", runtime.GOARCH, ""},
		{"0.9", runtime.GOARCH, "; it was recorded by Emberbox 0.9 on " + runtime.GOARCH + ", and this is 1.0 on " + runtime.GOARCH},
		{"1.0", "vax", "; it was recorded by Emberbox 1.0 on vax, and this is 1.0 on " + runtime.GOARCH},
	} {
		viewer := prepare(t, files{"m.lua": counter + ` ember.after(0.2, function() ember.state.n = 0 end)`})
		r, err := replay.Parse("bug.replay", file)
		must(t, err)
		r.Engine, r.Processor = c.engine, c.processor
		must(t, viewer.config.Replaying(r, &game.OtherCode{Set: mod.NewScanner(viewer.config.Sources).Scan()}, timeline.Report))
		if viewer.open().toTheEnd(); viewer.stderr.String() != difference+c.more+"\n" || viewer.world.Tick != 30 {
			t.Errorf("at tick %d it has said: %s", viewer.world.Tick, &viewer.stderr)
		}
	}
}
