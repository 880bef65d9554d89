-- Furniture turns as a whole, so the foot is round and hides that.
ember.model("turret", {
  resolution = 16,
  palette = { stone = "#8b8f98", wood = "#8a5a32", brass = "#e0b040", eye = { color = "#ff5030", glow = 1 } },
  parts = {
    foot = { shapes = {
      { cylinder = { -7, 0, -7, 7, 3, 7 }, fill = "stone" },
      { cylinder = { -2, 3, -2, 2, 13, 2 }, fill = "wood" },
    } },
    bow = { pivot = { 0, 15, 0 }, shapes = {
      { box = { -3, 12, -5, 3, 18, 3 }, bevel = 1, fill = "brass" },
      { box = { -1, 14, -8, 1, 16, 11 }, fill = "wood" },
      { line = { 0, 15, 9, 9, 15, 5 }, thickness = 2, fill = "wood", mirror = true },
      { line = { 9, 15, 5, 2, 15, 0 }, fill = "#f0e6d0", mirror = true },
      { box = { -1, 18, 0, 1, 20, 2 }, fill = "eye" },
    } },
  },
})

ember.rig("turret", {
  bones = { foot = "", bow = "foot" },
  head = "bow",
  animations = { recoil = { duration = 0.3, bones = { bow = { {}, { at = 0.2, move = { 0, 0, -0.15 } }, {} } } } },
})
