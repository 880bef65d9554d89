ember.model("torch", {
  resolution = 16,
  palette = require("furniture.palette"),
  shapes = {
    { box = { -1, 0, -1, 1, 18, 1 }, fill = "wood" },
    { box = { -1, 9, -1, 1, 12, 1 }, fill = "dark_wood" },
    { cylinder = { -2, 16, -2, 2, 19, 2 }, fill = "iron" },
    { box = { -1, 18, -1, 1, 20, 1 }, fill = "flame" },
  },
})

ember.furniture("torch", {
  model = "torch",
  size = { 0.3, 1.3, 0.3 },
  solid = false,
  attachments = { { emitter = "torch_fire", light = "firelight", offset = { 0, 1.28, 0 } } },
})
