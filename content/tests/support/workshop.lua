-- What the tests of crafting share.
local workshop = {}

---Joins a player who has only these things.
---@param t ember.Test
---@param things table<string, integer>
---@param name? string
---@return ember.TestPlayer
function workshop.player(t, things, name)
  local player = t:player(name)
  for slot = 1, player.entity:slots() do player.entity:set_stack(slot, nil) end
  for id, count in pairs(things) do player.entity:give(id, count) end
  return player
end

---Puts up a piece of furniture, and has a player use it.
---@param player ember.TestPlayer
---@param id string
---@return ember.Entity
function workshop.open(player, id)
  local piece = ember.spawn(id, 0, 0, 2)
  player.entity:use(piece)
  return piece
end

return workshop
