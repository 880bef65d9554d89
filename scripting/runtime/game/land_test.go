package game_test

import "testing"

func TestAPlantGrowsOnlyOnTheBlocksThatItNames(t *testing.T) {
	for on, want := range map[string]string{
		`"turf"`: "m:fern", `{ "ash", "turf" }`: "m:fern", `nil`: "m:fern", `"ash"`: "air",
	} {
		b := prepare(t, files{"m.lua": `ember.block("turf", {}) ember.block("ash", {}) ember.block("fern", { solid = false })
			ember.patch("base:world", { spawn_at = { 300, -40 }, terrain = {
				surface = "turf",
				sites = { knoll = { at = { 300, -40 }, height = 20 } },
				plants = { ferns = { block = "fern", density = 1, on = ` + on + ` } },
			} })`})
		b.config.Flat = false
		b.open().is("m", "ember.get_block(ember.spawn_point()), ember.spawn_point()", want+" 300 20 -40")
	}
}
