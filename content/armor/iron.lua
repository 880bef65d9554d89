-- Heavy armour: it stops much, ghostly blows most of all, and each piece slows a little.
local slots = require("armor.slots")

local PALETTE = {
  shine = "#eef3f9", steel = "#b4c0d2", iron = "#7f8ca6", iron_dark = "#4c556c", gold = "#f2c14a",
  plume = "#d8432f", plume_dark = "#a62f28",
}

---@param id string
---@param shapes ember.ModelShape[]
local function model(id, shapes) ember.model(id, { resolution = 18, palette = PALETTE, shapes = shapes }) end

model("iron_helm", {
  { box = { -7, 5, -7, 7, 14, 7 }, bevel = 2, fill = "steel" },
  { box = { -7, 1, -7, 7, 9, 6 }, bevel = 1, fill = "steel" },
  { box = { -7, 1, -7, 7, 3, 6 }, fill = "iron", paint = true },
  { box = { -4, 11, -7, -2, 14, 7 }, fill = "shine", paint = true },
  { box = { -8, 6, -8, 8, 10, 8 }, bevel = 1, fill = "iron" },
  { box = { 3, 8, 7, 4, 9, 8 }, fill = "gold", mirror = true }, -- rivets
  { box = { 7, 7, -1, 8, 9, 1 }, fill = "gold", mirror = true },
  { box = { -6, 1, -5, 6, 7, 4 }, fill = "iron_dark" },
  { box = { -5, 0, -4, 5, 7, 8 }, carve = true },
  { box = { -1, 4, 6, 1, 7, 7 }, fill = "iron" }, -- the nose guard
  { box = { -1, 7, -8, 1, 15, 8 }, fill = "gold", paint = true },
  {
    at = { -1, 10, -11 }, depth = 2, key = { p = "plume", d = "plume_dark", g = "gold" },
    side = {
      ".....pppppppp..",
      "...pppppppppppp",
      "..pppddddddddpp",
      ".ppdd..ggggggg.",
      ".pdd...........",
      "ppd............",
      "pd.............",
      "d..............",
    },
  },
})

local BREASTPLATE = {
  { box = { -5, 0, -3, 5, 8, 5 }, fill = "steel" },
  { box = { -5, 0, -3, 5, 2, 5 }, fill = "iron" },
  {
    at = { -4, 2, 5 }, key = { s = "steel", w = "shine", i = "iron", g = "gold" },
    front = { "swwssssi", "swsggssi", "sssggssi", ".isssii." },
  },
}
model("iron_cuirass_chest", BREASTPLATE)

---@param y number Its top.
---@return ember.ModelShape[]
local function tassets(y)
  return {
    { box = { -6, y - 4, -4, 6, y, 5 }, fill = "steel" },
    { box = { -6, y - 2, -4, 6, y - 1, 5 }, fill = "iron" },
    { box = { -6, y - 4, -4, 6, y - 3, 5 }, fill = "gold" },
    { box = { -1, y - 4, -4, 1, y - 1, 5 }, carve = true },
  }
end
model("iron_cuirass_tassets", tassets(1))

---@param x number Its middle.
---@param y number
---@return ember.ModelShape[]
local function pauldron(x, y)
  return {
    { box = { x - 4, y - 3, -4, x + 4, y + 4, 4 }, bevel = 2, fill = "steel" },
    { box = { x - 4, y + 2, -1, x + 4, y + 4, 1 }, fill = "shine", paint = true },
    { box = { x - 4, y - 2, -4, x + 4, y - 1, 4 }, fill = "gold" },
    { box = { x - 3, y - 4, -3, x + 3, y - 2, 3 }, fill = "iron" },
    { box = { x - 2, y - 6, -2, x + 2, y - 4, 2 }, fill = "iron_dark" },
  }
end
model("iron_cuirass_pauldron", pauldron(0, 0))

-- The item itself, as it looks in a slot or on the ground.
ember.model("iron_cuirass", {
  resolution = 18,
  palette = PALETTE,
  parts = {
    chest = { shapes = BREASTPLATE },
    tassets = { shapes = tassets(0) },
    collar = { shapes = {
      { box = { -3, 8, -2, 3, 10, 4 }, fill = "iron" },
      { box = { -2, 9, -1, 2, 10, 3 }, fill = "iron_dark" },
    } },
    left = { shapes = pauldron(8, 6) },
    right = { mirror_of = "left" },
  },
})

---@param x number Its middle.
---@return ember.ModelShape[]
local function boot(x)
  return {
    { box = { x - 2, -6, -2, x + 2, -2, 2 }, fill = "iron" },
    { box = { x - 2, -6, 2, x + 2, -3, 4 }, fill = "steel" },
    { box = { x - 2, -6, 4, x + 2, -4, 5 }, fill = "iron" },
    { box = { x - 1, -6, 5, x + 1, -5, 6 }, fill = "shine" },
    { box = { x - 3, -3, -3, x + 3, 2, 3 }, bevel = 1, fill = "steel" },
    { box = { x - 2, 1, -2, x + 2, 2, 2 }, fill = "iron_dark" },
    { at = { x - 2, -2, 3 }, key = { w = "shine", g = "gold" }, front = { ".ww.", "wggw", "wggw", ".ww." } },
  }
end
model("iron_boot", boot(0))

ember.model("iron_boots", {
  resolution = 18, palette = PALETTE, parts = { left = { shapes = boot(4) }, right = { mirror_of = "left" } },
})

ember.item("iron_helm", {
  description = "Stops 12% of damage, and 10% more of a ghost's. Slows you by 2%.",
  model = "iron_helm",
  tags = { "armor", "head_armor" },
  stack = 1,
  worn = {
    armor = 0.12, armor_against = { ghostly = 0.1 }, speed_scale = 0.98,
    models = { { model = "iron_helm", bone = "head" } },
  },
  on_use = slots.put_on,
})

ember.item("iron_cuirass", {
  description = "Stops 25% of damage, and 20% more of a ghost's. Slows you by 5%.",
  model = "iron_cuirass",
  tags = { "armor", "body_armor" },
  stack = 1,
  worn = {
    armor = 0.25, armor_against = { ghostly = 0.2 }, speed_scale = 0.95,
    models = {
      { model = "iron_cuirass_chest", bone = "torso" },
      { model = "iron_cuirass_tassets", bone = "hips" },
      { model = "iron_cuirass_pauldron", bone = "arm_left" },
      { model = "iron_cuirass_pauldron", bone = "arm_right" },
    },
  },
  on_use = slots.put_on,
})

ember.item("iron_boots", {
  description = "Stop 10% of damage. Slow you by 3%.",
  model = "iron_boots",
  tags = { "armor", "feet_armor" },
  stack = 1,
  worn = {
    armor = 0.1, speed_scale = 0.97,
    models = { { model = "iron_boot", bone = "shin_left" }, { model = "iron_boot", bone = "shin_right" } },
  },
  on_use = slots.put_on,
})
