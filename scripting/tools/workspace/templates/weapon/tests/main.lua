-- `emberbox test` runs each of these in a fresh, flat world.

ember.creature("test-dummy", { health = 100 })

test("a swing hurts what is in front, and heals the player", function(t)
  local player, dummy = t:player(), ember.spawn("test-dummy", 0, 0, 2)
  player.entity:damage(20)
  player:chat("/NAME:get")
  player:press("primary")
  t:wait_until(function() return dummy:health() < 100 end)
  t:near(player.entity:health(), player.entity:max_health() - 18, 1)
end)

test("the wave freezes what is behind, too", function(t)
  local player, dummy = t:player(), ember.spawn("test-dummy", 0, 0, -4)
  player.entity:equip("NAME")
  player:press("secondary")
  t:wait_until(function() return dummy:status("frozen") end)
end)
