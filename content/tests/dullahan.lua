local arena = require("tests.support.arena")
local duel = require("tests.support.duellist")
local armed, post, lost = arena.armed, arena.post, arena.lost

-- With no brain to choose for him, he does only what a test asks.
ember.creature("puppet_dullahan", { extends = "dullahan", brain = { kind = "none" } })

test("Dullahan kills a player who stands still", function(t)
  local player = armed(t, "sword").entity
  ember.spawn("dullahan", 0, 0, 15, 180)
  t:wait_until(function() return not player:alive() end, 25)
end)

test("Dullahan kills a player who only hacks away", function(t)
  local player, boss = armed(t, "sword"), ember.spawn("dullahan", 0, 0, 15, 180)
  duel(player, boss, false)
  t:falsy(player.entity:alive())
  t:above(lost(boss), 50)
end)

test("a player who rolls and strikes beats Dullahan, and wins his sword", function(t)
  local player, boss = armed(t, "sword"), ember.spawn("dullahan", 0, 0, 15, 180)
  duel(player, boss, true)
  t:truthy(player.entity:alive())
  t:equal(#ember.entities("ghostblade") + player.entity:count("ghostblade"), 1)
end)

test("Dullahan defends his ruin", function(t)
  local player = t:player().entity
  t:wait_until(function() return #ember.entities("dullahan") == 1 end, 2)
  local boss = ember.entities("dullahan")[1]
  local x, _, z = boss:position()
  player:teleport(x, ember.ground_height(x, z - 9), z - 9)
  t:wait_until(function() return not player:alive() end, 30)
end, { terrain = true })

test("Dullahan's combo gives warning, then lands twice from six metres", function(t)
  local boss, foe = ember.spawn("puppet_dullahan", 0, 0, 0), post(0, 6)
  boss:attack()
  ember.wait(0.9)
  t:equal(lost(foe), 0)
  ember.wait(3)
  t:equal(lost(foe), 70)
end)

test("Dullahan throws three darts", function(t)
  ember.spawn("puppet_dullahan", 0, 0, 0):attack("darts")
  ember.wait(1.1)
  t:equal(#ember.entities("ghost_dart"), 3)
end)

test("Dullahan's twelve knives fall on their marks, a second later", function(t)
  local boss, foe = ember.spawn("puppet_dullahan", 0, 0, 0), post(0, 12)
  boss:set_target(foe)
  boss:attack("knife_rain")
  t:wait_until(function() return #ember.entities("knife_mark") > 0 end, 2)
  t:equal({ #ember.entities("knife_mark"), #ember.entities("ghost_knife") }, { 12, 12 })
  ember.wait(1)
  t:equal(lost(foe), 0)
  ember.wait(1)
  t:equal(lost(foe), 22)
  t:equal({ #ember.entities("knife_mark"), #ember.entities("ghost_knife") }, { 0, 0 })
end)

test("Dullahan's dash runs down a distant enemy", function(t)
  local boss, foe = ember.spawn("puppet_dullahan", 0, 0, 0), post(0, 12)
  boss:attack("dash")
  ember.wait(2)
  t:equal(lost(foe), 30)
end)

test("below half health Dullahan roars and hits harder", function(t)
  local boss = ember.spawn("puppet_dullahan", 0, 0, 0)
  boss:damage(300)
  ember.wait(3)
  t:falsy(boss:status("wrath"))
  boss:damage(1)
  t:wait_until(function() return boss:ability() == "roar" end, 1)
  ember.wait(70)
  local foe = post(0, 4)
  boss:attack()
  ember.wait(4)
  t:near(lost(foe), 70 * 1.25)
end)

test("a reload in mid-fight leaves Dullahan fighting, with no second roar", function(t)
  local boss, foe = ember.spawn("dullahan", 0, 0, 0), post(0, 4)
  boss:damage(350, foe)
  t:wait_until(function() return boss:status("wrath") and boss:ability() == "primary" end, 30)
end, {
  after_reload = function(t)
    local boss, foe = ember.entities("dullahan")[1], ember.entities("post")[1]
    local before, used = foe:health(), {}
    ember.on("attack", function(_, slot) used[slot] = true end)
    ember.wait(20)
    t:falsy(used.roar)
    t:truthy(used.quake)
    t:truthy(boss:status("wrath"))
    t:below(foe:health(), before - 100)
  end,
})

test("Dullahan gives up the chase and goes back to his post", function(t)
  local player, boss = armed(t, "sword"), ember.spawn("dullahan", 0, 0, -15)
  t:wait_until(function() return boss:target() end, 1)
  t:wait_until(function() return select(3, boss:position()) > -5 end, 15)
  player.entity:teleport(0, 0, 70)
  t:wait_until(function() return select(3, boss:position()) < -12 end, 40)
end)
