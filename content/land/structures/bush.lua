ember.structure("bush", {
  spacing = 19, chance = 0.4, patch_size = 40, on = "grass",
  shapes = {
    { ball = { -2, -2, -2, 2, 2.4, 2 }, fill = "leaves" },
    { ball = { 0, -2, -1, 3.4, 1.6, 3 }, fill = "leaves" },
    { box = { -2, 1, -2, 4, 3, 3 }, fill = "lime_leaves", paint = true, chance = 0.35 },
  },
})
