-- Each biome scales its shape by the world's `hill_height`, so that a patch which flattens the world flattens them all.
require("land.biomes.meadow")
require("land.biomes.autumn_wood")
require("land.biomes.swamp")
require("land.biomes.desert")
require("land.biomes.badlands")
require("land.biomes.moor")
require("land.biomes.taiga")
