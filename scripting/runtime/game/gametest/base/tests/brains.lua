ember.creature("hunter", { faction = "beast", enemies = "player", weapon = "sword", brain = "hunter" })
ember.creature("guard", { extends = "hunter", brain = { kind = "guard", leash = 10, roam = 0 } })
ember.creature("deer", { enemies = "player", brain = "timid" })
ember.creature("pacer", { brain = { start = "out", states = {
  out = function(self)
    self:move_to(6, 0, 0)
    while self:moving() do ember.wait() end
    return "rest"
  end,
  rest = function(self)
    self.data.rests = (self.data.rests or 0) + 1
    ember.wait(1000)
  end,
} } })
ember.structure("hut", { at = { 12, 12 }, level_radius = 6,
  shapes = { { box = { 0, 0, 0, 2, 3, 2 }, fill = "bedrock" } },
  spawns = { { id = "deer", at = { 4, 0, 0 } } },
  on_generate = function(x, y, z) ember.state.huts = { x, y, z, ember.state.huts } end,
})
ember.spawner("hunters", { creature = "dummy", interval = 0.5, limit = 3, distance = { 20, 30 }, hours = { 22, 4 } })

test("a hunter goes round a wall to a player it has seen, and attacks", function(t)
  local player, hunter = t:player(), ember.spawn("hunter", 0, 0, 12)
  t:wait_until(function() return hunter:target() == player.entity end, 1)
  ember.fill(-5, 0, 6, 5, 3, 6, "stone")
  t:wait_until(function() return player.entity:health() < 100 end, 8)
end)

test("a hunter does not notice through a wall, nor turn on its own side", function(t)
  ember.fill(-30, 0, 3, 30, 3, 3, "stone")
  t:player()
  local hunter, friend = ember.spawn("hunter", 0, 0, 13), ember.spawn("hunter", 2, 0, 13)
  hunter:damage(1, friend)
  ember.wait(2)
  t:falsy(hunter:target())
  local stranger = ember.spawn("dummy", 4, 0, 13)
  hunter:damage(1, stranger)
  t:equal(hunter:target(), stranger)
end)

test("a guard gives up at its leash and goes home", function(t)
  local player, guard = t:player(), ember.spawn("guard", 0, 0, 8)
  player:walk(0, -1)
  t:wait_until(function() return select(3, guard:position()) < -1.5 end)
  t:wait_until(function() return select(3, guard:position()) > 6 end)
  t:falsy(guard:target())
end)

test("a timid creature flees", function(t)
  local player, deer = t:player(), ember.spawn("deer", 0, 0, 4)
  ember.wait(3)
  t:above(deer:distance(player.entity), 12)
end)

test("a follower keeps near, and stops when its leader is gone", function(t)
  local leader, follower = ember.spawn("dummy", 10, 0, 0), ember.spawn("dummy", 0, 0, 0)
  follower:follow(leader, 2)
  ember.wait(4)
  t:near(follower:distance(leader), 2.5, 0.4)
  leader:teleport(10, 0, 20)
  ember.wait(1)
  t:truthy(follower:moving())
  leader:remove()
  ember.wait(0.1)
  t:falsy(follower:moving())
end)

test("a creature gives up on a place that it cannot reach", function(t)
  ember.fill(8, 0, -2, 12, 5, 2, "stone")
  ember.fill(9, 0, -1, 11, 4, 1, "air")
  local dummy = ember.spawn("dummy", 0, 0, 0)
  dummy:move_to(10.5, 0, 0.5)
  t:wait_until(function() return not dummy:moving() end, 30)
end)

test("a state machine keeps its state through a reload, and begins its function again", function(t)
  local pacer = ember.spawn("pacer", 0, 0, 0)
  t:equal(pacer:brain_state(), "out")
  ember.wait(3)
  t:equal({ pacer:brain_state(), pacer.data.rests }, { "rest", 1 })
  t:fails(function() pacer:set_brain_state("rst") end, 'did you mean "rest"')
end, {
  after_reload = function(t)
    ember.wait(1)
    local pacer = ember.entities("pacer")[1]
    t:equal({ pacer:brain_state(), pacer.data.rests }, { "rest", 2 })
  end,
})

test("a structure is part of the land, and gets its entities once", function(t)
  ember.wait(1)
  local huts = ember.state.huts
  t:equal(#huts, 3)
  t:equal({ ember.get_block(huts[1], huts[2] + 2, huts[3]), #ember.entities("deer") }, { "base:bedrock", 1 })
end, {
  terrain = true,
  after_reload = function(t)
    ember.wait(1)
    t:equal({ #ember.state.huts, #ember.entities("deer") }, { 3, 1 })
  end,
})

test("a spawner keeps to its hours and its limit", function(t)
  t:player()
  ember.wait(3)
  t:equal(#ember.entities("dummy"), 0)
  ember.set_hour(23)
  ember.wait(10)
  t:equal(#ember.entities("dummy"), 3)
  ember.entities("dummy")[1]:set_name("Kept")
  ember.players()[1]:teleport(0, 30, 60)
  ember.set_hour(9)
  ember.wait(1)
  t:equal(#ember.entities("dummy"), 1)
end, { terrain = true })

test("nothing appears by itself on flat ground", function(t)
  t:player()
  ember.set_hour(23)
  ember.wait(3)
  t:equal(#ember.entities(), 1)
end)

test("a creature takes on another behaviour, and drops it again", function(t)
  local player, hunter = t:player(), ember.spawn("hunter", 0, 0, 6)
  hunter:set_brain("timid")
  ember.wait(2)
  t:above(hunter:distance(player.entity), 10)
  hunter:set_brain()
  t:wait_until(function() return player.entity:health() < 100 end)
end)
