ember.model("fence", {
  resolution = 16,
  palette = require("furniture.palette"),
  shapes = {
    { box = { -16, 5, -1, 16, 7, 0 }, fill = "wood" },
    { box = { -16, 12, -1, 16, 14, 0 }, fill = "wood" },
    { box = { 2, 0, 0, 5, 17, 1 }, fill = "pale_wood", mirror = true },
    { box = { 3, 17, 0, 4, 18, 1 }, fill = "pale_wood", mirror = true },
    { box = { 8, 0, 0, 11, 16, 1 }, fill = "pale_wood", mirror = true },
    { box = { 9, 16, 0, 10, 17, 1 }, fill = "pale_wood", mirror = true },
    { box = { 14, 0, -2, 16, 19, 2 }, fill = "dark_wood", mirror = true },
  },
})

ember.furniture("fence", { model = "fence", size = { 2, 1.2, 0.25 } })
