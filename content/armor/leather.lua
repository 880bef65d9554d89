-- Light armour: it stops a little, some of any fire too, and costs no speed.
local slots = require("armor.slots")

local PALETTE = {
  hide = "#a2642f", hide_light = "#c48546", hide_dark = "#6b3f20", fleece = "#f4ead2", fleece_dark = "#d8c8a4",
  brass = "#f2c14a", feather = "#58b04a", feather_dark = "#37803c",
}

---@param id string
---@param shapes ember.ModelShape[]
local function model(id, shapes) ember.model(id, { resolution = 18, palette = PALETTE, shapes = shapes }) end

model("leather_cap", {
  { box = { -7, 7, -7, 7, 14, 7 }, bevel = 2, fill = "hide" },
  { box = { -4, 13, -4, 4, 15, 4 }, bevel = 1, fill = "hide" },
  { box = { -1, 7, -7, 1, 15, 7 }, fill = "hide_dark", paint = true },
  { box = { -7, 7, -1, 7, 15, 1 }, fill = "hide_light", paint = true },
  { box = { -7, 3, -7, 7, 9, -2 }, bevel = 1, fill = "hide_dark" },
  { box = { 6, 2, -3, 8, 9, 2 }, fill = "hide", mirror = true }, -- ear flaps
  { box = { 6, 1, -2, 8, 2, 1 }, fill = "fleece", mirror = true },
  { box = { -8, 7, -8, 8, 11, 8 }, bevel = 1, fill = "fleece" },
  { box = { -8, 7, -8, 8, 9, 8 }, fill = "fleece_dark", paint = true, chance = 0.4 },
  { box = { -5, 2, -5, 5, 8, 8 }, carve = true },
  {
    at = { 7, 10, -6 }, key = { f = "feather", d = "feather_dark", b = "brass" },
    side = { "ff......", "dfff....", ".ddff...", "..ddff..", "....ddf.", "......bb", "......bb" },
  },
})

local JERKIN = {
  { box = { -5, 0, -3, 5, 8, 5 }, fill = "hide" },
  { box = { -5, 0, -3, 5, 1, 5 }, fill = "hide_dark" },
  {
    at = { -5, 1, 4 }, key = { h = "hide", l = "hide_light", d = "hide_dark", f = "fleece", b = "brass" },
    front = { "hlllddlllh", "hblfffflbh", "hlllddlllh", "hhhffffhhh", "hbhhddhhbh" },
  },
}
model("leather_jerkin_chest", JERKIN)

model("leather_jerkin_skirt", {
  { box = { -6, -3, -4, 6, 1, 5 }, fill = "hide" },
  { box = { -6, -3, -4, 6, -2, 5 }, fill = "hide_dark" },
  { box = { -1, -3, -4, 1, 0, 5 }, carve = true },
})

---@param x number Its middle.
---@param y number
---@return ember.ModelShape[]
local function shoulder(x, y)
  return {
    { box = { x - 3, y - 2, -3, x + 3, y + 3, 3 }, fill = "hide" },
    { box = { x - 2, y + 3, -2, x + 2, y + 4, 2 }, fill = "hide_light" },
    { box = { x - 4, y - 3, -4, x + 4, y, 4 }, bevel = 1, fill = "fleece" },
    { box = { x - 3, y + 1, -1, x + 3, y + 2, 1 }, fill = "brass" },
  }
end
model("leather_jerkin_shoulder", shoulder(0, 0))

-- The item itself, as it looks in a slot or on the ground.
ember.model("leather_jerkin", {
  resolution = 18,
  palette = PALETTE,
  parts = {
    chest = { shapes = JERKIN },
    trim = { shapes = {
      { box = { -6, -4, -4, 6, 0, 5 }, fill = "hide" },
      { box = { -6, -4, -4, 6, -3, 5 }, fill = "hide_dark" },
      { box = { -1, -4, -4, 1, -1, 5 }, carve = true },
      { box = { -4, 8, -3, 4, 10, 5 }, fill = "fleece" },
      { box = { -2, 8, -1, 2, 10, 5 }, carve = true },
    } },
    left = { shapes = shoulder(7, 5) },
    right = { mirror_of = "left" },
  },
})

---@param x number Its middle.
---@return ember.ModelShape[]
local function boot(x)
  return {
    { box = { x - 2, -6, -2, x + 2, -1, 2 }, fill = "hide" },
    { box = { x - 2, -6, 2, x + 2, -3, 4 }, fill = "hide" },
    { box = { x - 2, -6, 4, x + 2, -4, 5 }, fill = "hide_light" },
    { box = { x - 2, -4, -2, x + 2, -3, 4 }, fill = "hide_dark", paint = true },
    { box = { x - 3, -2, -3, x + 3, 1, 3 }, fill = "fleece" },
    { box = { x - 3, -2, -3, x + 3, -1, 3 }, fill = "fleece_dark", chance = 0.5 },
    { box = { x - 2, 0, -2, x + 2, 1, 2 }, fill = "hide_dark" },
  }
end
model("leather_boot", boot(0))

ember.model("leather_boots", {
  resolution = 18, palette = PALETTE, parts = { left = { shapes = boot(4) }, right = { mirror_of = "left" } },
})

ember.item("leather_cap", {
  description = "Stops 5% of damage, and 10% more of fire.",
  model = "leather_cap",
  tags = { "armor", "head_armor" },
  stack = 1,
  worn = { armor = 0.05, armor_against = { fire = 0.1 }, models = { { model = "leather_cap", bone = "head" } } },
  on_use = slots.put_on,
})

ember.item("leather_jerkin", {
  description = "Stops 10% of damage, and 20% more of fire.",
  model = "leather_jerkin",
  tags = { "armor", "body_armor" },
  stack = 1,
  worn = {
    armor = 0.1, armor_against = { fire = 0.2 },
    models = {
      { model = "leather_jerkin_chest", bone = "torso" },
      { model = "leather_jerkin_skirt", bone = "hips" },
      { model = "leather_jerkin_shoulder", bone = "arm_left" },
      { model = "leather_jerkin_shoulder", bone = "arm_right" },
    },
  },
  on_use = slots.put_on,
})

ember.item("leather_boots", {
  description = "Stop 5% of damage, and 30% more of a fall.",
  model = "leather_boots",
  tags = { "armor", "feet_armor" },
  stack = 1,
  worn = {
    armor = 0.05, armor_against = { fall = 0.3 },
    models = { { model = "leather_boot", bone = "shin_left" }, { model = "leather_boot", bone = "shin_right" } },
  },
  on_use = slots.put_on,
})
