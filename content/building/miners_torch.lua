-- Unlike the standing torch, which is furniture, this is a block: its light spreads round corners, and scripts read it.
local palette = require("furniture.palette")

ember.model("miners_torch", {
  resolution = 16,
  palette = palette,
  shapes = {
    { box = { -1, 0, -1, 1, 8, 1 }, fill = "wood" },
    { box = { -1, 7, -1, 1, 8, 1 }, fill = "iron" },
    { box = { -1, 8, -1, 1, 11, 1 }, fill = "flame" },
  },
})

ember.model("miners_torch_on_wall", {
  resolution = 16,
  palette = palette,
  shapes = {
    { box = { -2, 3, -8, 2, 7, -7 }, fill = "iron" },
    { box = { -1, 4, -7, 1, 7, -5 }, fill = "wood" },
    { box = { -1, 6, -6, 1, 10, -4 }, fill = "wood" },
    { box = { -1, 9, -6, 1, 10, -4 }, fill = "iron" },
    { box = { -1, 10, -6, 1, 13, -4 }, fill = "flame" },
  },
})

ember.model("miners_torch_hanging", {
  resolution = 16,
  palette = palette,
  shapes = {
    { box = { -1, 11, -1, 1, 16, 1 }, fill = "iron" },
    { box = { -2, 6, -2, 2, 11, 2 }, fill = "iron" },
    { box = { -2, 7, -2, 2, 10, 2 }, fill = "flame" },
  },
})

ember.block("miners_torch", {
  name = "Miner's Torch",
  description = "Lights a cave from the floor, a wall or the roof.",
  light = 14,
  light_color = "#ffc27a",
  solid = false,
  facing = "face",
  upright = true,
  support = "behind",
  break_effect = { emitter = "wood_chips", count = 6, sound = "break_wood" },
  model = "miners_torch_on_wall",
  boxes = { { 0.34, 0.16, 0, 0.66, 0.85, 0.3 } },
  variants = {
    { when = { facing = "up" }, model = "miners_torch", boxes = { { 0.36, 0, 0.36, 0.64, 0.72, 0.64 } } },
    { when = { facing = "down" }, model = "miners_torch_hanging", boxes = { { 0.34, 0.34, 0.34, 0.66, 1, 0.66 } } },
  },
})
