ember.model("bed", {
  resolution = 16,
  palette = require("furniture.palette"),
  shapes = {
    { box = { 8, 0, -18, 10, 19, -16 }, fill = "dark_wood", mirror = true },
    { box = { 8, 0, 16, 10, 13, 18 }, fill = "dark_wood", mirror = true },
    { box = { -9, 3, -17, 9, 6, 17 }, fill = "wood" },
    { box = { -8, 6, -17, 8, 16, -16 }, fill = "wood" },
    { ball = { -8, 12, -17, 8, 20, -16 }, fill = "pale_wood" },
    { box = { -8, 6, 16, 8, 11, 17 }, fill = "pale_wood" },
    { box = { -8, 6, -16, 8, 8, 16 }, fill = "linen" },
    { box = { -6, 8, -15, 6, 10, -9 }, fill = "#ffffff" },
    { box = { -5, 10, -14, 5, 11, -10 }, fill = "#ffffff" },
    { box = { -10, 5, -7, 10, 8, 15 }, fill = "red" },
    { box = { -9, 8, -7, 9, 9, 15 }, fill = "red" },
    { box = { -10, 5, -7, 10, 9, -4 }, fill = "linen", paint = true },
    { box = { -10, 5, 8, 10, 9, 9 }, fill = "gold", paint = true },
    { box = { -10, 5, 10, 10, 9, 12 }, fill = "gold", paint = true },
  },
})

ember.furniture("bed", {
  description = "Rest here, and this is where you come back to life.",
  model = "bed",
  size = { 1.25, 0.55, 2.25 },
  bed = true,
})
