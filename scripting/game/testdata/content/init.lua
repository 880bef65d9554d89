-- The least base game that the engine's rules can be tested in.
ember.block("stone", {})
ember.block("soil", {})
ember.block("bedrock", { unbreakable = true })
ember.block("water", { color = "#0000ff80", liquid = true })
ember.block("flower", { solid = false })
ember.weapon("sword", { primary = { damage = 12, range = 3, angle = 70, knockback = 6 } })
ember.creature("dummy", {})
ember.creature("player", { faction = "player", abilities = { roll = { kind = "roll" } } })
ember.world("world", {
  player = "player",
  terrain = { surface = "soil", soil = "soil", rock = "stone", water = "water", mountain_height = 0, height = 20 },
})
