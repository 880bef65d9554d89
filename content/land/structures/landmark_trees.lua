local trees = require("land.trees")

-- Nothing is scattered on a site, so the trees around the cottage and the lake are planted by hand.
ember.structure("cottage_oak", { at = { -33, 33 }, shapes = trees.broadleaf(20, "leaves", "lime_leaves") })
ember.structure("cottage_pine", { at = { -28, 12 }, shapes = trees.pine(16) })
ember.structure("lake_blossom", { at = { 30, 52 }, shapes = trees.broadleaf(16, "blossom", "pale_blossom") })
ember.structure("lake_birch", { at = { 27, 4 }, shapes = trees.birch(13, "golden_leaves", "autumn_leaves") })
