require("liquids.lava")
require("liquids.buckets")
