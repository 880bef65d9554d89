---@param entity ember.Entity
---@return number speed Over the ground.
local function speed(entity)
  local vx, _, vz = entity:velocity()
  return math.sqrt(vx * vx + vz * vz)
end

---Digs a pond whose surface is at y = 0, from z = -3 to 20, and seats a player in a boat on it.
---@param t ember.Test
---@return ember.TestPlayer player
---@return ember.Entity boat
local function afloat(t)
  local player = t:player()
  ember.fill(-4, -3, -3, 4, -1, 19, "water")
  local boat = ember.spawn("rowboat", 0, -0.35, 0)
  player.entity:use(boat)
  return player, boat
end

test("a horse trots, gallops while its rider sprints, and lets them off", function(t)
  local player, horse = t:player(), ember.spawn("horse", 0, 0, 2)
  ember.wait(0.1)
  player:face(horse:eye())
  player:press("use")
  t:equal(horse:sitter(), player.entity)
  player:walk(0, 1)
  ember.wait(1.5)
  t:near(speed(horse), 7, 0.1)
  player:hold("sprint")
  ember.wait(1.5)
  t:near(speed(horse), 14, 0.1)
  local sounds = {}
  for _, effect in ipairs(player:effects()) do sounds[effect.sound or ""] = true end
  t:truthy(sounds["base:horse_step"] and sounds["base:horse_gallop"])
  player:press("use")
  t:falsy(horse:sitter())
end)

test("a horse jumps a wall two blocks high", function(t)
  local player, horse = t:player(), ember.spawn("horse", 0, 0, 0)
  ember.fill(-3, 0, 6, 3, 1, 6, "stone")
  player.entity:use(horse)
  player:walk(0, 1)
  ember.wait(0.5)
  player:press("jump", 0.3)
  t:wait_until(function() return select(3, horse:position()) > 8 end, 2)
end)

test("a horse ambles when it is left alone, and bolts when it is hurt", function(t)
  local player, horse = t:player(), ember.spawn("horse", 0, 0, 5)
  local fastest = 0
  for _ = 1, 100 do
    ember.wait(0.1)
    fastest = math.max(fastest, speed(horse))
  end
  t:near(fastest, 1.75, 0.1)
  horse:damage(1, player.entity)
  t:wait_until(function() return speed(horse) > 7 end, 3)
end)

test("a rowboat rows with its floor above the water, and the rower rests when it does", function(t)
  local player, boat = afloat(t)
  player:walk(0, 1)
  ember.wait(3)
  t:near(speed(boat), 5, 0.1)
  t:near(select(2, boat:position()), -0.35, 0.02)
  t:equal(player.entity:animation(), "row")
  player:walk(0, 0)
  t:wait_until(function() return player.entity:animation() == "rest_oars" end, 3)
  player:press("use")
  t:falsy(boat:sitter())
  t:falsy(player.entity:animation())
  t:falsy(boat:timer("stroke"))
end)

test("a rowboat can be dragged off the bank into the water", function(t)
  local player, boat = afloat(t)
  boat:relocate(0, 0, -5)
  player:walk(0, 1)
  t:wait_until(function() return speed(boat) > 4 end, 6)
end)

test("a sheep may sit in a rowboat, though it cannot row", function(t)
  local sheep = ember.spawn("sheep", 0, 0, 3)
  t:truthy(sheep:mount(ember.spawn("rowboat", 0, 0, 0)))
  ember.wait(0.3)
  t:falsy(sheep:animation())
end)

test("a new world has a horse by the cottage, a boat that rows, and armour to find", function(t)
  local player = t:player()
  t:wait_until(function() return ember.entities("dullahan")[1] end)
  t:equal(#ember.nearby(-18, 0, 20, 20, "horse"), 1)
  t:equal(ember.nearby(-18, 0, 20, 8, "chest")[1]:count("#armor"), 3)
  t:equal(ember.nearby(-1, 2, 56, 16, "chest")[1]:count("#armor"), 3)

  local boat = ember.entities("rowboat")[1]
  player.entity:use(boat)
  player:walk(1, 0)
  t:wait_until(function() return boat:position() > 22 end, 3)
end, { terrain = true })
