-- For mods that depend on this one: `local purse = require("coins:purse")`.
--
-- This file runs inside the mod that requires it, so it writes its ids in full and keeps nothing in `ember.state`.
-- The money is in the player's inventory, where every mod sees the same.

local COIN = "coins:coin"

local purse = {}

---@param player ember.Entity
---@return integer coins
function purse.balance(player)
  return player:count(COIN)
end

---Gives a player coins. Those that do not fit fall at their feet.
---@param player ember.Entity
---@param coins integer
function purse.pay(player, coins)
  for _ = 1, player:give(COIN, coins) do ember.spawn(COIN, player:position()) end
end

---Takes the whole price, or nothing.
---@param player ember.Entity
---@param price integer
---@return boolean paid
function purse.charge(player, price)
  return player:take(COIN, price)
end

return purse
