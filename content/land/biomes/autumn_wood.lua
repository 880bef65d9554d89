local flora = require("land.flora")
local trees = require("land.trees")

ember.block("leaf_litter", { extends = "dirt", color = "#8a6a30", top_color = "#b07a32", variation = 0.14 })
ember.block("red_leaves", { extends = "leaves", color = "#b8382a", top_color = "#d4502e" })

local fronds = {}
for frond = 1, 7 do
  local dx, dz = math.cos(frond * 0.9), math.sin(frond * 0.9)
  fronds[#fronds + 1] = { line = { 0, 0, 0, dx * 4, 7, dz * 4 }, fill = "#6f8f30" }
  fronds[#fronds + 1] = { line = { dx * 4, 7, dz * 4, dx * 8, 5, dz * 8 }, thickness = 1.6, fill = "#a3a83a" }
end
flora.plant("fern", fronds)

ember.emitter("falling_leaves", {
  rate = 30, lifetime = 9, shape = "box", extent = { 44, 8, 44 },
  direction = { 0.5, -1, 0.2 }, speed = { 1, 1.8 }, wander = 0.9, spin = 160, collide = "die",
  size = { 0, 0.13, 0.13, 0.13, 0 }, color = { "#e8962e", "#c8442a" },
})

ember.sound("rustle", { volume = 0.2, tones = {
  { wave = "noise", from = 2600, to = 3400, attack = 0.05, duration = 5, volume = 0.2 },
  { wave = "noise", from = 3200, to = 2400, delay = 1, attack = 2.5, duration = 6, volume = 0.3 },
  { wave = "noise", from = 2600, attack = 7.9, duration = 8, volume = 0.2 },
} })

ember.biome("autumn_wood", {
  edition = 2, heat = 0, humidity = 0.52,
  surface = "leaf_litter",
  plants = {
    ferns = { block = "fern", on = "leaf_litter", density = 0.12, patch_size = 14 },
    mushrooms = { block = "mushroom", on = "leaf_litter", density = 0.015 },
  },
  sky = { fog = 0.34, day = { horizon = "#ecdcb8", sun = "#ffe6b8" } },
  weather = { emitter = "falling_leaves", height = 7 },
  sound = "rustle",
})

for id, shapes in pairs({
  red_maple = trees.broadleaf(15, "red_leaves", "autumn_leaves"),
  amber_oak = trees.broadleaf(18, "autumn_leaves", "golden_leaves"),
  golden_birch = trees.birch(16, "golden_leaves", "autumn_leaves"),
}) do
  ember.structure(id, { biomes = "autumn_wood", spacing = 21, chance = 0.75, on = "leaf_litter", shapes = shapes })
end

ember.spawner("wood_birds", { extends = "birds", biomes = "autumn_wood", on = "leaf_litter" })
ember.spawner("wood_wolves", { extends = "wolves", biomes = "autumn_wood", on = "leaf_litter" })
