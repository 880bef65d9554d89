ember.model("barrel", {
  resolution = 16,
  palette = require("furniture.palette"),
  shapes = {
    { cylinder = { -6, 0, -6, 6, 17, 6 }, fill = "wood" },
    { cylinder = { -7, 3, -7, 7, 14, 7 }, fill = "wood" },
    { box = { 1, 0, -7, 3, 17, 7 }, fill = "pale_wood", paint = true, mirror = true },
    { box = { 5, 0, -1, 7, 17, 1 }, fill = "pale_wood", paint = true, mirror = true },
    { cylinder = { -7, 3, -7, 7, 5, 7 }, fill = "iron" },
    { cylinder = { -7, 12, -7, 7, 14, 7 }, fill = "iron" },
    { cylinder = { -5, 16, -5, 5, 17, 5 }, carve = true },
    { cylinder = { -5, 15, -5, 5, 16, 5 }, fill = "dark_wood" },
  },
})

ember.furniture("barrel", {
  model = "barrel",
  size = { 0.85, 1.05, 0.85 },
  slots = 9,
  on_use = function(self) ember.play_sound("wood_knock", self:position()) end,
})
