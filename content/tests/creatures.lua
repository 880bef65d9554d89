local arena = require("tests.support.arena")
local armed, post, lost = arena.armed, arena.post, arena.lost

test("a player with empty hands can punch", function(t)
  local boxer, foe = ember.spawn("player", 0, 0, 0), post(0, 1.5)
  boxer:attack()
  ember.wait(0.5)
  t:equal(lost(foe), 4)
end)

test("a player rolls through a blow, and mends slowly from one that lands", function(t)
  local player, foe = armed(t, "sword"), post(0, 2)
  foe:equip("sword")
  player:press("roll")
  foe:attack()
  ember.wait(0.6)
  t:equal(lost(player.entity), 0)
  player.entity:damage(20)
  ember.wait(5)
  t:near(lost(player.entity), 15, 0.1)
end)

test("the training dummy stands its ground and mends", function(t)
  local player, dummy = armed(t, "hammer"), ember.spawn("training_dummy", 0, 0, 2)
  player:press("primary", 1.3)
  t:wait_until(function() return lost(dummy) > 40 end, 1)
  ember.wait(4)
  t:equal(lost(dummy), 0)
  t:near(select(3, dummy:position()), 2, 0.05)
end)

test("a sheep ignores a player until it is hurt, then bolts", function(t)
  local player, sheep = armed(t, "sword").entity, ember.spawn("sheep", 0, 0, 2)
  ember.wait(1)
  t:falsy(sheep:target())
  sheep:damage(1, player)
  t:wait_until(function() return sheep:distance(player) > 12 end, 4)
end)

test("a sheep runs from a wolf", function(t)
  local sheep, wolf = ember.spawn("sheep", 0, 0, 0), ember.spawn("wolf", 0, 0, 4)
  t:wait_until(function() return sheep:target() == wolf end, 1)
  t:wait_until(function() return sheep:distance(wolf) > 10 end, 5)
end)

test("a fish darts from a swimmer and stays in its pond", function(t)
  ember.fill(-12, -5, -12, 12, -1, 12, "water")
  local fish, player = ember.spawn("fish", 0, -2, 2), t:player().entity
  player:teleport(0, -2, 0)
  t:wait_until(function() return fish:distance(player) > 5 end, 6)
  for _ = 1, 20 do
    ember.wait(1)
    t:truthy(fish:in_water())
  end
end)

test("a bird takes to the air", function(t)
  local bird = ember.spawn("bird", 0, 0, 0)
  t:wait_until(function() return select(2, bird:position()) > 1.5 end, 12)
end)

test("a wolf pounces from afar and bites from near", function(t)
  local player, wolf = armed(t, "sword").entity, ember.spawn("wolf", 0, 0, 14, 180)
  t:wait_until(function() return wolf:ability() == "pounce" end, 5)
  t:wait_until(function() return player:status("bleeding") end, 2)
  t:wait_until(function() return wolf:ability() == "primary" end, 4)
  t:wait_until(function() return not player:alive() end, 40)
end)

test("a bat comes down to bite, and is mended by it", function(t)
  local player, bat = armed(t, "sword").entity, ember.spawn("bat", 0, 6, 8)
  bat:damage(10)
  t:wait_until(function() return lost(player) > 0 end, 8)
  t:equal(bat:health(), 7)
end)

test("a skeleton shoots from a distance", function(t)
  local player, skeleton = armed(t, "sword").entity, ember.spawn("skeleton", 0, 0, 15, 180)
  t:wait_until(function() return lost(player) > 0 end, 12)
  t:above(skeleton:distance(player), 8)
end)

test("animals leave meat", function(t)
  for i, id in ipairs({ "sheep", "wolf", "fish" }) do
    ember.spawn(id, 20 * i, 0, 0):kill()
    ember.wait(0.1)
    t:above(#ember.nearby(20 * i, 0, 0, 5, "meat"), 0, id)
  end
end)

test("the first minute by the cottage is peaceful, and not empty", function(t)
  local player = t:player().entity
  ember.on("damage", function(victim) t:falsy(victim == player, "the player was hurt") end)
  ember.wait(60)
  for _, id in ipairs({ "wolf", "bat", "skeleton" }) do t:equal(#ember.entities(id), 0, id) end
  for _, id in ipairs({ "sheep", "bird", "fish" }) do t:above(#ember.entities(id), 0, id) end
end, { terrain = true })

test("night brings hunters", function(t)
  t:player()
  ember.set_hour(22)
  for _, id in ipairs({ "wolf", "bat", "skeleton" }) do
    t:wait_until(function() return #ember.entities(id) > 0 end, 100, id)
  end
end, { terrain = true })
