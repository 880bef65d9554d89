local trees = require("land.trees")

ember.structure("pine", { spacing = 17, chance = 0.55, patch_size = 170, on = "grass", shapes = trees.pine(19) })
ember.structure("young_pine", { spacing = 48, chance = 0.4, patch_size = 60, on = "grass", shapes = trees.pine(13) })
