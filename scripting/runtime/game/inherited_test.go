package game_test

import "testing"

const ancestor = `ember.creature("imp", {
	on_damage = function(self, amount, attacker) print("a", ember.mod, self:id(), amount, attacker == self) return amount / 2 end,
})`

func TestAnOverridingHookRunsTheOneItReplacedAlongTheWholeChain(t *testing.T) {
	b := play(t, files{
		"a.lua": ancestor,
		"b.lua": `local function hook(name) return function() print(name) return ember.inherited() + 1 end end
			ember.creature("child", { extends = "a:imp", on_damage = hook("child") })
			ember.creature("grandchild", { extends = "child", on_damage = hook("grandchild") })`,
		"c.lua": `local function hook(name) return function() print(name) return ember.inherited() end end
			ember.patch("a:imp", { on_damage = hook("imp's patch") })
			ember.patch("b:child", { on_damage = hook("child's patch") })`,
	})
	b.is("c", `(function(e) return e:damage(10, e) end)(ember.spawn("b:grandchild", 0, 0, 0))`, "7")
	b.prints("grandchild|child's patch|child|imp's patch|a a b:grandchild 10 true")
	b.is("c", `ember.spawn("a:imp", 0, 0, 0):damage(10)`, "5")
	b.prints("imp's patch|a a a:imp 10 false")
	b.healthy()
}

func TestAnInheritedHookFollowsReloadsOfEitherMod(t *testing.T) {
	const heir = `ember.creature("heir", { extends = "a:imp", on_damage = function() return ember.inherited() end })`
	const blow = `ember.spawn("heir", 0, 0, 0):damage(10)`
	b := play(t, files{"a.lua": ancestor, "b.lua": heir})
	b.is("b", blow, "5")
	b.save(files{"a.lua": `ember.creature("imp", { on_damage = function() return 3 end })`})
	b.is("b", blow, "3")
	b.save(files{"b.lua": heir + " "})
	b.is("b", blow, "3")
	b.save(files{"a.lua": `error("refused")`})
	b.is("b", blow, "3")
	b.save(files{"a.lua": `ember.creature("imp", {})`})
	b.is("b", blow, "10")
	b.healthy()
}

func TestANestedCallLeavesAnInheritedHookItsOwnArguments(t *testing.T) {
	b := play(t, files{"a.lua": ancestor, "b.lua": `ember.creature("heir", { extends = "a:imp", on_damage = function(self, amount)
		if amount > 2 then self:damage(2) end
		return ember.inherited()
	end })`})
	b.is("b", `ember.spawn("heir", 0, 0, 0):damage(10)`, "5")
	b.prints("a a b:heir 2 false|a a b:heir 10 false")
}

func TestAnErrorInAnInheritedHookIsItsOwn(t *testing.T) {
	b := play(t, files{
		"a.lua": `ember.creature("imp", { on_spawn = function() error("old") end })`,
		"b.lua": `ember.creature("heir", { extends = "a:imp", on_spawn = function() print(ember.inherited()) end })
			ember.on("start", function() ember.spawn("heir", 0, 0, 0) ember.spawn("heir", 0, 0, 0) ember.inherited() end)`,
	})
	b.prints("nil|nil")
	b.complains("a.lua:1: old", "b.lua:2: ember.inherited: call it from a definition's hook itself")
}

func TestABrainWaitsForTheStateThatItReplaced(t *testing.T) {
	const sleeper = `ember.creature("imp", { brain = { start = "nap", states = {
		nap = function(self) print("lies down", self:id()) ember.wait(1) return "up" end,
		up = function() print("up") ember.wait(100) end,
	} } })`
	b := play(t, files{"a.lua": sleeper, "b.lua": `
		ember.creature("heir", { extends = "a:imp", brain = { states = { nap = function()
			local state = ember.inherited()
			print("woke to", state)
			return state
		end } } })
		ember.on("start", function() ember.spawn("heir", 0, 0, 0) end)`})
	b.run(30).prints("lies down b:heir")
	b.save(files{"a.lua": sleeper + " "})
	b.run(60).prints("woke to nil|lies down b:heir")
	b.run(5).prints("woke to up|up")
	b.healthy()
}

func TestAWaitingBrainsChainClosesUpWhenAModInItIsRemoved(t *testing.T) {
	const patch = `ember.patch("a:imp", { brain = function() print(ember.mod) ember.inherited() end })`
	b := play(t, files{"b.lua": patch, "c.lua": patch, "a.lua": `ember.creature("imp", { brain = function() print("a") ember.wait(100) end })
		ember.on("start", function() ember.spawn("imp", 0, 0, 0) end)`})
	b.run(3).prints("c|b|a")
	b.save(files{"b.lua": ""})
	b.run(3).prints("c|a")
	b.save(files{"c.lua": ""})
	b.run(3).prints("a")
	b.healthy()
}

func TestOneFunctionInheritsWhicheverHookOrStateItStandsFor(t *testing.T) {
	b := play(t, files{"a.lua": `local function relay() return ember.inherited() end
		local function guarded() return select(2, pcall(ember.inherited)) end
		ember.creature("imp", { on_spawn = function() print("spawn") end, on_remove = function() print("remove") end,
			brain = { start = "x", states = { x = function() ember.wait(0) print("x") return "y" end, y = function(self) self:remove() end } } })
		ember.creature("heir", { extends = "imp", on_spawn = relay, on_remove = relay, brain = { states = { x = relay, y = relay } } })
		ember.patch("heir", { brain = { states = { x = guarded, y = guarded } } })
		ember.on("start", function() ember.spawn("heir", 0, 0, 0) end)`})
	b.run(6).prints("spawn|x|remove")
	b.healthy()
}

func TestABrainThatOnlyInheritsCannotHoldUpTheGame(t *testing.T) {
	b := prepare(t, files{"z.lua": neighbour, "a.lua": `ember.creature("imp", { brain = function() end })
		ember.creature("heir", { extends = "imp", brain = function() while true do ember.inherited() end end })
		ember.on("start", function() ember.spawn("heir", 0, 0, 0) end)`})
	b.config.Settings.Limits.Instructions = 100_000
	b.open().run(4).complains("instructions in one tick")
	b.is("z", "ember.state.ticks", "4")
}

func TestAnAbilityInheritsOnlyFromOneOfItsOwnKind(t *testing.T) {
	b := play(t, files{"m.lua": `ember.weapon("club", { primary = { damage = 50 } })
		ember.weapon("torch", { extends = "club", primary = { kind = "beam" } })
		ember.weapon("mace", { extends = "club", primary = { kind = "melee" } })
		ember.weapon("lamp", { extends = "torch", primary = { damage = 7 } })
		ember.patch("lamp", { primary = { kind = "beam", range = 5 } })
		ember.weapon("twig", {})
		ember.patch("twig", { extends = "lamp" })`})
	for id, damage := range map[string]string{"torch": "nil", "mace": "50", "lamp": "7", "twig": "7"} {
		b.is("m", `ember.definition("`+id+`").primary.damage`, damage)
	}
	b.healthy()
}

func TestAPatchDoesNotBringBackWhatAnHeirCleared(t *testing.T) {
	b := play(t, files{"m.lua": `ember.weapon("club", { secondary = { damage = 50 } })
		ember.weapon("twig", { extends = "club", secondary = false })
		ember.patch("twig", { secondary = { range = 5 } })`})
	b.is("m", `ember.definition("twig").secondary`, "{ range = 5 }")
}
