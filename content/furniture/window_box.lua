-- It dresses a window two blocks square: stand it against the wall, half a block below the glass.
ember.model("window_box", {
  resolution = 16,
  palette = require("furniture.palette"),
  shapes = {
    { box = { -17, 7, -3, 17, 41, -1 }, fill = "dark_wood" },
    { box = { 1, 9, -3, 15, 23, -1 }, carve = true, mirror = true },
    { box = { 1, 25, -3, 15, 39, -1 }, carve = true, mirror = true },
    { box = { 17, 8, -3, 27, 40, -2 }, fill = "#2f7f86", mirror = true },
    { box = { 20, 8, -3, 24, 40, -2 }, fill = "#3b949a", mirror = true },
    { box = { 17, 12, -2, 26, 14, -1 }, fill = "iron", mirror = true },
    { box = { 17, 34, -2, 26, 36, -1 }, fill = "iron", mirror = true },
    { box = { -16, 1, -3, 16, 7, 3 }, fill = "wood" },
    { box = { -16, 7, -1, 16, 10, 4 }, fill = "#4c9a36", chance = 0.8 },
    { box = { -15, 3, 3, 15, 7, 4 }, fill = "#4c9a36", chance = 0.3 },
    { box = { -16, 9, -1, 16, 12, 4 }, fill = "#ee4a5e", chance = 0.25 },
    { box = { -16, 9, -1, 16, 11, 4 }, fill = "#ffe066", chance = 0.1 },
  },
})

ember.furniture("window_box", { model = "window_box", size = { 2, 0.7, 0.375 }, solid = false })
