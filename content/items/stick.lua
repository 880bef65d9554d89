ember.model("stick", {
  resolution = 24,
  shapes = {
    { line = { -5, 1, 0, 5, 13, 0 }, thickness = 2, fill = "#9a6a3a" },
    { line = { 0, 7, 0, -1, 11, 0 }, thickness = 1.5, fill = "#7d5430" },
    { box = { -6, 0, -1, 6, 14, 1 }, fill = "#7d5430", paint = true, chance = 0.25 },
  },
})

ember.item("stick", { description = "A handle, a shaft or kindling.", model = "stick" })
