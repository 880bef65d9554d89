---@param t ember.Test
---@return ember.TestPlayer, ember.Entity
local function seated(t)
  local player, cart = t:player(), ember.spawn("cart", 0, 0, 4)
  t:wait_until(function() return cart:asleep() end, 5, "settling")
  t:truthy(player.entity:mount(cart))
  player:face(0, 1.5, 1000)
  return player, cart
end

test("a player drives it ahead and over a slab, and it stops when they let go", function(t)
  local player, cart = seated(t)
  ember.fill(-4, 0, 12, 4, 0, 14, "base:stone_slab")
  player:walk(0, 1)
  ember.wait(3.5)
  player:walk(0, 0)
  t:wait_until(function() return cart:asleep() end, 6, "stopping")
  local x, _, z = player.entity:position()
  t:above(z, 20)
  t:near(x, 0, 2)
  t:equal(player.entity:seat(), cart)
end)

test("the right key turns it to the right", function(t)
  local player, cart = seated(t)
  player:walk(-1, 0)
  t:wait_until(function() return cart:yaw() < -60 end, 3)
end)

test("its wheels go with it", function(t)
  ember.spawn("cart", 0, 0, 4):remove()
  t:equal(#ember.entities("wheel"), 0)
end)
