ember.model("pickaxe", {
  resolution = 22,
  palette = { haft = "#b07c45", grip = "#6f4728", head = "#8e929c", edge = "#b9bdc6" },
  shapes = {
    { box = { -1, -3, -1, 1, 15, 1 }, fill = "haft" },
    { box = { -1, -2, -1, 1, 3, 1 }, fill = "grip" },
    { box = { -1, 12, -4, 1, 15, 4 }, fill = "head" },
    { box = { -1, 11, -7, 1, 13, -4 }, fill = "head" },
    { box = { -1, 11, 4, 1, 13, 7 }, fill = "head" },
    { box = { -1, 9, -8, 1, 12, -7 }, fill = "edge" },
    { box = { -1, 9, 7, 1, 12, 8 }, fill = "edge" },
  },
})
ember.model("iron_pickaxe", { extends = "pickaxe", palette = { head = "#c5ced8", edge = "#f4f8fc" } })

-- A block names its tools by tag, so a pickaxe from any mod works on it.
ember.item("pickaxe", {
  description = "Digs stone and ore.", model = "pickaxe", tags = "pickaxe", stack = 1, dig_speed = 4,
})
ember.item("iron_pickaxe", { extends = "pickaxe", model = "iron_pickaxe", dig_speed = 8 })
