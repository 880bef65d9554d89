-- The parts are named after the bones of base:quadruped, which then animates them.
ember.model("fox", {
  resolution = 20,
  palette = { fur = "#e8782c", cream = "#fff0dc", dark = "#3a2a28" },
  parts = {
    body = { pivot = { 0, 8, 0 }, shapes = {
      { box = { -4, 5, -7, 4, 12, 6 }, bevel = 1, fill = "fur" },
      { box = { -2, 5, -4, 2, 9, 6 }, fill = "cream", paint = true },
    } },
    head = { pivot = { 0, 11, 5 }, shapes = {
      { box = { -5, 9, 4, 5, 17, 11 }, bevel = 1, fill = "fur" },
      { box = { -5, 9, 7, 5, 12, 11 }, fill = "cream", paint = true },
      { box = { -2, 10, 11, 2, 13, 14 }, fill = "cream" },
      { box = { -1, 12, 13, 1, 13, 15 }, fill = "dark" },
      { box = { 2, 13, 10, 3, 15, 11 }, fill = "dark", mirror = true },
    } },
    ear_left = { pivot = { 3, 17, 6 }, shapes = {
      { box = { 1, 17, 5, 4, 19, 7 }, fill = "fur" },
      { box = { 2, 19, 5, 4, 21, 7 }, fill = "dark" },
    } },
    ear_right = { mirror_of = "ear_left" },
    tail = { pivot = { 0, 10, -7 }, shapes = {
      { ball = { -3, 8, -18, 3, 14, -6 }, fill = "fur" },
      { box = { -3, 8, -18, 3, 14, -14 }, fill = "cream", paint = true },
    } },
    front_leg_left = { pivot = { 2, 6, 4 }, shapes = { { box = { 1, 0, 3, 3, 6, 5 }, fill = "dark" } } },
    front_leg_right = { mirror_of = "front_leg_left" },
    back_leg_left = { pivot = { 2, 6, -5 }, shapes = { { box = { 1, 0, -6, 3, 6, -4 }, fill = "dark" } } },
    back_leg_right = { mirror_of = "back_leg_left" },
  },
})

ember.emitter("affection", {
  shape = "ball", radius = 0.3, direction = { 0, 1, 0 }, size = { 0.12, 0 }, color = "#ff6f9c", glow = 0.7,
})
