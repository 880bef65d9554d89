ember.item("fire_rune", { description = "For an enchanting table.", model = "fire_rune", tags = "enchanting_rune" })
ember.item("frost_rune", { description = "For an enchanting table.", model = "frost_rune", tags = "enchanting_rune" })

---@param player ember.Entity
---@param rune string What one of their blank runes becomes.
local function awaken(player, rune)
  player:take("blank_rune")
  if player:give(rune) > 0 then ember.spawn(rune, player:position()) end
  ember.burst("base:glint", 20, player:eye())
end

ember.item("blank_rune", {
  description = "Use it on a campfire, or on snow.",
  model = "blank_rune",
  on_use_on_entity = function(player, target)
    if target:id() == "base:campfire" then awaken(player, "fire_rune") end
  end,
  on_use_on_block = function(player, _, _, _, block)
    if block == "base:snow" then awaken(player, "frost_rune") end
  end,
})
