ember.model("bread", {
  resolution = 26,
  shapes = {
    { ball = { -7, -3, -4, 7, 6, 4 }, fill = "#c98a3c" },
    { box = { -7, -3, -4, 7, 0, 4 }, carve = true },
    { box = { -4, 4, -2, -3, 6, 2 }, fill = "#f0d59a", paint = true },
    { box = { -1, 4, -2, 0, 6, 2 }, fill = "#f0d59a", paint = true },
    { box = { 2, 4, -2, 3, 6, 2 }, fill = "#f0d59a", paint = true },
  },
})

ember.item("bread", {
  description = "Restores 30 health.",
  model = "bread",
  tags = "food",
  stack = 16,
  heal = 30,
  consume_effect = { emitter = "healing", count = 12, sound = "munch" },
})
