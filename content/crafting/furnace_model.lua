ember.model("furnace", {
  resolution = 16,
  palette = {
    stone = "#9a9ca3", flint = "#7d808a", slab = "#5a5d6c", soot = "#26232a", iron = "#474b57",
    coals = "#3d3532", flame = "#26232a",
  },
  shapes = {
    { box = { -8, 0, -7, 8, 16, 7 }, bevel = 1, fill = "stone" },
    { box = { -6, 16, -6, 6, 19, 4 }, bevel = 1, fill = "stone" },
    { box = { -3, 18, -5, 3, 26, 1 }, fill = "stone" },
    { box = { -8, 0, -7, 8, 26, 7 }, fill = "flint", paint = true, chance = 0.3 },
    { box = { -8, 0, -7, 8, 2, 8 }, fill = "slab" },
    { box = { -8, 13, -7, 8, 14, 7 }, fill = "iron" },
    { box = { -4, 25, -6, 4, 27, 2 }, fill = "slab" },
    { box = { -2, 26, -4, 2, 27, 0 }, fill = "soot" },
    -- The mouth, with the fire at the back of it.
    { box = { -6, 2, 2, 6, 12, 7 }, bevel = 1, fill = "slab", paint = true },
    { box = { -5, 2, 2, 5, 11, 6 }, fill = "soot" },
    { box = { -4, 3, 4, 4, 9, 7 }, carve = true },
    { box = { -3, 9, 4, 3, 10, 7 }, carve = true },
    { box = { -4, 3, 4, 4, 4, 7 }, fill = "coals" },
    { at = { -4, 4, 3 }, key = { f = "flame", c = "coals" }, front = {
      "...c....",
      ".c.cc.c.",
      ".ccfc.cc",
      "ccfffcfc",
      "cffffffc",
    } },
  },
})

ember.model("furnace_lit", {
  extends = "furnace",
  palette = { coals = { color = "#ff7a26", glow = 1 }, flame = { color = "#ffd98a", glow = 1 } },
})

ember.light("furnace_light", { extends = "firelight", range = 6 })

ember.emitter("furnace_smoke", { extends = "smoke", rate = 6, lifetime = 3, radius = 0.08, spread = 20 })
