require("land.blocks")
require("land.plants")
require("land.world")
require("land.structures.oak")
require("land.structures.birch")
require("land.structures.pine")
require("land.structures.bush")
require("land.structures.boulder")

-- The valley where players begin.
require("land.structures.cottage")
require("land.structures.camp")
require("land.structures.jetty")
require("land.structures.footpath")
require("land.structures.ruin")
require("land.structures.landmark_trees")

-- The rest has `edition = 2`, which keeps it out of the worlds that were made before it.
require("land.biomes")
require("land.rivers")
require("land.underground")
