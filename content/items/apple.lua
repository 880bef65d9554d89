ember.model("apple", {
  resolution = 30,
  shapes = {
    { ball = { -4, 0, -4, 4, 7, 4 }, fill = "#d8362c" },
    { ball = { 0, 2, 0, 6, 8, 6 }, fill = "#f07a3a", paint = true },
    { box = { -1, 6, -1, 0, 9, 0 }, fill = "#5a3a22" },
    { box = { 0, 8, -1, 3, 9, 1 }, fill = "#62b53c" },
  },
})

ember.item("apple", {
  description = "Restores 10 health.",
  model = "apple",
  tags = "food",
  stack = 16,
  heal = 10,
  consume_effect = { emitter = "healing", count = 8, sound = "munch" },
})
