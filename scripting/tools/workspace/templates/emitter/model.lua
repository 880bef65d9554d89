-- A model stands on its origin. A shape's numbers are two opposite corners: x, y, z, x, y, z.
ember.model("urn", {
  resolution = 16, -- voxels a metre
  palette = { clay = "#454064", gold = "#e0b040", coals = { color = "#9a7bff", glow = 1 } },
  shapes = {
    { cylinder = { -5, 0, -5, 5, 1, 5 }, fill = "gold" },
    { cylinder = { -3, 1, -3, 3, 4, 3 }, fill = "clay" },
    { ball = { -7, 2, -7, 7, 14, 7 }, fill = "clay" },
    { box = { -7, 7, -7, 7, 8, 7 }, fill = "coals", paint = true, chance = 0.5 },
    { cylinder = { -7, 11, -7, 7, 13, 7 }, fill = "gold" },
    { cylinder = { -5, 11, -5, 5, 12, 5 }, fill = "coals" },
    { cylinder = { -5, 12, -5, 5, 14, 5 }, carve = true },
  },
})
