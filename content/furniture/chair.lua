-- At 16 voxels a metre, 8 voxels make a seat half a metre high. `mirror` draws the other side too.
ember.model("chair", {
  resolution = 16,
  palette = require("furniture.palette"),
  shapes = {
    { box = { 3, 0, 3, 5, 6, 5 }, fill = "dark_wood", mirror = true },
    { box = { 3, 0, -6, 5, 19, -4 }, fill = "dark_wood", mirror = true },
    { box = { 4, 2, -4, 5, 3, 3 }, fill = "wood", mirror = true },
    { box = { -5, 6, -5, 5, 7, 6 }, fill = "wood" },
    { box = { -4, 7, -4, 4, 8, 5 }, fill = "red" },
    { at = { -3, 9, -5 }, key = { w = "wood", p = "pale_wood" }, front = {
      ".pppp.",
      "pppppp",
      "pp..pp",
      "pppppp",
      ".w..w.",
      ".w..w.",
      ".w..w.",
      ".w..w.",
      "wwwwww",
    } },
  },
})

ember.furniture("chair", { model = "chair", size = { 0.65, 0.5, 0.65 }, seat = { 0, 0.5, 0.05 } })
