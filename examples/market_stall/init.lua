-- A second user of the coins library. It spends what `bounty` pays, though neither knows of the other.
require("model")
local purse = require("coins:purse")

local WARES = {
  { id = "base:apple", button = "Apple: 1", price = 1 },
  { id = "base:healing_potion", button = "Potion: 8", price = 8 },
  { id = "base:bow", button = "Bow: 30", price = 30 },
}

local buttons, by_button = {}, {}
for i, ware in ipairs(WARES) do
  buttons[i], by_button[ware.button] = ware.button, ware
end

---@param player ember.Entity
---@param button string|nil nil if the dialog was dismissed.
local function sell(player, button)
  local ware = by_button[button]
  if not ware then return end
  if not purse.charge(player, ware.price) then
    player:say("You have too few coins.")
  elseif player:give(ware.id) > 0 then
    ember.spawn(ware.id, player:position()) -- their inventory is full
  end
end

ember.furniture("market_stall", {
  model = "market_stall",
  size = { 2, 2.4, 1 },
  prompt = "Buy",
  on_use = function(_, player)
    player:show_dialog({ title = "Market", text = "Your coins: " .. purse.balance(player), buttons = buttons }, sell)
  end,
})
