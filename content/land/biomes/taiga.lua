local trees = require("land.trees")

ember.block("snowy_leaves", { extends = "pine_leaves", top_color = "#eef4fa", variation = 0.06 })

ember.emitter("snowfall", {
  rate = 420, lifetime = 8, shape = "box", extent = { 40, 6, 40 },
  direction = { 0.25, -1, 0.1 }, speed = { 1.4, 2.2 }, wander = 0.5, collide = "die", glow = 0.2,
  size = { 0, 0.06, 0.06, 0.06, 0.05 }, color = "#ffffff",
})

ember.sound("cold_wind", { extends = "wind", pitch = 1.6, volume = 0.2 })

ember.biome("taiga", {
  edition = 2, heat = -0.54, humidity = 0.16,
  surface = "snow", soil = "dirt", shore = "snow", ice = "ice",
  sky = {
    clouds = 0.6, fog = 0.46,
    day = { zenith = "#6c9cd8", horizon = "#dce8f4", sun = "#e4e8f0", ambient = "#b0c0dc" },
  },
  weather = { emitter = "snowfall", height = 9 },
  sound = "cold_wind",
})

ember.structure("snowy_pine", {
  biomes = "taiga", spacing = 13, chance = 0.7, patch_size = 110, on = "snow", shapes = trees.pine(22, "snowy_leaves"),
})
ember.structure("young_snowy_pine", {
  biomes = "taiga", spacing = 22, chance = 0.5, on = "snow", shapes = trees.pine(13, "snowy_leaves"),
})

ember.spawner("taiga_wolves", { extends = "wolves", biomes = "taiga", on = "snow", hours = { 16, 8 } })
