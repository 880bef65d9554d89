local trees = require("land.trees")

local ground, sea_level = ember.expression("ground"), ember.expression("sea_level")

ember.block("moss", { extends = "dirt", color = "#3f5a34", top_color = "#47693a", variation = 0.12 })
ember.block("mud", { extends = "dirt", color = "#4a4030" })
ember.block("willow_leaves", { extends = "leaves", color = "#3c6a4c", top_color = "#52805a" })
ember.block("toadstool_cap", { extends = "leaves", color = "#8a4cb8", top_color = "#9c5ccc", glow = 0.2 })

ember.noise("pools", { size = 22 })

ember.emitter("swamp_lights", { extends = "fireflies", rate = 40, extent = { 44, 5, 44 } })

ember.sound("frogs", { volume = 0.3, tones = {
  { wave = "square", from = 150, to = 110, delay = 0.4, duration = 0.12, volume = 0.14 },
  { wave = "square", from = 160, to = 115, delay = 0.6, duration = 0.16, volume = 0.14 },
  { wave = "square", from = 230, to = 190, delay = 2.9, duration = 0.1, volume = 0.08 },
  { wave = "square", from = 120, to = 90, delay = 4.3, duration = 0.25, volume = 0.12 },
  { from = 4300, delay = 1.2, attack = 1.2, duration = 2.4, volume = 0.02 },
  { from = 4600, delay = 4.6, attack = 1.2, duration = 2.4, volume = 0.02 },
} })

ember.biome("swamp", {
  edition = 2, heat = 0.42, humidity = 0.34,
  -- It lies at sea level, so it keeps away from high ground.
  bias = 0.08 - 2 * (ground - sea_level):smoothstep(10, 36),
  height = sea_level + 0.2 + ember.expression("hill_height") / 6 * ember.expression("pools"),
  surface = "moss", soil = "mud", shore = "mud",
  plants = {
    reeds = { block = "reeds", on = { "mud", "moss" }, density = 0.14, patch_size = 9 },
    ferns = { block = "fern", on = "moss", density = 0.08 },
  },
  sky = {
    fog = 0.68, clouds = 0.7,
    day = { zenith = "#6a98a8", horizon = "#b4c8a4", sun = "#e8e8c0", ambient = "#a8c0b4" },
  },
  weather = { emitter = "swamp_lights", height = 0.5, hours = { 16, 7 } },
  sound = "frogs",
})

local willow = trees.broadleaf(13, "willow_leaves", "leaves")
for strand = 1, 26 do
  local x, z = math.floor(math.cos(strand * 2.4) * 5.5), math.floor(math.sin(strand * 2.4) * 5.5)
  willow[#willow + 1] = { box = { x, 2 + strand % 4, z, x + 1, 9, z + 1 }, fill = "willow_leaves" }
end
ember.structure("willow", { biomes = "swamp", spacing = 19, chance = 0.7, shapes = willow })

ember.structure("great_toadstool", {
  biomes = "swamp", spacing = 30, chance = 0.6,
  shapes = {
    { ball = { -5, 3, -5, 6, 11, 6 }, fill = "toadstool_cap" },
    { box = { -5, 3, -5, 6, 7, 6 }, carve = true },
    { box = { -5, 7, -5, 6, 11, 6 }, fill = "plaster", paint = true, chance = 0.12 },
    { cylinder = { -1, -2, -1, 2, 8, 2 }, fill = "plaster" },
  },
})

ember.spawner("swamp_bats", { extends = "bats", biomes = "swamp", hours = { 16, 7 }, limit = 4 })
