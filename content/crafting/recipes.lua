---@param id string
---@param fields table Its `result` is the thing of the same id, unless given.
local function recipe(id, fields)
  fields.result = fields.result or id
  ember.define("base:recipe", id, fields)
end

-- These need no bench, so that a player with one log can begin.
recipe("planks", { ingredients = { "#log" }, count = 4, by_hand = true })
recipe("stick", { pattern = { "P", "P" }, key = { P = "#planks" }, count = 4, by_hand = true })
recipe("workbench", { pattern = { "PP", "PP" }, key = { P = "#planks" }, by_hand = true })
recipe("torch", { pattern = { "C", "S" }, key = { C = "charcoal", S = "stick" }, count = 4, by_hand = true })

-- Furniture
local TIMBER = { P = "#planks", S = "stick" }
recipe("furnace", { pattern = { "SSS", "S.S", "SSS" }, key = { S = "#stone" } })
recipe("chest", { pattern = { "PPP", "P.P", "PPP" }, key = { P = "#planks" } })
recipe("door", { pattern = { "PP", "PP", "PP" }, key = { P = "#planks" } })
recipe("rowboat", { pattern = { "S.S", "P.P", "PPP" }, key = TIMBER })
recipe("sign", { pattern = { "PPP", "PPP", "S.S" }, key = TIMBER, count = 2 })
recipe("table", { pattern = { "PPP", "S.S" }, key = TIMBER })
recipe("chair", { pattern = { "S.", "PP", "SS" }, key = TIMBER })
recipe("fence", { pattern = { "PSP", "PSP" }, key = TIMBER, count = 4 })
recipe("bed", { pattern = { "WWW", "PPP" }, key = { W = "wool", P = "#planks" } })
recipe("rug", { ingredients = { "wool", "wool", "poppy" } })
recipe("campfire", { pattern = { ".S.", "LLL" }, key = { S = "stick", L = "#log" } })
recipe("lantern", { pattern = { "I", "T", "G" }, key = { I = "iron_ingot", T = "torch", G = "glass" } })

-- Building
local MASONRY, STAIRS = { M = "#stone", S = "stick" }, { "M..", "MM.", "MMM" }
recipe("stone_stairs", { pattern = STAIRS, key = { M = "#stone" }, count = 8 })
recipe("plank_stairs", { pattern = STAIRS, key = { M = "#planks" }, count = 8 })
recipe("stone_slab", { pattern = { "MMM" }, key = { M = "#stone" }, count = 6 })
recipe("plank_slab", { pattern = { "MMM" }, key = { M = "#planks" }, count = 6 })
recipe("ladder", { pattern = { "S.S", "SSS", "S.S" }, key = TIMBER, count = 4 })
recipe("rail_fence", { pattern = { "SSS", "SSS" }, key = TIMBER, count = 4 })
recipe("miners_torch", { ingredients = { "torch" }, count = 2, by_hand = true })

-- Tools and farming
recipe("pickaxe", { pattern = { "MMM", ".S.", ".S." }, key = MASONRY })
recipe("iron_pickaxe", { pattern = { "III", ".S.", ".S." }, key = { I = "iron_ingot", S = "stick" } })
recipe("hoe", { pattern = { "MM", ".S", ".S" }, key = MASONRY })
recipe("bucket", { pattern = { "I.I", ".I." }, key = { I = "iron_ingot" } })
recipe("seeds", { ingredients = { "tuft" }, by_hand = true })
recipe("threshed_seeds", { result = "seeds", ingredients = { "sheaf" }, count = 3, by_hand = true })
recipe("bread", { pattern = { "WWW" }, key = { W = "sheaf" } })

-- Weapons
local SMITHY = { I = "iron_ingot", S = "stick" }
recipe("dagger", { pattern = { "I", "S" }, key = SMITHY })
recipe("sword", { pattern = { "I", "I", "S" }, key = SMITHY })
recipe("axe", { pattern = { "II", "IS", ".S" }, key = SMITHY })
recipe("bolt", { pattern = { "..I", ".S.", "S.." }, key = SMITHY, count = 12 })
recipe("bow", { pattern = { ".SW", "S.W", ".SW" }, key = { S = "stick", W = "wool" } })

-- Armour
local HEAD, BODY, FEET = { "MMM", "M.M" }, { "M.M", "MMM", "MMM" }, { "M.M", "M.M" }
recipe("leather_cap", { pattern = HEAD, key = { M = "leather" } })
recipe("leather_jerkin", { pattern = BODY, key = { M = "leather" } })
recipe("leather_boots", { pattern = FEET, key = { M = "leather" } })
recipe("iron_helm", { pattern = HEAD, key = { M = "iron_ingot" } })
recipe("iron_cuirass", { pattern = BODY, key = { M = "iron_ingot" } })
recipe("iron_boots", { pattern = FEET, key = { M = "iron_ingot" } })

-- Bottles and powders
recipe("bottle", { pattern = { "G.G", ".G." }, key = { G = "glass" }, count = 3 })
recipe("healing_potion", { ingredients = { "bottle", "apple", "mushroom" } })
recipe("swiftness_potion", { ingredients = { "bottle", "lavender", "reeds" } })
recipe("firework", { ingredients = { "reeds", "charcoal", { "poppy", "buttercup", "lavender" } }, count = 3 })

-- In the furnace
recipe("charcoal", { station = "furnace", ingredients = { "#log" } })
recipe("glass", { station = "furnace", ingredients = { "sand" } })
recipe("roof_tiles", { station = "furnace", ingredients = { "dirt" } })
recipe("iron_ingot", { station = "furnace", ingredients = { "iron_scrap" }, seconds = 10 })
