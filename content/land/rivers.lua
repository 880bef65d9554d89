local ground, sea_level = ember.expression("ground"), ember.expression("sea_level")

-- A river follows the line along which this noise is 0.
ember.noise("river_courses", { size = 760, octaves = 4, roughness = 0.36 })

local valley = ember.expression("river_courses"):abs():smoothstep(0.075, 0.004)
local lowland = (ground - sea_level):smoothstep(40, 22)
local depth = valley * lowland * (1 - ember.expression("home"))

ember.landform("rivers", { edition = 2, height = depth:mix(ground, ground:min(sea_level - 4)) })

-- What is left of an older keep lies in deep water.
ember.structure("sunken_arch", {
  edition = 2, footing = "seabed", spacing = 90, chance = 0.6,
  shapes = { { at = { -3, -2, 0 }, key = { m = "mossy_stone", c = "cobblestone", g = "glowstone" }, front = {
    ".cmgm..",
    "cm...m.",
    "m....cm",
    "c.....m",
    "m.....c",
    "mm...mm",
  } } },
})
