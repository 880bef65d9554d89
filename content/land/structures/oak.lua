local trees = require("land.trees")

-- Each kind gathers in groves of its own, which leaves open meadows between them.
ember.structure("oak", {
  spacing = 21, chance = 0.6, patch_size = 150, on = "grass",
  shapes = trees.broadleaf(15, "leaves", "lime_leaves"),
})

ember.structure("great_oak", {
  spacing = 110, chance = 0.5, on = "grass",
  shapes = trees.broadleaf(24, "leaves", "lime_leaves"),
})

ember.structure("autumn_oak", {
  spacing = 32, chance = 0.45, patch_size = 130, on = "grass",
  shapes = trees.broadleaf(14, "autumn_leaves", "golden_leaves"),
})

ember.structure("blossoming_oak", {
  spacing = 48, chance = 0.4, patch_size = 70, on = "grass",
  shapes = trees.broadleaf(12, "blossom", "pale_blossom"),
})
