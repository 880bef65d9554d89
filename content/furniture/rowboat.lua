ember.model("rowboat", {
  resolution = 12,
  palette = require("furniture.palette"),
  shapes = {
    { ball = { -10, 0, -22, 10, 18, 22 }, fill = "blue" },
    { box = { -10, 7, -22, 10, 9, 22 }, fill = "linen", paint = true },
    { ball = { -9, 1, -20, 9, 17, 20 }, fill = "wood" },
    { cylinder = { -7, 5, -17, 7, 9, 17 }, carve = true },
    { box = { -10, 9, -22, 10, 18, 22 }, carve = true },
    { box = { -8, 7, -4, 8, 8, 0 }, fill = "pale_wood" },
    { box = { -6, 7, 9, 6, 8, 12 }, fill = "pale_wood" },
    { line = { 3, 9, -12, 5, 10, 14 }, fill = "dark_wood" },
    { box = { 2, 9, -17, 5, 10, -11 }, fill = "dark_wood" },
  },
})

ember.rig("rowboat", {
  bones = { body = "" },
  animations = {
    idle = { duration = 5, loop = true, bones = { body = {
      { rotate = { 0, 0, -2 } }, { rotate = { 1, 0, 2 } }, { rotate = { 0, 0, -2 } },
    } } },
  },
})

ember.furniture("rowboat", {
  description = "Moored for good, but a fine place to sit.",
  model = "rowboat",
  rig = "rowboat",
  size = { 1.6, 0.65, 3.5 },
  seat = { 0, 0.67, -0.15 },
})
