ember.model("iron_ingot", {
  resolution = 28,
  shapes = {
    { box = { -7, 0, -4, 7, 2, 4 }, fill = "#98a1b0" },
    { box = { -6, 2, -3, 6, 5, 3 }, fill = "#c5ced8" },
    { box = { -4, 4, -1, 4, 5, 1 }, fill = "#eef3f8" },
  },
})

ember.item("iron_ingot", { description = "For blades and armour.", model = "iron_ingot" })
