ember.model("wool", {
  resolution = 26,
  shapes = {
    { ball = { -6, 0, -4, 2, 7, 4 }, fill = "#f5f0e4" },
    { ball = { -1, 0, -3, 6, 6, 5 }, fill = "#f5f0e4" },
    { ball = { -3, 3, -4, 4, 10, 3 }, fill = "#fffdf6" },
    { box = { -6, 0, -4, 6, 10, 5 }, fill = "#ddd5c2", paint = true, chance = 0.2 },
  },
})

ember.item("wool", { description = "From sheep.", model = "wool" })
