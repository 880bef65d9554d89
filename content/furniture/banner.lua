ember.model("banner", {
  resolution = 6,
  palette = require("furniture.palette"),
  parts = {
    pole = { shapes = {
      { box = { -1, 0, -1, 0, 32, 0 }, fill = "iron" },
      { box = { -6, 29, -1, 5, 30, 1 }, fill = "iron" },
      { box = { -1, 32, -1, 0, 34, 0 }, fill = "gold" },
    } },
    cloth = { pivot = { 0, 29, 0 }, shapes = {
      { at = { -5, 13, 0 }, key = { r = "#8f2236", g = "gold", w = "linen" }, front = {
        "ggggggggg",
        "rrrrrrrrr",
        "rrrrwrrrr",
        "rrrwwrrrr",
        "rrrwwwrwr",
        "rwrwwwwwr",
        "rwwwgwwwr",
        "rwwgggwwr",
        "rrwgggwrr",
        "rrrwwwrrr",
        "rrrrrrrrr",
        "rrrrrrr.r",
        "rr.rrrr.r",
        "rr.rr.r..",
        "r..rr....",
        "r...r....",
      } },
    } },
  },
})

ember.rig("banner", {
  bones = { pole = "", cloth = "pole" },
  animations = {
    idle = { duration = 4, loop = true, bones = { cloth = { {}, { rotate = { -12, 0, 2 } }, {} } } },
  },
})

ember.furniture("banner", { name = "Tattered Banner", model = "banner", rig = "banner", size = { 0.4, 5.5, 0.4 } })
