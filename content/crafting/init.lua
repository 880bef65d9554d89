-- Crafting is all Lua. api-docs/crafting.md tells how other mods add to it.
require("crafting.recipe")
require("crafting.fuel")
require("crafting.recipes")

require("crafting.workbench")
require("crafting.by_hand")
require("crafting.furnace")
require("crafting.sign")
