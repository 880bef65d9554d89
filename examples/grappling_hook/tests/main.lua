---Builds a wall 12 m ahead of a new player, and throws the hook at it.
---@param t ember.Test
---@param wall number its height, in metres
---@param aim number the height to aim at
---@return ember.TestPlayer
local function throw(t, wall, aim)
  ember.fill(-4, 0, 12, 4, wall - 1, 16, "base:stone")
  local player = t:player()
  player.entity:equip("grappling_hook")
  player:face(0, aim, 12)
  player:press("primary")
  return player
end

---@param player ember.TestPlayer
---@return number y
local function height(player) return (select(2, player.entity:position())) end

test("it pulls the player to a wall, where they hang", function(t)
  local player = throw(t, 30, 20)
  ember.wait(5)
  t:near(height(player), 18.5, 1)
end)

test("it lifts the player onto a ledge", function(t)
  local player = throw(t, 10, 9.3)
  ember.wait(4)
  t:near(height(player), 10, 0.1)
  t:equal(ember.entities("hook"), {})
end)

test("letting go is safe, but the next fall is not", function(t)
  local player = throw(t, 30, 20)
  local climber = player.entity
  ember.wait(3)
  t:above(height(player), 17)
  player:press("secondary")
  t:wait_until(function() return climber:on_ground() end)
  t:equal(climber:health(), climber:max_health())
  climber:teleport(0, 12, 0)
  t:wait_until(function() return climber:health() < climber:max_health() end)
end)

test("a hook in the ground does not hold the player there", function(t)
  local player = t:player()
  player.entity:equip("grappling_hook")
  player:face(0, 0, 10)
  player:press("primary")
  ember.wait(3)
  t:above(select(3, player.entity:position()), 7)
  t:equal(ember.entities("hook"), {})
end)

test("a miss leaves nothing behind", function(t)
  local player = throw(t, 1, 20)
  ember.wait(2)
  t:equal({ #ember.entities("hook"), height(player) }, { 0, 0 })
end)

test("putting it away lets go", function(t)
  local player = throw(t, 30, 20)
  ember.wait(3)
  player.entity:equip("base:sword")
  t:wait_until(function() return player.entity:on_ground() end)
end)

test("a reload does not drop the player", function(t)
  throw(t, 30, 20)
  ember.wait(3)
end, {
  after_reload = function(t)
    ember.wait(2)
    t:above(height(t:player()), 17)
  end,
})
