local breakable = require("physics.breakable")

local shapes = { { box = { -7, 1, -7, 7, 15, 7 }, fill = "wood" } }
for y = 4, 12, 4 do shapes[#shapes + 1] = { box = { -7, y, -7, 7, y + 1, 7 }, fill = "#96663a", paint = true } end
for _, y in ipairs({ 0, 14 }) do
  shapes[#shapes + 1] = { box = { -8, y, -8, 8, y + 2, 8 }, fill = "pale_wood" }
  shapes[#shapes + 1] = { box = { -6, y == 0 and 0 or 15, -6, 6, y == 0 and 1 or 16, 6 }, carve = true }
end
for _, z in ipairs({ -8, 6 }) do
  shapes[#shapes + 1] = { box = { 6, 0, z, 8, 16, z + 2 }, fill = "pale_wood", mirror = true }
  shapes[#shapes + 1] = { box = { 6, 0, z, 8, 2, z + 2 }, fill = "iron", mirror = true }
  shapes[#shapes + 1] = { box = { 6, 14, z, 8, 16, z + 2 }, fill = "iron", mirror = true }
end
-- A brace across the front and the back.
for step = 0, 11 do
  for _, z in ipairs({ -8, 7 }) do
    shapes[#shapes + 1] = { box = { step - 6, step + 1, z, step - 5, step + 4, z + 1 }, fill = "pale_wood" }
  end
end
ember.model("crate", { resolution = 16, palette = require("furniture.palette"), shapes = shapes })

ember.furniture("crate", breakable(60, {
  description = "Push it, stack it, throw it or smash it.",
  model = "crate",
  loose = true,
  mass = 25,
  buoyancy = 2.2,
  collide_effect = { sound = "wood_knock" },
}))

ember.model("board", {
  resolution = 16,
  palette = require("furniture.palette"),
  shapes = {
    { box = { -6, 0, -24, 6, 3, 24 }, fill = "wood" },
    { box = { -2, 0, -24, 2, 3, 24 }, fill = "pale_wood" },
    { box = { -6, 0, -21, 6, 3, -20 }, fill = "iron" },
    { box = { -6, 0, 20, 6, 3, 21 }, fill = "iron" },
  },
})

ember.furniture("board", breakable(60, {
  description = "For ramps, seesaws and whatever you can join together.",
  model = "board",
  loose = true,
  size = { 0.75, 0.1875, 3 },
  mass = 18,
  buoyancy = 2.2,
  collide_effect = { sound = "wood_knock" },
}))

local TIMBER = { P = "#planks", S = "stick" }
ember.define("base:recipe", "crate", { result = "crate", pattern = { "SPS", "P.P", "SPS" }, key = TIMBER })
ember.define("base:recipe", "board", { result = "board", pattern = { "S.S", "PPP" }, key = TIMBER })
