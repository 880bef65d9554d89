package workbench_test

import (
	"slices"
	"strings"
	"testing"

	"emberbox/engine/core/devtools"
)

func TestTheWorkbenchKnowsDeclaredKindsTagsAndExports(t *testing.T) {
	b := open(t, map[string]string{
		"magic.lua": `ember.kind("spell", { fields = { cost = { default = 10 }, blast = { fields = { radius = { default = 2 } } } }, hooks = "on_cast" })
			ember.export("spend", print)`,
		"frost.lua": `ember.define("magic:spell", "chill", { cost = 3, tags = "cold", on_cast = function() end })`,
	})
	inspect := func(id string) string { return strings.Join(strings.Fields(b.enter(":inspect "+id)), " ") }
	b.mentions(inspect("frost:chill"), "magic:spell frost:chill", "cost 3", "on_cast ", "Defaults of magic:spell blast.radius 2")
	b.mentions(inspect("magic:spell"), "kind magic:spell", "fields.cost.default 10", "Definitions frost:chill")
	for line, want := range map[string]string{
		`ember.ids("sp`: "magic:spell", ":inspect chil": "frost:chill", `ember.entities("#c`: "cold", `ember.import("`: "magic:spend",
	} {
		if found := b.ask(devtools.Complete, devtools.Request{Line: line}).Completion; !slices.Equal(found.Options, []string{want}) {
			t.Errorf("%s gave %+v, want %s", line, found, want)
		}
	}
}
