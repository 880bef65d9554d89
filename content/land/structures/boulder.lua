-- It reaches below the ground, so that it does not hang over a slope.
ember.structure("boulder", {
  spacing = 42, chance = 0.55, on = { "grass", "sand" },
  shapes = {
    { ball = { -3, -3, -2, 2, 3.4, 3 }, fill = "stone" },
    { ball = { 0, -2, -3, 4, 2, 1 }, fill = "stone" },
    { box = { -3, 1, -3, 4, 4, 3 }, fill = "mossy_stone", paint = true, chance = 0.45 },
  },
})
