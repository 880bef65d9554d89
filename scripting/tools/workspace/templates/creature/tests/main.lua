-- `emberbox test` runs each of these in a fresh, flat world.

test("it counts its pats", function(t)
  local player, creature = t:player(), ember.spawn("NAME", 0, 0, 2)
  player:face(creature:eye())
  player:press("use")
  player:press("use")
  t:equal(creature.data.pats, 2)
end)

test("it fights back", function(t)
  local player = t:player()
  player:chat("/NAME:get")
  ember.entities("NAME")[1]:damage(1, player.entity)
  t:wait_until(function() return player.entity:health() < player.entity:max_health() end)
end)
