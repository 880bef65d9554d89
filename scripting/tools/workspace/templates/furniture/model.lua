-- A model stands on its origin and faces +Z. A shape's numbers are two opposite corners: x, y, z, x, y, z.
ember.model("shrine", {
  resolution = 14, -- voxels a metre
  palette = {
    stone = "#a3a39c", shade = "#7c7f80", moss = "#5f9444", gold = "#e0b040",
    crystal = { color = "#35d98a", glow = 0.7 },
    gleam = { color = "#c4ffe0", glow = 1 },
  },
  shapes = {
    { box = { -7, 0, -7, 7, 2, 7 }, fill = "shade" },
    { box = { -5, 2, -5, 5, 4, 5 }, fill = "stone" },
    { box = { -3, 4, -3, 3, 10, 3 }, fill = "stone" },
    { box = { -7, 0, -7, 7, 5, 7 }, fill = "moss", paint = true, chance = 0.2 },
    { box = { -1, 5, -3, 1, 9, 3 }, fill = "crystal" },
    { box = { -3, 5, -1, 3, 9, 1 }, fill = "crystal" },
    { box = { -5, 10, -5, 5, 12, 5 }, fill = "shade" },
    { box = { 4, 12, 4, 5, 15, 5 }, fill = "gold", mirror = true },
    { box = { 4, 12, -5, 5, 15, -4 }, fill = "gold", mirror = true },

    { box = { -1, 14, -1, 1, 24, 1 }, fill = "gleam" },
    { box = { -2, 16, -2, 2, 22, 2 }, fill = "crystal" },
    { box = { -3, 17, -1, 3, 20, 1 }, fill = "gleam" },
    { box = { -1, 17, -3, 1, 20, 3 }, fill = "gleam" },
  },
})
