-- The work is a named timer on the table, so it goes on through a reload and in a reopened world.
local enchantment = require("enchantment")

local SECONDS = 3

ember.sound("enchanted", {
  tones = { { from = 660, duration = 0.5 }, { from = 990, delay = 0.1, duration = 0.6 }, { from = 1320, delay = 0.2 } },
})

---Starts the work when all is ready, and stops it when something is taken away.
---@param self ember.Entity
local function start_or_stop(self)
  local ready = self:stack(1, "weapon") and self:stack(1, "rune") and not self:stack(1, "result")
  if not ready then
    self:set_timer("enchant", nil)
    self:detach()
  elseif not self:timer("enchant") then
    self:set_timer("enchant", SECONDS)
    self:attach({ emitter = "base:magic", offset = { 0, 1, 0 } })
  end
end

ember.on_timer("enchant", function(self)
  local weapon, rune = self:stack(1, "weapon"), self:stack(1, "rune")
  if not (weapon and rune) then return end
  enchantment.add(weapon, rune.item)
  self:take(rune.item, 1, "rune")
  self:set_stack(1, nil, "weapon")
  self:set_stack(1, weapon, "result")
  ember.play_sound("enchanted", self:position())
end)

---@param stack ember.ItemStack
---@param player ember.Entity
---@return boolean allowed
local function refuse_enchanted(_, stack, player)
  if stack.data.rune then player:say("That is enchanted already.") end
  return not stack.data.rune
end

ember.furniture("enchanting_table", {
  description = "Works a rune into a melee weapon.",
  model = "enchanting_table",
  size = { 1, 1, 1 },
  inventories = {
    weapon = { order = 1, stack = 1, accepts = "#melee", on_put = refuse_enchanted, on_change = start_or_stop },
    rune = { order = 2, accepts = "#enchanting_rune", on_change = start_or_stop },
    result = { order = 3, take_only = true, on_change = start_or_stop },
  },
})
