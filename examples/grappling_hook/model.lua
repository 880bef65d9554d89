local palette = { iron = "#8a93a3", tip = "#e8eef5", wood = "#7a4e2c", rope = "#d8b878" }

-- Held things point along +Y.
ember.model("grappling_hook", {
  resolution = 20,
  palette = palette,
  shapes = {
    { box = { -1, -3, -1, 1, 5, 1 }, fill = "wood" },
    { cylinder = { -3, 3, -3, 3, 7, 3 }, fill = "rope" },
    { box = { -1, 7, -1, 1, 16, 1 }, fill = "iron" },
    { box = { -5, 14, -1, 5, 15, 1 }, fill = "iron" },
    { box = { -1, 14, -5, 1, 15, 5 }, fill = "iron" },
    { box = { 4, 11, -1, 5, 14, 1 }, fill = "tip", mirror = true },
    { box = { -1, 11, 4, 1, 14, 5 }, fill = "tip" },
    { box = { -1, 11, -5, 1, 14, -4 }, fill = "tip" },
  },
})

-- Projectiles point along +Z, so the claw is drawn a second time.
ember.model("claw", {
  resolution = 16,
  palette = palette,
  shapes = {
    { box = { -1, -1, -7, 1, 1, 2 }, fill = "iron" },
    { box = { -5, -1, 0, 5, 1, 1 }, fill = "iron" },
    { box = { -1, -5, 0, 1, 5, 1 }, fill = "iron" },
    { box = { 4, -1, -3, 5, 1, 0 }, fill = "tip", mirror = true },
    { box = { -1, 4, -3, 1, 5, 0 }, fill = "tip" },
    { box = { -1, -5, -3, 1, -4, 0 }, fill = "tip" },
  },
})
