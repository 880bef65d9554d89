ember.block("grass", { color = "#8a6238", top_color = "#6fb542" })
ember.block("dirt", { color = "#8a6238" })
ember.block("stone", { color = "#8d9099" })
ember.block("water", { color = "#3a8fd0a0", liquid = true })
ember.world("world", {
  player = "player",
  start_items = { "sword", { item = "stone", count = 50 } },
  terrain = { surface = "grass", soil = "dirt", rock = "stone", water = "water" },
})
ember.block("sand", {})
