-- Right-click a campfire or snow with a blank rune, then lay the rune and a weapon on an enchanting table.
require("models")
require("runes")
require("enchanting_table")

ember.on("hit", require("enchantment").strike)
