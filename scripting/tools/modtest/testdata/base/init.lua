-- The least base game that a player can join, so that these tests do not depend on the real one.
ember.block("ground", {})
ember.creature("player", {})
ember.world("world", { player = "player", terrain = { surface = "ground", soil = "ground", rock = "ground" } })
