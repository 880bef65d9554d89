ember.model("lantern", {
  resolution = 16,
  palette = require("furniture.palette"),
  shapes = {
    { box = { -3, 0, -3, 3, 4, 3 }, fill = "stone" },
    { box = { -1.5, 4, -1.5, 1.5, 46, 1.5 }, fill = "dark_wood" },
    { box = { -1, 42, -3, 1, 44, 14 }, fill = "dark_wood" },
    { line = { 0, 35, 1, 0, 42, 7 }, thickness = 1.6, fill = "wood" },
    { box = { -1, 39, 10, 1, 42, 12 }, fill = "iron" },
    { box = { -2, 38, 9, 2, 39, 13 }, fill = "iron" },
    { box = { -4, 37, 7, 4, 38, 15 }, fill = "iron" },
    { box = { -3, 31, 8, 3, 37, 14 }, fill = "flame" },
    { box = { 2, 31, 8, 3, 37, 9 }, fill = "iron", mirror = true },
    { box = { 2, 31, 13, 3, 37, 14 }, fill = "iron", mirror = true },
    { box = { -3, 30, 8, 3, 31, 14 }, fill = "iron" },
  },
})

ember.furniture("lantern", {
  model = "lantern",
  size = { 0.4, 2.9, 0.4 },
  attachments = { { light = "lamplight", offset = { 0, 2.1, 0.7 } } },
})
