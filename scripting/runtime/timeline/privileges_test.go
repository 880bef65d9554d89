package timeline_test

import (
	"strings"
	"testing"

	"emberbox/scripting/runtime/timeline"
)

func TestAReplayAndTheRewindCheckFollowPrivilegesAndNames(t *testing.T) {
	t.Parallel()
	s := prepare(t, files{"m.lua": `ember.privilege("fly", {})
ember.on("join", function(player) print("join", player, player:has_privilege("fly")) end)
ember.every(0.2, function()
  for _, player in ipairs(ember.players()) do print(player:name(), player:has_privilege("fly")) end
end)`})
	s.config.CheckRewind = true
	finish := s.record()
	ada := s.open().guest("Ada")
	s.run(30).enter(":grant Ada fly")
	s.run(30).leave(ada)
	ada = s.guest("Ada")
	s.run(30).enter(":revoke Ada fly")
	s.run(30).leave(ada)
	s.enter(":release Ada")
	s.guest("ADA")
	s.run(30).healthy()
	file, story := finish(), s.printed()
	if !strings.Contains(story, "Ada\ttrue\n") || !strings.HasSuffix(story, "ADA\tfalse\n") {
		t.Fatalf("the story is:\n%s", story)
	}
	viewer := prepare(t)
	must(t, viewer.load(file, timeline.Report))
	must(t, viewer.open().toTheEnd().Timeline.Failure())
	sameStory(t, viewer.printed(), story)
}
