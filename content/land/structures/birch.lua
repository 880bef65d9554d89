local trees = require("land.trees")

ember.structure("birch", {
  spacing = 17, chance = 0.5, patch = 70, on = "grass",
  shapes = trees.birch(14, "lime_leaves", "golden_leaves"),
})
