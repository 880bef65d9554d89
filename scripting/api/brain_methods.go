package api

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/suggest"
	"emberbox/engine/world/sim"
	"emberbox/scripting/problem"
	"emberbox/scripting/schema"
	"emberbox/scripting/vm"
)

// EnterState moves a scripted brain to a state, and begins its function afresh. It says what is wrong, if anything.
func EnterState(e *sim.Entity, state string) problem.Text {
	states := e.Creature().Brain.States
	if states[state] == 0 {
		return problem.Textf(`the brain of %s has no state "%s"%s`, e.Def, state, suggest.DidYouMean(state, slices.Sorted(maps.Keys(states))))
	}
	e.Life.Mind.State, e.Life.Mind.Restart = state, true
	return problem.Text{}
}

var brainSection = &Section{
	Name: "steering",
	Doc:  "Moving creatures and telling them whom to mind. Players steer themselves.",
	Example: `
ember.creature("sentry", {
  enemies = "player",
  weapon = "base:sword",
  brain = { start = "watch", states = {
    watch = function(self)
      while not self:target() do ember.wait(0.5) end
      return "chase"
    end,
    chase = function(self)
      local target = self:target()
      if not target then
        self:move_to(self:home())
        return "watch"
      end
      self:follow(target, 1)
      if self:distance(target) < 3 then self:attack() end
      ember.wait(0.2)
    end,
  } },
})`,
	Functions: []*Function{
		action("walk", "Sets it going in a direction until told otherwise. Length 1 is full speed; zeros stop it.", Steerable,
			params{number("dx", "").Range(-maxDirection, maxDirection), number("dz", "").Range(-maxDirection, maxDirection)},
			func(c Call) { c.World.Walk(c.Self, c.Level()) }),
		action("steer", "Like `walk`, with up and down, for one that flies or swims.", Steerable, vector("d", "", maxDirection),
			func(c Call) { c.World.Walk(c.Self, c.Vector(0)) }),
		action("move_to", "Sends it to a point, around whatever is in the way. It gives up if there is no way.", Steerable, point("", ""),
			func(c Call) { c.World.MoveTo(c.Self, c.Vector(0)) }),
		action("follow", "Keeps it near another entity until told otherwise.", Steerable,
			params{entityArg("other", ""), number("distance", "The gap to leave, in metres.").Range(0, maxRadius).Or(2)},
			func(c Call) { c.World.Follow(c.Self, c.anyEntity(0), c.Number(1)) }),
		action("stop", "Ends any `walk`, `steer`, `move_to` or `follow`.", Steerable, nil, func(c Call) { c.World.Halt(c.Self) }),
		reader("moving", "Whether it is still on its way somewhere.", params{boolean("yes", "")},
			func(c Call) int { return c.returnBool(c.Self.Alive() && c.World.Legs(c.Self).Life.Moving()) }),
		question("sprinting", "Whether it is set to go at its `sprint_speed`. For a player, whether they hold the key.", (*sim.Entity).Sprinting),
		action("set_sprinting", "Says whether it goes at its `sprint_speed`.", Steerable, params{boolean("sprinting", "")},
			func(c Call) { c.Self.Life.Sprint = c.Bool(0) }),
		action("jump", "Makes it jump, if it can.", Steerable, nil, func(c Call) { c.World.Legs(c.Self).Life.Jump() }),
		reader("target", "Gives the living enemy that it has noticed, or whoever of another faction hurt it.", params{entityArg("target", "").OrNil()},
			func(c Call) int { return c.returnEntity(c.World.Target(c.Self)) }),
		action("set_target", "Makes it mind a creature, for as long as its brain's `memory` allows.", Steerable, params{entityArg("target", "").OrNil()},
			func(c Call) { c.Self.SetTarget(c.Entity(0)) }),
		reader("faction", "Gives its side.", params{text("faction", "").OrNil()}, func(c Call) int { return c.returnText(c.Self.Faction()) }),
		action("set_faction", "Replaces all its sides and its enemies, and makes it forget its target.", Living,
			params{text("faction", "nil follows the definition again.").OrNil(), schema.Arg(schema.AnyParam, "enemies", "None unless given.").As(factionsType.Info).OrNil()},
			func(c Call) {
				var allegiance *sim.Allegiance
				if c.Given(0) {
					allegiance = &sim.Allegiance{Faction: c.Text(0)}
					if c.Given(1) {
						allegiance.Enemies = options(c, 1, factionsType)
					}
				}
				c.addExtras(allegiance.Bytes()-c.Self.Life.Allegiance.Bytes(), func() { c.Self.Life.Allegiance = allegiance })
				c.Self.SetTarget(nil)
			}),
		reader("factions", "Lists all its sides, that one first.", params{result("factions", "A new list.", "string[]")}, func(c Call) int {
			list := vm.NewTable()
			for _, name := range append([]string{c.Self.Faction()}, c.Self.OtherFactions()...) {
				if name != "" {
					vm.Append(list, lua.LString(name))
				}
			}
			return c.Return(list)
		}),
		{Name: "in_faction", Doc: "Whether a faction is among them.", On: AnyEntity, Phase: Anytime, Params: params{text("faction", "")}, Returns: params{boolean("yes", "")},
			Run: func(c Call) int { return c.returnBool(c.Text(0) != "" && c.Self.InFaction(c.Text(0))) }},
		action("join_faction", "Puts it on one more side.", Existing, params{text("faction", "")}, func(c Call) {
			c.changeFactions(func(all []string) []string {
				if slices.Contains(all, c.Text(0)) {
					return all
				}
				return append(all, c.Text(0))
			})
		}),
		action("leave_faction", "Takes it off one side.", Existing, params{text("faction", "")}, func(c Call) {
			c.changeFactions(func(all []string) []string {
				return slices.DeleteFunc(all, func(name string) bool { return name == c.Text(0) })
			})
		}),
		{Name: "hostile_to", Doc: "Whether another creature, living or not, is of a faction among its enemies.", On: AnyEntity, Phase: Anytime,
			Params: params{entityArg("other", "")}, Returns: params{boolean("yes", "")},
			Run: func(c Call) int { return c.returnBool(c.Self.Hostile(c.anyEntity(0))) }},
		reader("home", "Gives the place that it roams around: at first, where it was spawned.", vector("", "", 0), func(c Call) int {
			if c.Self.Life == nil {
				return c.returnVector(c.Self.Position)
			}
			return c.returnVector(c.Self.Life.Mind.Home)
		}),
		action("set_home", "Moves the place that it roams around.", Steerable, point("", ""), func(c Call) { c.Self.Life.Mind.Home = c.Vector(0) }),
		reader("brain", "Gives the built-in behaviour in force.", params{text("kind", "nil if it is not a creature.").As(brainKindType.Info).OrNil()},
			func(c Call) int {
				if c.Self.Creature() == nil {
					return c.Return(lua.LNil)
				}
				return c.returnText(string(c.Self.BrainKind()))
			}),
		action("set_brain", "Gives it another built-in behaviour than its definition's. A guard whose home you move is a companion.", Steerable,
			params{text("kind", "nil follows the definition again.").As(brainKindType.Info).OrNil()},
			func(c Call) {
				var kind defs.BrainKind
				if c.Given(0) {
					kind = options(c, 0, brainKindType)
				}
				if mind := &c.Self.Life.Mind; mind.Kind != kind {
					mind.Kind, mind.Returning = kind, false
					c.World.Halt(c.Self)
				}
			}),
		reader("brain_state", "Gives the state that its brain is in.", params{text("state", "").OrNil()}, func(c Call) int { return c.returnText(c.Self.State()) }),
		action("set_brain_state", "Abandons what its brain was doing, and begins a state.", Steerable, params{text("state", "")}, func(c Call) {
			if fault := EnterState(c.Self, c.Text(0)); !fault.Empty() {
				c.Fail("%s", fault)
			}
		}),
	},
}

// changeFactions edits the list of a creature's sides, whose first is its main one.
func (c Call) changeFactions(edit func(all []string) []string) {
	if c.Self.Creature() == nil {
		return
	}
	allegiance := c.Self.Allegiance()
	all := slices.DeleteFunc(edit(append([]string{allegiance.Faction}, allegiance.Others...)), func(name string) bool { return name == "" })
	if len(all) > 1+factionsType.Info.Most {
		c.Fail("a creature may be in at most %d further factions", factionsType.Info.Most)
	}
	if allegiance.Faction, allegiance.Others = "", nil; len(all) > 0 {
		allegiance.Faction, allegiance.Others = all[0], all[1:]
	}
	c.addExtras(allegiance.Bytes()-c.Self.Life.Allegiance.Bytes(), func() { c.Self.Life.Allegiance = allegiance })
}
