-- The world's own terrain, unchanged. In a world of the first edition it is the only biome of the base game.
ember.biome("meadow", { heat = 0, humidity = 0, bias = 1.5 * ember.expression("home") ^ 2 })
