ember.model("charcoal", {
  resolution = 26,
  shapes = {
    { box = { -5, 0, -3, 2, 6, 4 }, bevel = 1, fill = "#34313a" },
    { box = { -1, 0, -4, 5, 8, 2 }, bevel = 2, fill = "#2a272e" },
    { box = { -5, 3, -4, 5, 8, 4 }, fill = "#66626f", paint = true, chance = 0.3 },
  },
})

ember.item("charcoal", { description = "The best fuel for a furnace.", model = "charcoal" })
