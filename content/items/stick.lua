ember.model("stick", {
  resolution = 24,
  shapes = {
    { line = { -5, 1, 0, 5, 13, 0 }, thickness = 2, fill = "#cc9c5e" },
    { line = { 0, 7, 0, -1, 11, 0 }, thickness = 1.5, fill = "#b07c45" },
    { box = { -6, 0, -1, 6, 14, 1 }, fill = "#b07c45", paint = true, chance = 0.25 },
  },
})

ember.item("stick", { description = "A handle, a shaft or kindling.", model = "stick" })
