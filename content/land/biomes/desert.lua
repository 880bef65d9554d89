local flora = require("land.flora")

local ground, hill_height = ember.expression("ground"), ember.expression("hill_height")

ember.block("dune_sand", { extends = "sand", color = "#e8c878", top_color = "#f0d48a" })
ember.block("sandstone", { extends = "stone", color = "#d4ac68", variation = 0.06 })
ember.block("cactus", { extends = "leaves", color = "#3f8a48", top_color = "#5aa458", variation = 0.06 })

local twigs = {}
for twig = 1, 6 do
  twigs[twig] = { line = { 0, 0, 0, math.cos(twig * 2.4) * 5, 5 + twig, math.sin(twig * 2.4) * 5 }, fill = "#94703e" }
end
flora.plant("dry_bush", twigs, { drop = "stick" })

-- Noise that is folded at 0 has sharp crests, and squeezing it along x lines them up across the wind.
ember.noise("dunes", { size = 85, octaves = 1 })
local crests = (1 - ember.expression("dunes"):at(2 * ember.expression("x"), 0, "z"):abs()) ^ 2
-- Lifting what lies under the sea keeps the desert dry.
local dry_ground = ground:max(ember.expression("sea_level") + 1)

ember.emitter("blown_sand", {
  rate = 160, lifetime = 2.5, shape = "box", extent = { 44, 5, 44 },
  direction = { 1, 0.03, 0.2 }, spread = 6, speed = { 6, 10 }, stretch = 0.03, collide = "die",
  size = 0.025, color = { "#f4dea400", "#f4dea4b0", "#f4dea400" },
})

ember.sound("wind", { volume = 0.3, tones = {
  { wave = "noise", from = 420, to = 300, attack = 0.05, duration = 6, volume = 0.35 },
  { wave = "noise", from = 380, to = 760, delay = 0.5, attack = 3.5, duration = 7, volume = 0.4 },
  { wave = "noise", from = 300, to = 420, attack = 8.9, duration = 9, volume = 0.35 },
} })

ember.biome("desert", {
  edition = 2, heat = 0.58, humidity = -0.14,
  height = dry_ground + 0.55 * hill_height * crests,
  surface = "dune_sand", soil = "dune_sand", layers = { { block = "sandstone", depth = 8 } }, snow_line = 384,
  plants = { bushes = { block = "dry_bush", on = "dune_sand", density = 0.008 } },
  sky = { clouds = 0.04, fog = 0.24, day = { zenith = "#3c8ce0", horizon = "#f4e4c0", ambient = "#d4ccd0" } },
  weather = { emitter = "blown_sand", height = 0, hours = { 10, 18 } },
  sound = "wind",
})

ember.structure("saguaro", {
  biomes = { "desert", "badlands" }, spacing = 20, chance = 0.45, on = { "dune_sand", "red_sand" },
  shapes = { { at = { -2, -1, 0 }, key = { c = "cactus", f = "blossom" }, front = {
    "..f..",
    "..c..",
    "c.c..",
    "c.c.c",
    "ccc.c",
    "..ccc",
    "..c..",
    "..c..",
    "..c..",
  } } },
})
