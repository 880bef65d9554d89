ember.model("iron_scrap", {
  resolution = 26,
  shapes = {
    { box = { -5, 0, -3, 4, 2, 4 }, fill = "#7c828f" },
    { box = { -5, 2, -3, 0, 7, -1 }, fill = "#8d94a1" },
    { box = { -2, 5, -3, 0, 7, -1 }, carve = true },
    { line = { -1, 2, 2, 5, 8, 0 }, thickness = 2, fill = "#666b78" },
    { box = { -5, 0, -3, 6, 9, 4 }, fill = "#b0602e", paint = true, chance = 0.35 },
  },
})

ember.item("iron_scrap", { description = "Skeletons carry it. A furnace makes it good again.", model = "iron_scrap" })
