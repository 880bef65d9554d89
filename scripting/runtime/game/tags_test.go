package game_test

import (
	"slices"
	"testing"

	"emberbox/engine/core/defs"
)

func TestTagsAddUpOverExtendsAndPatches(t *testing.T) {
	b := play(t, files{
		"a.lua": `ember.patch("base:sword", { tags = { "sharp", "iron" } }) ember.weapon("twig", { extends = "base:sword", tags = false })`,
		"b.lua": `ember.patch("base:sword", { tags = { "iron", "cold" } }) ember.weapon("icicle", { extends = "base:sword", tags = "brittle" })
			ember.model("icicle", { extends = "base:crate", tags = "pointy" })`,
	})
	b.is("b", `ember.definition("icicle").tags`, `{ "sharp", "iron", "cold", "brittle" }`)
	b.is("b", `ember.ids("weapon", "sharp"), ember.ids("block", "sharp")`, `{ "b:icicle", "base:sword" } {}`)
	b.is("b", `ember.has_tag("icicle", "#cold"), ember.has_tag("a:twig", "cold"), ember.has_tag(nil, "cold"), ember.has_tag("gone", "cold")`, "true false false false")
	b.is("b", `ember.has_tag("icicle", "pointy"), ember.has_tag("icicle", "pointy", "weapon")`, "true false")
	b.healthy()
}

func TestADeclaredKindsDefinitionHasItsTagsUnderAnOldID(t *testing.T) {
	b := play(t, files{"a.lua": `ember.kind("fish", {}) ember.define("a:fish", "pike", { aliases = "jack", tags = "fierce" })`})
	b.is("a", `ember.has_tag("jack", "fierce"), ember.has_tag("jack", "fierce", "a:fish"), ember.has_tag("jack", "fierce", "item")`, "true true false")
	b.healthy()
}

func TestAListOfIDsFollowsWhatOtherModsTag(t *testing.T) {
	b := play(t, files{"a.lua": `ember.spawner("imps", { creature = "base:dummy", on = "#cold" })`})
	spawnsOn := func(want ...defs.ID) {
		t.Helper()
		if got := send(t, b.Host.World.Registry).Spawner("a:imps").On; !slices.Equal(got, want) {
			t.Fatalf("it spawns on %q, want %q", got, want)
		}
	}
	spawnsOn("") // and not on any ground, as it would with an empty list
	b.save(files{"b.lua": `ember.block("ice", { tags = "cold" }) ember.item("lolly", { tags = "cold" }) ember.patch("base:water", { tags = "cold" })`})
	spawnsOn("b:ice", "base:water")
	b.healthy()

	b.save(files{"b.lua": `for i = 1, 100 do ember.block(i, { tags = "cold" }) end`})
	many := b.Host.World.Registry.Spawner("a:imps").On
	if len(many) != 100 {
		t.Fatalf("it spawns on %d blocks", len(many))
	}
	b.save(files{"b.lua": `for i = 1, 1025 do ember.block(i, { tags = "cold" }) end`})
	b.complains("on has more than 1024 ids")
	spawnsOn(many...)
	b.save(files{"b.lua": `for i = 1, 9000 do ember.patch("base:water", { tags = "t" .. i }) end`})
	b.complains("and the limit is 64")
}

func TestFunctionsPickByTag(t *testing.T) {
	b := play(t, files{"m.lua": `ember.creature("yeti", { tags = "cold" })
		ember.furniture("fridge", { slots = 4, tags = "cold" })
		ember.block("ice", { tags = "cold" })
		ember.item("lolly", { tags = "cold" })
		ember.on("start", function()
			ember.spawn("base:dummy", 1, 0, 0)
			ember.spawn("yeti", 9, 0, 0)
			box = ember.spawn("fridge", 3, 0, 0)
			box:give("ice", 2) box:give("lolly", 3) box:give("base:stone", 5)
		end)`})
	b.is("m", `#ember.entities("#cold"), #ember.entities("#hot"), #ember.nearby(0, 0, 0, 20, "#hot"), ember.nearby(0, 0, 0, 20, "#cold")[1] == box`, "2 0 0 true")
	b.is("m", `box:count("#cold"), box:take("#cold", 6), box:take("#cold", 4), box:count("lolly"), box:count("base:stone")`, "5 false true 1 5")
	b.fails("m", `box:give("#cold")`, "unknown id")
	b.healthy()
}
