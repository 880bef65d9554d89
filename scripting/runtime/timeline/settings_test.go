package timeline_test

import (
	"strings"
	"testing"

	"emberbox/engine/core/settings"
	"emberbox/scripting/mod"
	"emberbox/scripting/runtime/game"
	"emberbox/scripting/runtime/replay"
	"emberbox/scripting/runtime/timeline"
)

var paced = files{"m.lua": `local pace = ember.setting("pace", { default = 1 })
assert(pace < 1000, "too fast")
ember.on("tick", function()
  ember.state.gone = (ember.state.gone or 0) + pace
  print(ember.state.gone, math.random(100))
end)`}

func (s *stage) hasGone(want string) {
	s.t.Helper()
	if got, err := s.Host.Eval("m", "ember.state.gone"); got != want {
		s.t.Fatalf("gone is %s, want %s (%v)", got, want, err)
	}
}

func TestThePastKeepsItsSettingsAndPlayingOnTakesTheNewest(t *testing.T) {
	t.Parallel()
	s := prepare(t, paced).open().run(20)
	s.is(":set m.pace 10", "m.pace = 10 (default 1)")
	s.run(5).enter(":set m.pace 1000")
	s.run(5).hasGone("120")

	must(t, s.Timeline.GoTo(15))
	s.hasGone("15")
	s.is(":set m.pace 2", "the past is being shown; play on, and then change it")
	must(t, s.Timeline.GoTo(28))
	s.hasGone("100")
	must(t, s.Timeline.Rewind(15))
	s.run(2).hasGone("35")

	must(t, s.Timeline.Loop(10, 17))
	s.run(3).enter(":set m.pace 100")
	s.run(2).hasGone("210")
	s.enter(":set m.pace 1000")
	s.run(3).hasGone("310")
}

func TestAReplayAndTheRewindCheckFollowChangesOfSettings(t *testing.T) {
	t.Parallel()
	s := prepare(t, paced)
	s.config.Settings.Mods, s.config.CheckRewind = mod.Settings{"m": {"pace": {Data: 2.0}}}, true
	finish := s.record()
	s.open()
	for _, line := range []string{":set m.pace 10", ":set m.pace 1000", ":unset m.pace"} {
		s.run(40).enter(line)
	}
	s.run(40).hasGone("920")
	file, story := finish(), s.printed()
	must(t, s.Timeline.Failure())

	// The viewer's file has another value, as it would after a change in the menu.
	for _, ownCode := range []bool{false, true} {
		viewer := prepare(t, paced)
		viewer.config.Settings.Mods = map[string]map[string]settings.Value{"m": {"pace": {Data: 7.0, File: "settings.toml"}}}
		var other *game.OtherCode
		if ownCode {
			other = &game.OtherCode{Set: mod.NewScanner(viewer.config.Sources).Scan()}
		}
		r, err := replay.Parse("bug.replay", file)
		must(t, err)
		must(t, viewer.config.Replaying(r, other, timeline.Report))
		must(t, viewer.open().toTheEnd().Timeline.Failure())
		sameStory(t, viewer.printed(), story)
		if answer := viewer.enter(":set m.pace 3"); !strings.Contains(answer, "cannot be changed") {
			t.Errorf("the replay answered %q", answer)
		}
	}
}
