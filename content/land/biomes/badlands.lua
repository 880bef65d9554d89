local ground, hill_height = ember.expression("ground"), ember.expression("hill_height")

ember.block("red_sand", { extends = "sand", color = "#c4683a", top_color = "#d07a44" })
ember.block("red_rock", { extends = "stone", color = "#a84c30", variation = 0.06 })
ember.block("pale_rock", { extends = "red_rock", color = "#e4c8a4" })

-- Two steep steps in smooth noise make mesas with a ledge halfway up.
ember.noise("mesas", { size = 90, octaves = 3, roughness = 0.35 })
local mesas = ember.expression("mesas")
local steps = mesas:smoothstep(0.06, 0.14) + mesas:smoothstep(0.34, 0.42)

ember.biome("badlands", {
  edition = 2, heat = 0.2, humidity = -0.56,
  height = ground:max(ember.expression("sea_level") + 2) + hill_height * steps,
  surface = "red_sand", soil = "red_rock", layers = { { block = "red_rock", depth = 36 } }, snow_line = 384,
  plants = { bushes = { block = "dry_bush", on = "red_sand", density = 0.02, patch_size = 20 } },
  sky = { clouds = 0.12, day = { horizon = "#f0d0b4" }, dusk = { horizon = "#ff7a3c" } },
  sound = "wind",
})

ember.ore("pale_bands", {
  edition = 2, biomes = "badlands", block = "pale_rock", replaces = "red_rock",
  shape = "stratum", size = 1, density = 0.14, y = { 0, 160 },
})
ember.ore("ochre_bands", { extends = "pale_bands", block = "sandstone", size = 2, density = 0.18 })
