package timeline_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"emberbox/engine/core/defs"
	"emberbox/engine/net/protocol"
	"emberbox/scripting/runtime/host"
	scripts "emberbox/scripting/script"
)

// tour takes the players past everything that the mods define: each thing is spawned by them or put in their hands.
type tour struct {
	*stage
	random  *rand.Rand
	errands []protocol.Request
}

func newTour(s *stage, mods func(id string) bool) *tour {
	t, r := &tour{stage: s, random: rand.New(rand.NewPCG(1, 2))}, s.world.Registry
	add := func(id defs.ID, requests ...protocol.Request) {
		if mods(id.Mod()) && id != r.World.Player {
			t.errands = append(t.errands, requests...)
		}
	}
	for _, kind := range []defs.Kind{defs.KindCreature, defs.KindFurniture, defs.KindWeapon, defs.KindItem, defs.KindProjectile} {
		for _, id := range r.IDs(kind) {
			add(id, protocol.Request{MenuSpawn: &protocol.MenuSpawn{Kind: kind, ID: id}})
		}
	}
	for _, id := range r.IDs(defs.KindInput) {
		add(id, protocol.Request{Press: &protocol.Press{Input: id, Down: true}}, protocol.Request{Press: &protocol.Press{Input: id}})
	}
	for _, id := range r.IDs(defs.KindCommand) {
		add(id, protocol.Request{Chat: "/" + string(id)})
	}
	return t
}

func (t *tour) play(ticksEach int) {
	for _, errand := range t.errands {
		t.players[t.random.IntN(len(t.players))].Send(errand)
		for range ticksEach {
			for i, p := range t.players {
				slot := p.Controls.Slot
				if p.Controls = whim(uint64(i), t.world.Tick); i > 0 { // the others keep what they are handed
					p.Controls.Slot = slot
				}
				if dialog := p.Screen.Dialog; dialog != nil {
					p.Send(protocol.Request{Choose: &protocol.Choose{Serial: dialog.Serial, Button: t.random.IntN(2)}})
				}
				if t.world.Tick%30 == 0 {
					p.Send(protocol.Request{Respawn: true})
				}
				p.TakeEvents()
			}
			t.run(1)
		}
	}
}

func TestTheBaseGameAndEveryExamplePassTheCheckWithBots(t *testing.T) {
	for name, folder := range map[string]string{"base": t.TempDir(), "examples": "../../../examples"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := prepare(t).withTheBaseGame()
			s.config.Sources.ModsDir, s.config.CheckRewind, s.config.Flat = folder, true, name != "base"
			s.in(t.TempDir())
			for _, name := range []string{"Ada", "Bea", "Cy"} {
				s.owner(name)
			}
			tour := newTour(s, func(id string) bool { return (id == "base") == (name == "base") })
			tour.play(1 + 900/len(tour.errands))
			must(t, s.Close())
			if s.healthy(); s.Timeline.Checks() < 8 || len(tour.errands) < 15 {
				t.Fatalf("%d checks of %d errands", s.Timeline.Checks(), len(tour.errands))
			}
		})
	}
}

func TestTheCheckChangesNothingThatAPlayerOrAModCouldTell(t *testing.T) {
	t.Parallel()
	var stories [2]string
	for i := range stories {
		s := prepare(t, script(t, "turmoil.lua"), script(t, "locals.lua"), script(t, "gear.lua"))
		s.config.CheckRewind = i == 1
		p := s.open().run(70).guest("Ada")
		for tick := range int64(400) {
			p.Controls = whim(1, tick)
			if s.run(1); tick == 200 {
				s.save(files{"new.lua": `ember.on("tick", function() ember.say(math.random(9)) end)`})
			}
		}
		s.healthy()
		stories[i] = fmt.Sprint(s.ending(), p.Chat(), p.Self().Position)
	}
	sameStory(t, stories[1], stories[0])
}

func TestTheCheckNamesThePartThatARewindDoesNotPutBack(t *testing.T) {
	for use, part := range map[string]string{
		"ember.state.n = hidden()": "data of m, locals, timers and tasks of m", "mine = hidden()": "locals, timers and tasks of m",
		`ember.set_block(hidden(), 1, 0, "base:stone")`: "blocks", "e:set_yaw(hidden())": "entities", "ember.set_hour(hidden() / 100)": "time and chance",
	} {
		s := prepare(t, files{"m.lua": `local mine ember.on("start", function() e = ember.spawn("base:dummy", 0, 0, 0) end)
			ember.on("tick", function() ` + use + ` end)`})
		calls := 0
		s.config.CheckRewind, s.config.Adjust = true, func(c *host.Config) {
			c.Extend = func(running *scripts.Script) error {
				running.VM.SetGlobal("hidden", running.VM.State().NewFunction(func(L *lua.LState) int {
					calls++
					L.Push(lua.LNumber(calls))
					return 1
				}))

				return nil
			}
		}
		if s.open().run(200); !strings.HasSuffix(fmt.Sprint(s.Timeline.Failure()), "came out differently in: "+part) {
			t.Errorf("%s: %v", use, s.Timeline.Failure())
		}
	}
}
