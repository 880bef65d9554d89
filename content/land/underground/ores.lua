-- The deeper an ore lies, the more it is worth.
local made_of = require("building.made_of")

ember.model("gold_ingot", {
  resolution = 28,
  shapes = {
    { box = { -7, 0, -4, 7, 2, 4 }, fill = "#c08a2a" },
    { box = { -6, 2, -3, 6, 5, 3 }, fill = "#f2c14a" },
    { box = { -4, 4, -1, 4, 5, 1 }, fill = "#fff0b0" },
  },
})
ember.item("gold_ingot", { description = "For what is worked with crystal.", model = "gold_ingot" })
ember.item("coal", { extends = "charcoal", description = "Burns in a furnace, or on a stick." })

ember.block("iron_ore", made_of("stone", { color = "#c08460", variation = 0.22, hardness = 2, tags = "ore" }))
ember.block("coal_ore", { extends = "iron_ore", color = "#34343c", variation = 0.3, drop = "coal" })
ember.block("gold_ore", { extends = "iron_ore", color = "#f0c444", glow = 0.25 })

ember.ore("basalt", {
  edition = 2, block = "dark_stone", y = { -128, -36 }, shape = "stratum", size = 5, density = 0.22,
})
ember.ore("coal_lumps", {
  edition = 2, block = "coal_ore", y = { -64, 96 }, size = 10, density = 0.008,
  replaces = { "stone", "dark_stone", "red_rock" },
})
ember.ore("iron_veins", { extends = "coal_lumps", block = "iron_ore", y = { -100, -8 }, shape = "vein", size = 24 })
ember.ore("gold_nuggets", { extends = "coal_lumps", block = "gold_ore", y = { -128, -48 }, size = 5, density = 0.003 })

ember.define("base:fuel", "coal", { items = "coal", seconds = 60 })

local KEY = { C = "coal", G = "gold_ingot", X = "crystal", S = "stick", R = "#stone" }
local RECIPES = {
  coal_torch = { result = "torch", count = 4, pattern = { "C", "S" }, key = KEY, by_hand = true },
  smelted_iron = { result = "iron_ingot", station = "furnace", ingredients = { "iron_ore" }, seconds = 10 },
  gold_ingot = { result = "gold_ingot", station = "furnace", ingredients = { "gold_ore" }, seconds = 10 },
  glowstone = { result = "glowstone", count = 2, ingredients = { "glowcap", "glass", "gold_ingot" } },
  brazier = { result = "brazier", pattern = { "X", "G", "R" }, key = KEY },
  staff = { result = "staff", pattern = { "GXG", ".S.", ".S." }, key = KEY },
}
for id, fields in pairs(RECIPES) do ember.define("base:recipe", id, fields) end
