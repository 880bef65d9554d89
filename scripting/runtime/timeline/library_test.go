package timeline_test

import (
	"strings"
	"testing"
)

func TestKindsTagsAndExportsAreRewound(t *testing.T) {
	const library = `local changes, drawn = 0, 0
		ember.kind("spell", { fields = { cost = { default = 1 }, on = { of = { kind = "block" }, default = "#cold" } }, hooks = "on_cast",
			on_change = function() changes = changes + 1 end })
		ember.export("draw", function(n) drawn = drawn + n return drawn end)
		ember.on("tick", function()
			for _, id in ipairs(ember.ids("spell", "cold")) do
				local spell = ember.definition(id)
				ember.state.last = { changes, spell.on, ember.call(id, "on_cast", spell.cost) }
			end
		end)`
	const spells = `local draw, casts = ember.import("magic:draw"), 0
		ember.define("magic:spell", "chill", { tags = "cold", on_cast = function(cost)
			casts = casts + 1
			return casts, draw(cost), ember.import("magic:draw")(0)
		end })`
	s := prepare(t, files{"magic.lua": library, "frost/mod.toml": "[dependencies]\nmagic = \"*\"", "frost/init.lua": spells})
	s.config.CheckRewind = true
	s.open().run(100)
	s.enter(":mod magic")
	before := s.enter("ember.state.last")
	s.run(30).save(files{"frost/init.lua": spells + `ember.block("ice", { tags = "cold" })`})
	s.run(60).save(files{"magic.lua": strings.Replace(library, "default = 1", "default = 5", 1)})
	s.run(30).is("ember.state.last", `{ 1, { "frost:ice" }, 90, 150, 150 }`)
	s.enter(":rewind 2")
	s.is("ember.state.last", before)
	must(t, s.run(70).Close())
	if s.healthy(); s.Timeline.Checks() < 2 {
		t.Fatalf("%d checks", s.Timeline.Checks())
	}
}
