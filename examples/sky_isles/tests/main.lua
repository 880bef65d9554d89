---@param player ember.TestPlayer
---@return string? realm
local function realm_of(player)
  local x, _, z = player.entity:position()
  return ember.realm_at(x, z)
end

test("the gate leads to an island that floats, and another leads back", function(t)
  local player = t:player()
  player.entity:teleport(-7.5, ember.ground_height(-7.5, -10.5) + 0.5, -10.5)
  t:wait_until(function() return realm_of(player) == "sky_isles:isles" end, 3, "arriving")

  local x, y, z = ember.realm_point("isles")
  t:equal(ember.get_block(x, y - 1, z), "sky_isles:sky_grass")
  t:equal(ember.get_block(x, 74, z), "air")
  player.entity:teleport(x + 0.5, ember.ground_height(x + 0.5, z + 7.5) + 0.5, z + 7.5)
  t:wait_until(function() return not realm_of(player) end, 3, "coming home")
end, { terrain = true })

test("whoever falls off is sent back up unhurt", function(t)
  local player = t:player()
  local x, y, z = ember.realm_point("isles")
  player.entity:teleport(x, 74, z)
  t:wait_until(function() return select(2, player.entity:position()) >= y end, 3)
  t:equal(player.entity:health(), player.entity:max_health())
end, { terrain = true })
