---Gives a player meat, and has them feed a fox three times.
---@param player ember.TestPlayer
---@param fox ember.Entity
local function feed(player, fox)
  player.entity:give("base:meat", 3)
  player.entity:equip("base:meat")
  for _ = 1, 3 do
    player:face(fox:eye())
    player:press("use")
  end
end

---@param t ember.Test
---@return ember.TestPlayer player
---@return ember.Entity fox
local function tame(t)
  local player, fox = t:player("Ada"), ember.spawn("fox", 0, 0, 2)
  feed(player, fox)
  return player, fox
end

---Walks a player away, and expects the fox to come too.
---@param t ember.Test
---@param player ember.TestPlayer
---@param fox ember.Entity
local function expect_to_follow(t, player, fox)
  player:walk(1, 0)
  ember.wait(4)
  player:walk(0, 0)
  t:wait_until(function() return fox:distance(player.entity) < 4 end, 3)
end

test("three meals tame it, and it follows", function(t)
  local player, fox = tame(t)
  t:equal(fox.data.owner, player.entity)
  t:equal(player.entity:count("base:meat"), 0)
  expect_to_follow(t, player, fox)
end)

test("it takes only meat", function(t)
  local player, fox = t:player(), ember.spawn("fox", 0, 0, 2)
  player.entity:use(fox)
  t:falsy(fox.data.meals)
end)

test("a stranger cannot win it over", function(t)
  local player, fox = tame(t)
  feed(t:player("Lin"), fox)
  t:equal(fox.data.owner, player.entity)
end)

test("it kills what hurts its owner", function(t)
  local player = tame(t)
  local skeleton = ember.spawn("base:skeleton", 0, 0, -4)
  t:wait_until(function() return not skeleton:alive() end, 20)
  t:truthy(player.entity:alive())
end)

test("its owner cannot hurt it", function(t)
  local player, fox = tame(t)
  t:equal(fox:damage(10, player.entity), 0)
end)

test("it is fetched from far away", function(t)
  local player, fox = tame(t)
  player.entity:teleport(500, 0, 0)
  t:wait_until(function() return fox:distance(player.entity) < 4 end, 3)
end)

test("it knows its owner after they leave, the mod reloads, and they return", function(t)
  tame(t):leave()
  ember.wait(1)
end, {
  after_reload = function(t) expect_to_follow(t, t:player("Ada"), ember.entities("fox")[1]) end,
})

test("it knows its owner after the world is closed and opened again", tame, {
  after_reopen = function(t) expect_to_follow(t, t:player("Ada"), ember.entities("fox")[1]) end,
})
