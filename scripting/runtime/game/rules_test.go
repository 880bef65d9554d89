package game_test

import (
	"fmt"
	"strings"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/world/sim"
	"emberbox/scripting/tools/modtest"
	"emberbox/scripting/tools/workspace"
)

func TestTheRulesHoldAsTheLuaTestsDescribe(t *testing.T) {
	b := prepare(t, nil)
	summary, err := modtest.Run(workspace.NewFinder("gametest/base", b.config.Sources).Find(), b.config, "")
	if err != nil || summary.Failed > 0 || summary.Passed == 0 {
		t.Fatalf("%+v, %v\n%s%s", summary, err, &b.stdout, &b.stderr)
	}
}

func TestAPickFromTheSpawnMenuGoesIntoTheHandAndLosesNothing(t *testing.T) {
	b := play(t, files{"m.lua": `ember.on("join", function(player) player:give("base:stone", 9 * 99) end)`}).join("Ada")
	b.Timeline.Do(&sim.Command{Kind: sim.SpawnFromMenu, Player: "Ada", IDKind: defs.KindWeapon, ID: "base:sword"})
	b.is("m", `ember.players()[1]:held(), ember.players()[1]:count("base:stone")`, "base:sword 891")
}

// turmoil fights, digs, builds, teleports and looks about at random, and prints all that it can see.
const turmoil = `
ember.projectile("stone", { bounce = 0.5, lifetime = 1, explosion = { radius = 2, carve = true, damage = 5 } })
ember.furniture("spikes", { solid = false, on_touch = function(_, other, dt) other:damage(dt) end })
ember.furniture("crate", { loose = true })
for _, side in ipairs({ "red", "blue" }) do
  ember.creature(side, { faction = side, enemies = { "red", "blue" }, weapon = "base:sword", brain = "hunter", health = 60 })
end
local function near() return math.random() * 24 - 12 end
ember.on("tick", function()
  local all = ember.entities()
  if #all < 60 then ember.spawn(({ "red", "blue", "spikes", "crate" })[math.random(4)], near(), 2, near()) return end
  local a, b = all[math.random(#all)], all[math.random(#all)]
  local roll = math.random(8)
  if roll == 1 then a:teleport(near(), 3, near())
  elseif roll == 2 then ember.launch("stone", near(), 3, near(), near(), 0, near())
  elseif roll == 3 then ember.set_block(near(), math.random(-1, 1), near(), math.random(2) == 1 and "air" or "base:stone")
  elseif roll == 4 then a:push(near(), 4, near()) end
  local x, y, z = a:position()
  print(("%.17g %.17g %.17g %.17g"):format(x, y, z, a:health() or 0), a:can_see(b), all[1]:can_see(all[2]))
end)`

func TestPhysicsSettingsNeverChangeTheWorld(t *testing.T) {
	for seed := range int64(2) {
		var first string
		for i, threads := range []int{0, 1, 2, 5} {
			b := prepare(t, files{"turmoil.lua": turmoil})
			physics := &b.config.Settings.Physics
			b.config.Seed, physics.AsyncNumThreads, physics.DeferAABBUpdate, physics.LineOfSightKeepInactiveCache = seed, threads, i%2 == 1, 20*(i-i%2)
			b.open().run(300).healthy()
			story := b.stdout.String()
			for _, e := range b.Host.World.Entities() {
				story += fmt.Sprintln(e.Handle, e.Body, e.Yaw)
			}
			if i == 0 {
				first = story
			}
			if story != first || strings.Count(story, "\n") < 200 {
				t.Fatalf("seed %d with %+v gave another world than the synchronous solver", seed, *physics)
			}
		}
	}
}

func TestASteadyTickAllocatesNothing(t *testing.T) {
	b := prepare(t, files{"crowd.lua": `ember.on("start", function()
		for i = 1, 200 do ember.spawn("base:dummy", i % 15, 0, i / 15):walk(math.cos(i) / 50, math.sin(i) / 50) end
		for i = 0, 29 do ember.spawn("crate", 30 + i % 3 * 2, math.floor(i / 3), 0) end
	end)
	ember.furniture("crate", { loose = true, sleeps = false })`}).withoutHistory().open().run(120)
	if allocations := testing.AllocsPerRun(100, b.Server.Tick); allocations > 0 {
		t.Fatalf("%v allocations a tick", allocations)
	}
}
