package game_test

import "testing"

const (
	smith = `ember.item("blade", { on_pickup = function(_, stack) ember.state.saw = stack.data.edge end })
		ember.patch("base:player", { inventories = { belt = { slots = 2 } } })`
	wizard = `ember.patch("smith:blade", { on_pickup = function(_, stack)
		ember.inherited()
		ember.state.saw = stack.data.rune .. tostring(stack.data.edge)
	end })`
	joined = `me = ember.players()[1]`
)

func forge(t *testing.T) *table {
	b := prepare(t, files{"smith.lua": smith, "wizard/init.lua": wizard, "wizard/mod.toml": `dependencies = { smith = "*" }`}).in(t.TempDir()).join("Ada")
	b.is("smith", joined+` me:set_stack(1, { item = "blade", data = { edge = 3 } }, "belt")`, "")
	b.is("wizard", joined+` s = me:stack(1, "belt") s.data.rune = "ice" me:set_stack(1, s, "belt")`, "")
	return b
}

func TestEachModSeesItsOwnDataOnAStackAndPassesOnTheRest(t *testing.T) {
	b := forge(t)
	b.is("smith", `s = me:stack(1, "belt") s.data.edge = s.data.edge + 1 ember.drop(s, me:position())`, "")
	b.run(90).is("smith", `ember.state.saw, s.data.rune`, "4 nil")
	b.is("wizard", `ember.state.saw`, "icenil")
	b.healthy()
}

func TestAMissingModsStacksDataAndInventoryAreKept(t *testing.T) {
	b := forge(t)
	must(t, b.Close())
	dir := b.config.Store.Dir
	for _, mods := range []files{{"smith.lua": smith}, {}} {
		away := prepare(t, mods).in(dir).join("Ada")
		away.is("base", joined+` me:set_stack(1, me:stack(1, "belt"), "belt")`, "")
		must(t, away.Close())
	}
	b.in(dir).join("Ada")
	b.is("smith", `ember.players()[1]:stack(1, "belt").data.edge`, "3")
	b.is("wizard", `ember.players()[1]:stack(1, "belt").data.rune`, "ice")
}

func TestAReloadMovesARiderWithTheirSeatAndLosesNothingWithASlot(t *testing.T) {
	b := prepare(t, files{"m.lua": `ember.creature("mule", { seat = { 0, 1, 0 }, inventories = { pack = { slots = 3 } } })`}).open().join("Ada")
	b.is("m", joined+` mule = ember.spawn("mule", 0, 0, 0) me:mount(mule) mule:set_stack(3, { item = "base:sword" }, "pack")`, "")
	b.save(files{"m.lua": `ember.creature("mule", { seat = { 0, 2, 0 }, inventories = { pack = { slots = 1 } } })`})
	b.run(5).is("m", `select(2, me:position()), mule:count("base:sword", "pack")`, "2 1")
	b.save(files{"m.lua": `ember.creature("mule", {})`})
	b.run(5).is("m", `me:seat(), mule:count("base:sword", "pack")`, "nil 1")
	b.healthy()
}
