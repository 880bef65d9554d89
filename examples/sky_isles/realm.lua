local trees = require("base:land.trees")

ember.block("sky_grass", { extends = "base:grass", color = "#4cb89c", top_color = "#5cd0ac" })
ember.block("skystone", { color = "#ffc8f0", glow = 0.7, light = 8, light_color = "#ffc8f0" })
ember.block("cloud", {
  color = "#ffffff", variation = 0.02, glow = 0.3, unbreakable = true,
  on_step = function(_, _, _, creature) creature:teleport(ember.realm_point("isles")) end,
})

ember.on("damage", function(victim, _, _, damage_type)
  local x, _, z = victim:position()
  if damage_type == "fall" and ember.realm_at(x, z) == "sky_isles:isles" then return false end
end)

-- All the ground is below a sea that has no water, so it is all shore: cloud, which sends back up whoever lands on it.
ember.realm("isles", {
  terrain = {
    height = 60, hill_height = 7, hill_size = 36, mountain_height = 0,
    surface = "sky_grass", soil = "base:dirt", rock = "base:stone",
    shore = "cloud", sea_level = 72,
  },
  sky = { clouds = 0.1, fog = 0.35, day = { zenith = "#6a5ce0", horizon = "#ffd8e8" } },
  sound = "base:wind",
})

ember.biome("orchard", {
  realm = "isles",
  soil_depth = 2, layers = { { block = "base:stone", depth = 1 } },
  plants = { daisies = { block = "base:daisy", on = "sky_grass", density = 0.1, patch_size = 9 } },
})

local x, y, z = ember.expression("x"), ember.expression("y"), ember.expression("z")

ember.noise("outlines", { size = 60 })
ember.noise("roots", { size = 9, vertical_size = 16, octaves = 1 })
ember.noise("levels", { size = 130, octaves = 1, amplitude = 12, offset = 106 })

-- Above 0 where there is an island. There is always one in the middle.
local inland = (ember.expression("outlines") - 0.25):max(0.6 - (x ^ 2 + z ^ 2):sqrt() / 40)
local below_top = ember.expression("levels") + 4 * inland - y
local above_root = 45 * inland + 7 * ember.expression("roots") * inland:above(0) - below_top

ember.landform("islands", { realm = "isles", y = { 76, 124 }, fill = below_top:min(above_root) })

ember.ore("skystone_seams", { realm = "isles", block = "skystone", shape = "vein", density = 0.03, y = { 76, 124 } })

ember.structure("cherry", {
  biomes = "orchard", spacing = 24, on = "sky_grass",
  shapes = trees.broadleaf(11, "base:blossom", "base:pale_blossom"),
})

ember.spawner("doves", { creature = "base:bird", biomes = "orchard", on = "sky_grass" })
