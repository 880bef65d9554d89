local walk = require("tests.support.walk")

test("nothing appears by itself on flat ground", function(t)
  ember.wait(2)
  t:equal(#ember.entities(), 0)
end)

for _, seed in ipairs({ 1, 2, 7, 99, 123456 }) do
  test("seed " .. seed .. " has level ground at the start, a deep lake, and Dullahan in sight", function(t)
    local player = t:player()
    t:equal({ ember.spawn_point() }, { 0, 0, 0 })
    for x = -10, 10 do
      for z = -10, 10 do
        if x * x + z * z <= 100 then t:equal(ember.ground_height(x, z), 0, "the start at " .. x .. ", " .. z) end
      end
    end
    t:equal(ember.get_block(19, -5, 21), "base:water", "off the end of the jetty")

    t:wait_until(function() return ember.entities("dullahan")[1] end)
    local dullahan = ember.entities("dullahan")[1]
    t:near(player.entity:distance(dullahan), 62.5, 7.5)
    t:truthy(player.entity:can_see(dullahan))
    for x = -13, 13 do
      for z = -13, 13 do
        if x * x + z * z <= 169 then
          t:equal(ember.ground_height(x - 1, z + 56), 2, "the arena at " .. x .. ", " .. z)
        end
      end
    end
    ember.wait(5)
    t:equal(player.entity:health(), player.entity:max_health())
  end, { terrain = true, seed = seed })
end

test("a player can walk through the cottage's door to a chest of weapons", function(t)
  local player = t:player()
  walk.through(t, player, { { -1, 6 }, { -17.5, 10 }, { -17.5, 12.5 } })
  player:face(-17.5, 1.5, 14.3)
  player:press("use")
  walk.through(t, player, { { -17.5, 17 }, { -20, 20.5 } })
  local chest = ember.entities("chest")[1]
  player:face(chest:eye())
  player:press("use")
  t:truthy(player:container())
  for _, weapon in ipairs({ "axe", "hammer", "dagger", "bow", "staff" }) do
    t:equal(chest:count(weapon), 1, weapon)
  end
end, { terrain = true })

test("the path leads up into the arena", function(t)
  local player = t:player()
  t:wait_until(function() return ember.entities("dullahan")[1] end)
  ember.entities("dullahan")[1]:remove()
  walk.through(t, player, { { -2, 13 }, { -1, 33 }, { -1, 56 } })
  t:near(select(2, player.entity:position()), 2, 0.05)
end, { terrain = true })
