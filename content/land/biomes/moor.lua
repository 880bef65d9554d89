local flora = require("land.flora")

local y, ground, hill_height = ember.expression("y"), ember.expression("ground"), ember.expression("hill_height")

ember.block("heath", { extends = "dirt", color = "#7c5c80", top_color = "#94649c", variation = 0.13 })
ember.block("moor_grass", { extends = "dirt", color = "#7c8448", top_color = "#8c9450" })

local SPRIGS = { { -4, -3, 3 }, { 3, -4, 4 }, { -1, 0, 5 }, { 4, 2, 3 }, { -3, 4, 4 } }
flora.plant("heather", flora.stalks(SPRIGS, "#5c6c48", function(x, top, z)
  return { box = { x - 1, top - 1, z - 1, x + 2, top + 1, z + 2 }, fill = "#c470c4" },
    { box = { x, top + 1, z, x + 1, top + 3, z + 1 }, fill = "#e4a0e0" }
end))

ember.emitter("drizzle", { extends = "rain", rate = 1400, collide = "die" })

ember.biome("moor", {
  edition = 2, heat = -0.34, humidity = -0.42,
  height = ground + 0.6 * hill_height,
  surface = "heath", soil_depth = 1, snow_line = 84,
  plants = {
    heather = { block = "heather", on = "heath", density = 0.2 },
    tufts = { block = "tuft", on = "heath", density = 0.04 },
  },
  sky = { clouds = 0.75, fog = 0.4, day = { zenith = "#6484b8", horizon = "#c4cce0", sun = "#ece8e4" } },
  weather = { emitter = "drizzle", height = 12, hours = { 13, 17 } },
  sound = "wind",
})

-- An ore may replace the surface too. Level sheets show on slopes as winding bands.
ember.ore("grass_bands", {
  edition = 2, biomes = "moor", block = "moor_grass", replaces = "heath",
  shape = "stratum", size = 2, density = 0.4, y = { 0, 90 },
})

-- Noise that changes with height gives rock that overhangs, and here and there an arch. It stands only on the patches.
ember.noise("crag_patches", { size = 44, octaves = 1 })
ember.noise("crag_faces", { size = 16, vertical_size = 10, octaves = 1 })
local crag_height = hill_height * (1.9 * ember.expression("crag_patches"):smoothstep(0.2, 0.65) - 0.9)

ember.landform("crags", {
  edition = 2, biomes = "moor", y = { 0, 95 }, block = "stone",
  fill = ground - y + crag_height + 0.8 * hill_height * ember.expression("crag_faces") - 1,
})

ember.structure("moor_pine", { extends = "young_pine", biomes = "moor", on = "heath", spacing = 30 })
ember.structure("moor_boulder", { extends = "boulder", biomes = "moor", on = "heath", spacing = 26 })

ember.spawner("moor_sheep", { extends = "sheep", biomes = "moor", on = { "heath", "moor_grass" } })
ember.spawner("moor_horses", { extends = "horses", biomes = "moor", on = { "heath", "moor_grass" } })
