package game_test

import (
	"flag"
	"math/rand/v2"
	"strings"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/net/client"
	"emberbox/engine/net/protocol"
	"emberbox/engine/view/compose"
	"emberbox/engine/view/scene"
	"emberbox/engine/world/combat"
	"emberbox/scripting/api"
	"emberbox/scripting/schema"
)

var chaosSeeds = flag.Int("chaos-seeds", 2, "how many worlds of chaos to play")

const chaosDefinitions = `
local function hooked(fields, ...)
  for _, name in ipairs({ ... }) do fields["on_" .. name] = meddle end
  return fields
end
local abilities = {}
for _, kind in ipairs({ "melee", "charged", "dash", "leap", "beam", "shockwave", "block", "roll", "scripted" }) do
  abilities[kind] = hooked({ kind = kind, status = "hex", buildup = 0, recover = 0 }, "attack", "hit")
end
ember.emitter("puff", {}) ember.sound("pop", {}) ember.loot("junk", { drops = { "bun", "brick", "seat" } })
ember.status("hex", hooked({ duration = 0.3, interval = 0.1, damage = 3, stuns = true }, "apply", "pulse", "expire"))
ember.block("brick", hooked({}, "place_block", "break_block"))
ember.item("bun", hooked({ heal = 5, status = "hex" }, "consume"))
ember.projectile("bolt", hooked({ lifetime = 0.5, explosion = { carve = true, radius = 2 } }, "spawn", "tick", "impact", "remove"))
ember.weapon("rod", hooked({ primary = { kind = "projectile", projectile = "bolt", count = 2 } }, "attack", "hit"))
ember.furniture("seat", hooked({ seat = { 0, 1, 0 }, bed = true }, "spawn", "place_furniture", "tick", "touch", "use", "remove"))
ember.furniture("box", hooked({ slots = 2 }, "use", "close"))
ember.furniture("lump", hooked({ loose = true, seat = { 0, 1, 0 } }, "spawn", "collide", "struck", "touch", "remove"))
ember.creature("imp", hooked({
  ragdoll = true, health = 30, loot = "junk", weapon = "rod", abilities = abilities, faction = "a", enemies = { "a", "player" },
  brain = { kind = "hunter", run = function(self) meddle(self) ember.wait(0.2) end },
}, "spawn", "tick", "damage", "death", "remove", "attack", "hit", "touch", "land", "use"))
`

// chaosMod answers every event by calling something of the API, with arguments of about the right types.
func chaosMod() string {
	lua := `local seen, depth, calls = {}, 0, {}
local function any(list) return list[math.random(#list)] end
local function E() return any(seen) end
local function N() return math.random(40) == 1 and any({ 0 / 0, 1e6, -1e6, 1000, -1000, 1e-300 }) or math.random() * 12 - 2 end
local function I() return any({ "imp", "imp", "seat", "box", "lump", "bolt", "rod", "bun", "brick", "hex", "puff", "pop", "junk", "air", "base:water" }) end
local function S() return math.random(2) == 1 and I() or any({ "melee", "charged", "dash", "leap", "beam", "shockwave", "block", "roll", "scripted", "run", "\255" }) end
local function meddle(...)
  for _, value in ipairs({ ... }) do if type(value) == "userdata" then seen[math.random(math.min(#seen + 1, 12))] = value end end
  if depth > 2 or #seen == 0 or math.random(4) > 1 then return end
  depth = depth + 1
  pcall(any(calls))
  depth = depth - 1
end
`
	samples := map[schema.ParamKind]string{
		schema.NumberParam: "N()", schema.IntParam: "math.random(0, 70)", schema.BoolParam: "N() > 4", schema.TextParam: "S()",
		schema.IDParam: "I()", schema.EntityParam: "E()", schema.FunctionParam: "meddle", schema.TableParam: "{}",
		schema.AnyParam: "S()", schema.RestParam: "E()",
	}
	for receiver, sections := range []([]*api.Section){api.Functions, api.Methods} {
		for _, section := range sections {
			for _, f := range section.Functions {
				var arguments []string
				for _, p := range f.Params {
					arguments = append(arguments, samples[p.Kind])
				}
				if f.Name != "every" { // which would only multiply the work
					lua += "calls[#calls + 1] = function() " + []string{"ember.", "E():"}[receiver] + f.Name + "(" + strings.Join(arguments, ", ") + ") end\n"
				}
			}
		}
	}
	for _, event := range api.Events {
		if event.Global {
			lua += `ember.on("` + event.Name + `", meddle)` + "\n"
		}
	}
	return lua + chaosDefinitions + `
calls[#calls + 1] = function() meddle(ember.lift_region("lump", N(), -1, 3, 4, 0, 4)) end
for _, kind in ipairs({ "weld", "hinge", "slider", "ball", "rope", "spring" }) do
  calls[#calls + 1] = function() meddle(ember.connect({ kind = kind, break_force = 3000 }, any(ember.entities("lump")), E())) end
end
ember.on("tick", function()
  if #ember.nearby(0, 0, 0, 30, "imp") < 8 then pcall(ember.spawn, any({ "imp", "imp", "seat", "box", "lump" }), N(), 1, N()) end
  for _, player in ipairs(ember.players()) do
    if math.random(60) == 1 then player:teleport(4, 1, 4) pcall(player.equip, player, I()) end
    for _ = 1, 20 do meddle(player) end
  end
end)`
}

func TestNothingThatModsAndPlayersDoBreaksTheGame(t *testing.T) {
	for seed := range *chaosSeeds {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		b := prepare(t, files{"m.lua": chaosMod()})
		b.config.Seed, b.config.SaveTicks = int64(seed), 50
		b.in(t.TempDir())
		players := []*client.Client{b.Join("Ada"), b.Join("Lin")}
		set, view := compose.New(), &scene.Scene{}
		for tick := range 600 {
			switch tick {
			case 200:
				b.save(files{"m.lua": ""})
			case 220, 300:
				b.save(files{"m.lua": chaosMod() + strings.Repeat(" ", tick)})
			case 400:
				b.reopen()
				players = []*client.Client{b.Join("Ada"), b.Join("Lin")}
			}
			b.run(1)
			for _, player := range players {
				if err := flail(player, random); err != nil {
					t.Fatalf("seed %d, tick %d: %v", seed, tick, err)
				}
			}
			if p := players[0]; p.Ready() {
				view.Registry, view.Terrain, view.Time = p.Registry, p.Terrain, p.Time
				set.Compose(view, p.Actors(), p.TakeEvents().Cues, p.Self().Key)
			}
			for _, e := range b.Host.World.Entities() {
				if !e.Position.Finite() || !e.Velocity.Finite() || !geom.V(e.Yaw, e.Pitch, 0).Finite() {
					t.Fatalf("seed %d, tick %d: %v is at %v", seed, tick, e, e.Position)
				}
			}
		}
		if b.Host.Failed() {
			t.Fatalf("seed %d: %s", seed, &b.stderr)
		}
	}
}

func flail(player *client.Client, random *rand.Rand) error {
	requests := []protocol.Request{
		{Respawn: true},
		{CloseContainer: true},
		{MoveStack: &protocol.MoveStack{From: random.IntN(40) - 1, To: random.IntN(40) - 1}},
		{Choose: &protocol.Choose{Serial: uint32(random.IntN(4))}},
	}
	if player.Ready() && random.IntN(10) == 0 {
		player.Send(requests[random.IntN(len(requests))])
	}
	return player.Update(defs.TickSeconds, func() combat.Controls {
		return combat.Controls{
			Move: geom.Direction(7*random.Float64(), 0), Yaw: 7 * random.Float64(), Pitch: -random.Float64(),
			Buttons: combat.Button(random.Uint32() & random.Uint32() & 0x1ff), Slot: uint8(random.IntN(2)),
		}
	})
}
