local trees = require("land.trees")

ember.structure("pine", { spacing = 14, chance = 0.65, patch = 120, on = "grass", shapes = trees.pine(19) })
ember.structure("young_pine", { spacing = 34, chance = 0.5, patch = 60, on = "grass", shapes = trees.pine(13) })
