local SOIL = { emitter = "soil_chips", sound = "break_soil" }
local POWDER = { emitter = "pale_chips", sound = "break_soil" }
local STONE = { emitter = "stone_chips", sound = "break_stone" }
local WOOD = { emitter = "wood_chips", sound = "break_wood" }
local LEAVES = { emitter = "leaf_chips", sound = "break_leaves" }
local GLASS = { emitter = "glass_chips", sound = "break_glass" }

-- Grass is green on its sides too, or every slope would look like mud.
ember.block("grass", { color = "#66a83e", top_color = "#6db33f", variation = 0.06, break_effect = SOIL, tags = "soil" })
ember.block("dirt", { color = "#86603c", break_effect = SOIL, tags = "soil" })
ember.block("path", { color = "#94784a", top_color = "#bca36c", variation = 0.08, break_effect = SOIL, tags = "soil" })
ember.block("sand", { color = "#e6d39a", variation = 0.05, break_effect = POWDER, falls = true })
ember.block("snow", { color = "#f2f6fc", variation = 0.03, break_effect = POWDER })
ember.block("water", { color = "#2b93cfa0", liquid = true, flow = 7, renews = true, tags = "water" })
ember.block("ice", { color = "#b5e2fad0", variation = 0.04, friction = 0.08, break_effect = GLASS })

ember.block("stone", { color = "#8e929c", break_effect = STONE, tags = "stone" })
ember.block("cobblestone", { color = "#aaa596", variation = 0.11, break_effect = STONE, tags = "stone" })
ember.block("mossy_stone", {
  color = "#8b9a74", top_color = "#7ba355", variation = 0.1, break_effect = STONE, tags = "stone",
})
ember.block("dark_stone", { color = "#5a5d6c", variation = 0.14, break_effect = STONE, tags = "stone" })
ember.block("plaster", { color = "#f4e8cc", variation = 0.03, break_effect = POWDER })
ember.block("roof_tiles", { color = "#b5532f", top_color = "#c8663a", variation = 0.13, break_effect = STONE })
ember.block("glass", { color = "#cdeaf838", variation = 0, break_effect = GLASS })
ember.block("glowstone", { color = "#ffd27a", glow = 1, light = 15, break_effect = GLASS })

ember.block("wood", { color = "#684a2e", top_color = "#7b5a37", break_effect = WOOD, tags = "log" })
ember.block("birch_wood", { color = "#e4dfd0", variation = 0.18, break_effect = WOOD, tags = "log" })
ember.block("planks", { color = "#b38d56", variation = 0.09, break_effect = WOOD, tags = { "planks", "fuel" } })

ember.block("leaves", {
  color = "#3f8f35", top_color = "#55a53a", variation = 0.14, break_effect = LEAVES, tags = "leaves",
})
ember.block("lime_leaves", { extends = "leaves", color = "#7db73a", top_color = "#9ccb45" })
ember.block("pine_leaves", { extends = "leaves", color = "#256648", top_color = "#327d50" })
ember.block("autumn_leaves", { extends = "leaves", color = "#d9722a", top_color = "#eb9633" })
ember.block("golden_leaves", { extends = "leaves", color = "#dfac32", top_color = "#f0c944" })
ember.block("blossom", { extends = "leaves", color = "#ee9ab8", top_color = "#fbc0d4", variation = 0.09 })
ember.block("pale_blossom", { extends = "blossom", color = "#f9c9d9", top_color = "#ffe6ee" })
