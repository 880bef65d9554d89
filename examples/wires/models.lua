-- A block's model stands on the middle of its cell's floor, so at 16 voxels a metre the cell is from -8 to 8.
local OFF = {
  stone = "#8b8f98", iron = "#4a4e58", steel = "#c5ced8", wood = "#b38d56", brass = "#d8a840",
  copper = "#7a3a28", glass = "#6f6a5c",
}
local ON = { copper = { color = "#ff5a2a", glow = 0.9 }, glass = { color = "#ffd98a", glow = 1 } }

---Defines a model, and another whose copper and glass shine.
---@param id string
---@param lit_id string
---@param shapes ember.ModelShape[]
---@param lit_shapes? ember.ModelShape[] The same unless given.
local function two_models(id, lit_id, shapes, lit_shapes)
  ember.model(id, { resolution = 16, palette = OFF, shapes = shapes })
  ember.model(lit_id, { extends = id, palette = ON, shapes = lit_shapes })
end

---@param lean number Voxels from the middle to the knob.
---@return ember.ModelShape[]
local function lever(lean)
  return {
    { box = { -8, 0, -1, 8, 2, 1 }, fill = "copper" },
    { box = { -1, 0, -8, 1, 2, 8 }, fill = "copper" },
    { box = { -5, 0, -6, 5, 3, 6 }, fill = "stone" },
    { box = { 1, 3, -3, 3, 5, 3 }, fill = "brass", mirror = true },
    { line = { 0, 3, 0, 0, 10, lean }, thickness = 2, fill = "wood" },
    { box = { -2, 9, lean - 2, 2, 13, lean + 2 }, bevel = 1, fill = "copper" },
  }
end
two_models("lever", "lever_on", lever(-4), lever(4))

two_models("lamp", "lamp_on", {
  { box = { -7, 2, -7, 7, 14, 7 }, fill = "glass" },
  { box = { -8, 0, -8, 8, 2, 8 }, fill = "iron" },
  { box = { -8, 14, -8, 8, 16, 8 }, fill = "iron" },
  { box = { -6, 14, -6, 6, 16, 6 }, carve = true },
  { box = { -6, 14, -6, 6, 15, 6 }, fill = "glass" },
  { box = { 6, 2, -8, 8, 14, -6 }, fill = "brass", mirror = true },
  { box = { 6, 2, 6, 8, 14, 8 }, fill = "brass", mirror = true },
})

two_models("inverter", "inverter_on", {
  { box = { -7, 0, -8, 7, 3, 8 }, fill = "stone" },
  { box = { -2, 0, 6, 2, 4, 8 }, fill = "brass" },
  { at = { -5, 3, -7 }, key = { C = "copper" }, layers = { {
    "....CC....",
    "...CCCC...",
    "..CCCCCC..",
    ".CCCCCCCC.",
    "CCCCCCCCCC",
  } } },
  { box = { -1, 3, -2, 1, 4, 6 }, fill = "copper" },
})

local BODY = { box = { -8, 0, -8, 8, 16, 4 }, fill = "stone" }
local BAND = { box = { -8, 0, -3, 8, 16, -1 }, fill = "copper" }
local RIM = { box = { -8, 0, 2, 8, 16, 4 }, fill = "iron" }
local PLATE = { box = { -8, 0, 4, 8, 16, 8 }, fill = "wood" }
local BOSS = { box = { -3, 5, 7, 3, 11, 8 }, fill = "steel" }
two_models("piston", "piston_extended",
  { BODY, BAND, RIM, PLATE, BOSS },
  { BODY, BAND, RIM, { box = { -2, 6, 4, 2, 10, 8 }, fill = "steel" } })

ember.model("piston_head", {
  resolution = 16,
  palette = OFF,
  shapes = { { box = { -2, 6, -8, 2, 10, 4 }, fill = "steel" }, PLATE, BOSS },
})
