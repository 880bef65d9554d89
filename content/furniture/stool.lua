ember.model("stool", {
  resolution = 16,
  palette = require("furniture.palette"),
  shapes = {
    { box = { 2, 0, 2, 4, 6, 4 }, fill = "dark_wood", mirror = true },
    { box = { 2, 0, -4, 4, 6, -2 }, fill = "dark_wood", mirror = true },
    { box = { 2, 2, -2, 3, 3, 2 }, fill = "wood", mirror = true },
    { cylinder = { -5, 6, -5, 5, 8, 5 }, fill = "wood" },
    { cylinder = { -4, 7, -4, 4, 8, 4 }, fill = "pale_wood" },
  },
})

ember.furniture("stool", { model = "stool", size = { 0.6, 0.5, 0.6 }, seat = { 0, 0.5, 0 } })
