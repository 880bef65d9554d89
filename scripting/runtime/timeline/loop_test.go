package timeline_test

import (
	"fmt"
	"strings"
	"testing"

	"emberbox/engine/core/devtools"
	"emberbox/engine/core/geom"
	"emberbox/engine/net/protocol"
	"emberbox/scripting/runtime/timeline"
)

// trap hurts whoever walks past x = 3, by an amount.
func trap(damage int) files {
	return files{"m.lua": fmt.Sprintf(`ember.on("tick", function()
		for _, player in ipairs(ember.players()) do
			if player:position() > 3 and not player.data.hurt then player.data.hurt = true player:damage(%d) end
			print(ember.time(), math.random(1000), player:health(), player:position())
		end
	end)
	ember.on("chat", function(_, text) print(text) end)`, damage)}
}

func TestALoopRepeatsItsInputAndEachSaveBeginsItAgainUnderTheNewCode(t *testing.T) {
	s := prepare(t, trap(500)).open()
	p := s.owner("Ada")
	s.run(94).printed()
	p.Controls.Move = geom.V(1, 0, 0)
	p.Send(protocol.Request{Chat: "here goes"})
	first := s.run(120).printed()
	s.is(":loop 2", "Looping from tick 100 to 220.")
	p.Controls.Move = geom.V(0, 0, 1)
	sameStory(t, s.run(240).printed(), first+first)
	s.is("ember.players()[1]:health()", "0")

	s.run(50).save(trap(5))
	if s.printed(); s.world.Tick != 100 {
		t.Fatalf("the save left it at tick %d", s.world.Tick)
	}
	edited := s.run(120).printed()
	s.is("ember.players()[1]:health()", "95")
	sameStory(t, edited[:1000], first[:1000])
	sameStory(t, s.run(120).printed(), edited)

	s.run(30).is(":loop off", "The loop has ended, at tick 130.")
	if s.run(200); s.world.Tick != 330 || s.world.Player("Ada").Position.Z < 5 {
		t.Fatalf("at tick %d the player is at %v", s.world.Tick, s.world.Player("Ada").Position)
	}
	s.healthy()
}

func TestATrailShowsThisPassAndTheLast(t *testing.T) {
	thrower := func(speed int) files {
		return files{"m.lua": fmt.Sprintf(`ember.projectile("ball", { gravity_scale = 0 })
			ember.on("tick", function() if ember.time() == 1.5 then ember.launch("ball", 0, 5, 0, %d, 0, 0) end end)`, speed)}
	}
	s := prepare(t, thrower(4)).open().run(150)
	s.enter(":loop 1.5")
	s.run(100).save(thrower(-8))
	trails := s.run(90).Timeline.Describe(timeline.Choice{ID: "m:ball"}).Trails
	end := func(trail devtools.Trail) float64 { return trail.Points[len(trail.Points)-1].X }
	if len(trails) != 2 || !trails[0].Last || trails[1].Last || end(trails[0]) < 3.5 || end(trails[1]) > -7 {
		t.Fatalf("%+v\n%s", trails, &s.stderr)
	}
}

func TestALoopOutlastsTheWindowOfHistory(t *testing.T) {
	s := prepare(t, files{"m.lua": counter})
	s.config.Settings.History.Seconds = 2
	s.open().run(1000).enter(":loop 100")
	if now := s.run(2000).Timeline.Describe(timeline.Choice{}); now.Mode != devtools.Looping || now.Pass < 4 || strings.Contains(s.stderr.String(), "loop") {
		t.Fatalf("%+v\n%s", now, &s.stderr)
	}
}

func TestALoopEndsWhenTheOperatorWhoBeganItLeaves(t *testing.T) {
	s := prepare(t).open()
	operator := s.owner("Ada")
	s.guest("Bea")
	s.run(100)
	operator.AskTool(string(devtools.Travel), devtools.Request{Move: devtools.Move{Action: devtools.StartLoop, From: 50, To: 100}}.Encode())
	if s.run(5); s.Timeline.Mode() != devtools.Looping {
		t.Fatal("no loop began")
	}
	s.leave(operator)
	if s.run(200); s.world.Tick < 200 || len(s.world.Players()) != 1 {
		t.Fatalf("at tick %d there are %d players", s.world.Tick, len(s.world.Players()))
	}
}
