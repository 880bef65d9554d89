ember.model("table", {
  resolution = 16,
  palette = require("furniture.palette"),
  shapes = {
    { box = { 11, 0, 4, 14, 12, 7 }, fill = "dark_wood", mirror = true },
    { box = { 11, 0, -7, 14, 12, -4 }, fill = "dark_wood", mirror = true },
    { box = { 12, 3, -4, 13, 5, 4 }, fill = "wood", mirror = true },
    { box = { -12, 3, -1, 12, 5, 1 }, fill = "wood" },
    { box = { -16, 12, -9, 16, 14, 9 }, fill = "wood" },
    { box = { -16, 12, 2, 16, 14, 6 }, fill = "pale_wood" },
    { box = { -16, 12, -6, 16, 14, -2 }, fill = "pale_wood" },
    -- A cloth, painted on so that things can stand level on it.
    { box = { -5, 12, -9, 5, 14, 9 }, fill = "linen" },
    { box = { -5, 9, 9, 5, 14, 10 }, fill = "linen" },
    { box = { -5, 9, -10, 5, 14, -9 }, fill = "linen" },
    { box = { 3, 9, -10, 4, 14, 10 }, fill = "blue", paint = true, mirror = true },
  },
})

ember.furniture("table", { model = "table", size = { 2, 0.875, 1.1 } })
