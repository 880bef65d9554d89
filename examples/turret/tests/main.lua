ember.creature("brute", { faction = "brutes", enemies = "player" })
ember.creature("bystander", {})

---Has a player place a turret 3 m ahead.
---@param t ember.Test
---@return ember.Entity turret
---@return ember.TestPlayer player
local function place(t)
  local player = t:player()
  player.entity:equip("turret")
  player:face(0, 0, 3)
  player:press("secondary")
  return t:wait_until(function() return ember.entities("turret")[1] end, 1), player
end

test("it turns toward an enemy and kills it", function(t)
  local turret = place(t)
  local x, _, z = turret:position()
  local brute = ember.spawn("brute", x + 8, 0, z)
  t:wait_until(function() return brute:health() < 100 end)
  t:near(turret:yaw(), 90, 2)
  t:wait_until(function() return not brute:alive() end, 15)
end)

test("its bolts get clear of it at every heading", function(t)
  local x, _, z = place(t):position()
  for degrees = 0, 90, 15 do
    local brute = ember.spawn("brute", x + 6 * math.sin(math.rad(degrees)), 0, z + 6 * math.cos(math.rad(degrees)))
    t:wait_until(function() return brute:health() < 100 end, 3, degrees .. " degrees")
    brute:remove()
  end
end)

test("it leaves the harmless alone", function(t)
  place(t)
  local bystander, fish = ember.spawn("bystander", 6, 0, 3), ember.spawn("base:fish", -6, 0, 3)
  ember.wait(2)
  t:equal({ bystander:health(), fish:health() }, { 100, fish:max_health() })
end)

test("it holds fire behind a wall", function(t)
  local turret = place(t)
  ember.fill(4, 0, -5, 4, 4, 10, "base:stone")
  ember.spawn("brute", 8, 0, 3)
  ember.wait(3)
  t:falsy(turret.data.ready_at)
end)

test("a stray bolt does not hurt its owner", function(t)
  local turret, player = place(t)
  ember.launch("bolt", 0, 1, 2, 0, 0, -20, turret)
  ember.wait(0.3)
  t:equal(player.entity:health(), player.entity:max_health())
end)

test("it guards a dead owner", function(t)
  local _, player = place(t)
  player.entity:kill()
  local brute = ember.spawn("brute", 8, 0, 3)
  t:wait_until(function() return brute:health() < 100 end)
end)

test("it guards for an owner who has left, after a reload", function(t)
  local _, player = place(t)
  t:player("Lin")
  player:leave()
end, {
  after_reload = function(t)
    local brute = ember.spawn("brute", 8, 0, 3)
    t:wait_until(function() return brute:health() < 100 end)
  end,
})
