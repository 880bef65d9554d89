package timeline_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"emberbox/engine/world/combat"
	"emberbox/engine/world/sim"
)

// ending is all that was printed, and then the whole world.
func (s *stage) ending() string {
	story := []string{s.printed()}
	s.world.LoadAll("")
	world := s.world.Digest()
	story = append(story, fmt.Sprint(world.Clock, world.Entities))
	for _, pos := range s.world.Terrain.Edited() {
		if edits := s.world.Terrain.Edits(pos); len(edits) > 0 {
			story = append(story, fmt.Sprint(pos, edits))
		}
	}
	for _, running := range s.Host.Scripts() {
		sum, _ := running.Digest()
		story = append(story, fmt.Sprint(running.Mod.ID, sum))
	}
	return strings.Join(story, "\n")
}

// visit has two players come in, play up to a tick, and go.
func (s *stage) visit(until int64) *stage {
	names := []string{"Ada", "Bea"}
	each := func(command sim.Command) {
		for i, name := range names {
			own := command
			if own.Player = name; own.Kind == sim.Control {
				own.Inputs = []combat.Input{{Number: uint32(s.world.Tick + 1), Controls: whim(uint64(i), s.world.Tick)}}
			}
			s.Timeline.Do(&own)
		}
	}
	each(sim.Command{Kind: sim.Join})
	for s.world.Tick < until {
		each(sim.Command{Kind: sim.Control})
		each(sim.Command{Kind: sim.Respawn})
		s.run(1)
	}
	each(sim.Command{Kind: sim.Leave})
	return s
}

func TestAReopenedWorldGoesOnExactlyAsOneThatWasNeverSaved(t *testing.T) {
	t.Parallel()
	const ticks = 450
	for seed := range int64(8) {
		random := rand.New(rand.NewPCG(uint64(seed), 1))
		mod := script(t, []string{"turmoil.lua", "gear.lua"}[seed/2%2])
		straight, reopened := prepare(t, mod), prepare(t, mod)
		for _, s := range []*stage{straight, reopened} {
			s.config.Seed, s.config.Flat, s.config.SaveTicks = seed, seed%2 == 1, 1+random.IntN(100)
		}
		straight.open()
		reopened.in(t.TempDir())
		for tick := int64(0); tick < ticks; {
			tick += 1 + random.Int64N(80)
			straight.visit(tick)
			reopened.visit(tick).reopen()
		}
		straight.healthy()
		sameStory(t, reopened.ending(), straight.ending())
	}
}

func TestTheBaseGamesCreaturesGoOnExactlyAfterAReopening(t *testing.T) {
	t.Parallel()
	herd := files{"herd.lua": `ember.on("tick", function()
		if ember.time() > 1.5 / 60 then return end
		local x, _, z = ember.players()[1]:position()
		for i = 1, 50 do
			local ids = ember.ids("creature")
			local id, at_x, at_z = ids[i % #ids + 1], x + math.random(-30, 30), z + math.random(-30, 30)
			if id ~= "base:player" then ember.spawn(id, at_x, ember.ground_height(at_x, at_z), at_z) end
		end
	end)
	ember.on("damage", function(victim, _, amount) print(victim, amount) end)`}
	straight, reopened := prepare(t, herd).withTheBaseGame().open(), prepare(t, herd).withTheBaseGame().in(t.TempDir())
	for _, tick := range []int64{137, 300, 451} {
		straight.visit(tick)
		reopened.visit(tick).reopen()
	}
	straight.visit(600).healthy()
	sameStory(t, reopened.visit(600).ending(), straight.ending())
}

func TestASaveFileDoesNotRestartTheBrainOfACreatureThatWasFarAway(t *testing.T) {
	sleeper := files{"m.lua": `ember.creature("counter", { brain = { run = function(self)
		for n = 1, math.huge do self.data.n = n ember.wait(0.5) end
	end } })`}
	for _, s := range []*stage{prepare(t, sleeper).open(), prepare(t, sleeper).in(t.TempDir())} {
		s.enter(":mod m")
		s.enter(`e = ember.spawn("counter", 0, 0, 0)`)
		s.run(100).enter("e:teleport(2000, 0, 0)")
		if s.run(300); s.world.UnloadedCount() != 1 {
			t.Fatal("it was not unloaded")
		}
		s.enter("e:teleport(0, 0, 0)")
		s.run(60).is("e.data.n", "6")
	}
}

func TestRandomNumbersGoOnThroughAReloadUnlessTheTopLevelSeedsThem(t *testing.T) {
	const draw = "math.random(1e9)"
	for _, top := range []string{"local _ = math.random()", "math.randomseed(7)"} {
		straight, s := prepare(t, files{"m.lua": top}).open(), prepare(t, files{"m.lua": top}).in(t.TempDir())
		straight.enter(":mod m")
		first, second, third := straight.enter(draw), straight.enter(draw), straight.enter(draw)
		s.enter(":mod m")
		s.is(draw, first)
		s.reopen().enter(":mod m")
		s.is(draw, second)
		s.save(files{"m.lua": top + " -- edited"})
		if strings.Contains(top, "seed") {
			third = first
		}
		s.is(draw, third)
	}
}

func TestAPushOrASwingGoesOnExactlyWhicheverTickTheWorldIsReopenedAt(t *testing.T) {
	t.Parallel()
	duel := files{"m.lua": `ember.patch("base:sword", { primary = { buildup = 0.05, action = 0.1, recover = 0.05 } })
	local state = ember.state
	ember.on("tick", function()
		state.tick = (state.tick or 0) + 1
		if state.tick == 1 then
			state.fighter, state.target = ember.spawn("base:dummy", 0, 0, 0), ember.spawn("base:dummy", 0, 0, 1)
			state.fighter:equip("base:sword")
			state.fighter:face(state.target:position())
		elseif state.tick == 2 then
			state.fighter:attack()
		elseif state.tick == 9 then
			state.fighter:push(-8, 5, 0)
		end
		print(state.target:health(), state.fighter:position())
	end)
	ember.on("damage", function() state.hits = (state.hits or 0) + 1 end)`}
	straight, reopened := prepare(t, duel).open().run(14), prepare(t, duel).in(t.TempDir())
	for range 14 {
		reopened.run(1).reopen()
	}
	reopened.run(20).enter(":mod m")
	straight.run(20).enter(":mod m")
	for _, s := range []*stage{straight, reopened} {
		s.is("ember.state.hits, ember.state.fighter:position() < -1", "1 true")
	}
	sameStory(t, reopened.ending(), straight.ending())
}
