-- What the tests of weapons and creatures share.
local arena = {}

-- Too heavy to be knocked out of reach, and with no armour or healing to blur the sums.
ember.creature("post", { health = 1000, mass = 1000000 })

---Stands something to hit on the ground.
---@param x number
---@param z number
---@param yaw? number It faces -Z unless given.
---@return ember.Entity
function arena.post(x, z, yaw)
  return ember.spawn("post", x, 0, z, yaw or 180)
end

---@param creature ember.Entity
---@return number health What it is short of.
function arena.lost(creature)
  return creature:max_health() - creature:health()
end

---Joins a player at the origin, with a weapon in hand, looking along +Z.
---@param t ember.Test
---@param weapon string
---@return ember.TestPlayer
function arena.armed(t, weapon)
  local player = t:player()
  player.entity:teleport(0, 0, 0)
  player.entity:equip(weapon)
  ember.wait(0.2)
  player:face(0, 1.5, 50)
  return player
end

return arena
