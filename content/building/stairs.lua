local made_of = require("building.made_of")

-- The low step is in front, so it faces whoever places it.
local STEPS = { { 0, 0, 0, 1, 0.5, 1 }, { 0, 0.5, 0, 1, 1, 0.5 } }

ember.block("stone_stairs", made_of("stone", { facing = "player", boxes = STEPS, tags = "stairs" }))
ember.block("plank_stairs", made_of("wood", { facing = "player", boxes = STEPS, tags = "stairs" }))
