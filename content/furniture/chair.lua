-- At 14 voxels a metre, 7 voxels make a seat half a metre high. `mirror` draws the other side too.
ember.model("chair", {
  resolution = 14,
  palette = require("furniture.palette"),
  shapes = {
    { box = { 3, 0, 3, 5, 5, 5 }, fill = "dark_wood", mirror = true },
    { box = { 3, 0, -6, 5, 18, -4 }, fill = "dark_wood", mirror = true },
    { box = { 4, 2, -4, 5, 3, 3 }, fill = "wood", mirror = true },
    { box = { -6, 5, -5, 6, 6, 6 }, fill = "wood" },
    { box = { -5, 6, -4, 5, 7, 5 }, fill = "red" },
    { at = { -3, 8, -5 }, key = { w = "wood", p = "pale_wood" }, front = {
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

ember.furniture("chair", { model = "chair", size = { 0.8, 0.5, 0.8 }, seat = { 0, 0.5, 0.05 } })
