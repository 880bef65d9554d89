ember.model("bench", {
  resolution = 16,
  palette = require("furniture.palette"),
  shapes = {
    { box = { 13, 0, 3, 15, 11, 5 }, fill = "dark_wood", mirror = true },
    { box = { 13, 0, -6, 15, 17, -4 }, fill = "dark_wood", mirror = true },
    { box = { 13, 11, -4, 15, 12, 6 }, fill = "wood", mirror = true },
    { box = { -13, 6, -5, 13, 7, 4 }, fill = "dark_wood" },
    { box = { -14, 7, -4, 14, 8, 5 }, fill = "pale_wood" },
    { box = { -14, 7, -1, 14, 8, 2 }, fill = "wood" },
    { box = { -13, 10, -5, 13, 12, -4 }, fill = "wood" },
    { box = { -16, 13, -5, 16, 16, -4 }, fill = "pale_wood" },
  },
})

ember.furniture("bench", { model = "bench", size = { 1.9, 0.5, 0.7 }, seat = { 0, 0.5, 0.05 } })
