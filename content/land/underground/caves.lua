local flora = require("land.flora")

flora.plant("glowcap", {
  { box = { -1, 0, -1, 1, 7, 1 }, fill = "#c4e8e0" },
  { box = { 4, 0, 2, 5, 3, 3 }, fill = "#c4e8e0" },
  { cylinder = { -4, 7, -4, 4, 9, 4 }, fill = "#48e8d0" },
  { cylinder = { -3, 9, -3, 3, 10, 3 }, fill = "#a0fff0" },
  { box = { 3, 3, 1, 6, 4, 4 }, fill = "#48e8d0" },
}, { glow = 1, light = 10, light_color = "#58e0d0" })

flora.plant("stalactite", {
  { box = { -3, 12, -3, 3, 16, 3 }, fill = "#7c808c" },
  { box = { -2, 7, -2, 2, 12, 2 }, fill = "#8e929c" },
  { box = { -1, 1, -1, 1, 7, 1 }, fill = "#a8acb4" },
}, { drop = "cobblestone" })

ember.block("crystal", {
  color = "#b078ff", top_color = "#d4b0ff", variation = 0.16, glow = 0.8, light = 13, light_color = "#b080ff",
  break_effect = { emitter = "glass_chips", sound = "break_glass" },
})

ember.noise("tunnels_a", { size = 68, vertical_size = 44, octaves = 1 })
ember.noise("tunnels_b", { extends = "tunnels_a" })
ember.noise("caverns", { size = 76, vertical_size = 34, roughness = 0.4 })
ember.noise("cave_mouths", { size = 110, octaves = 1 })

local depth = ember.expression("ground") - ember.expression("y")

-- Each noise is 0 on a winding sheet, so both are near 0 along winding lines.
local off_course = (ember.expression("tunnels_a") ^ 2 + ember.expression("tunnels_b") ^ 2):sqrt()
-- Tunnels close up near the surface, but for some places away from home.
local may_surface = ember.expression("cave_mouths"):smoothstep(0, 0.3) * (1 - ember.expression("home"))
local tunnels = 0.155 - off_course - 0.24 * depth:smoothstep(22, 8) * (1 - may_surface)
local caverns = 0.4 * (ember.expression("caverns") - depth:smoothstep(20, 60):mix(1.4, 0.5))

ember.landform("caves", {
  edition = 2, y = { -122, 120 },
  carve = tunnels:max(caverns) - 0.4 * ember.expression("y"):smoothstep(-110, -122),
  liquid = "lava", liquid_level = -104,
  floor_plants = { glowcaps = { block = "glowcap", on = "stone", density = 0.03, patch_size = 12 } },
  ceiling_plants = { stalactites = { block = "stalactite", on = "stone", density = 0.04 } },
})

ember.structure("crystal_cluster", {
  edition = 2, footing = "cave", depth = { 40, 110 }, spacing = 20, chance = 0.6,
  shapes = {
    { line = { 0.5, -1.5, 0.5, 1.5, 4.5, 0.5 }, thickness = 1.3, fill = "crystal" },
    { line = { 0.5, -1.5, 0.5, -1.5, 2.5, 1.5 }, fill = "crystal" },
    { line = { 0.5, -1.5, 0.5, 0.5, 1.5, -1.5 }, fill = "crystal" },
  },
})
