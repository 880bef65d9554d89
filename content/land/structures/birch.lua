local trees = require("land.trees")

ember.structure("birch", {
  spacing = 22, chance = 0.4, patch_size = 120, on = "grass",
  shapes = trees.birch(14, "lime_leaves", "golden_leaves"),
})
