ember.creature("giant", { size = { 4, 8, 4 }, mass = 2000 })
ember.creature("knight", { armor = 0.25, loot = "coins" })
ember.item("coin", {})
ember.loot("coins", { drops = { { item = "coin", count = 3 }, { item = "sword", chance = 0 } } })

local function swordsman()
  local attacker = ember.spawn("dummy", 0, 0, 0)
  attacker:equip("sword")
  return attacker
end

test("a swing hits what is within range and angle, once, and never its maker", function(t)
  local attacker = swordsman()
  local ahead, aside = ember.spawn("dummy", 0, 0, 2.5), ember.spawn("dummy", 1.8, 0, 1)
  local far, wide, behind = ember.spawn("dummy", -1, 0, 3.6), ember.spawn("dummy", -2, 0, 0.4),
    ember.spawn("dummy", 0, 0, -1.5)
  t:truthy(attacker:attack())
  ember.wait(0.1)
  t:equal(ahead:health(), 100, "during the buildup")
  ember.wait(1)
  t:equal({ ahead:health(), aside:health(), far:health(), wide:health(), behind:health(), attacker:health() },
    { 88, 88, 100, 100, 100, 100 })
  t:above(select(3, ahead:position()), 3, "knocked back")
end)

test("a wall stops a swing and the line of sight", function(t)
  local attacker, target = swordsman(), ember.spawn("dummy", 0, 0, 2.5)
  t:truthy(attacker:can_see(target))
  ember.fill(-3, 0, 1, 3, 3, 1, "stone")
  t:falsy(attacker:can_see(target))
  t:falsy(target:can_see(attacker))
  attacker:attack()
  ember.wait(1)
  t:equal(target:health(), 100)
end)

test("range counts to a giant's surface, and a giant is hardly thrown", function(t)
  local attacker, giant = swordsman(), ember.spawn("giant", 0, 0, 4.5)
  attacker:attack()
  ember.wait(1)
  t:equal(giant:health(), 88)
  t:near(select(3, giant:position()), 4.5, 0.1)
end)

test("attacks asked for on every tick come no faster than the weapon allows", function(t)
  local attacker, started = swordsman(), 0
  for _ = 1, 180 do
    for _ = 1, 5 do
      if attacker:attack() then started = started + 1 end
    end
    attacker:equip("sword") -- taking it in hand again must not skip the recovery
    ember.wait()
  end
  t:equal(started, 6)
end)

test("armour lessens damage, and handlers change or cancel it", function(t)
  local knight = ember.spawn("knight", 0, 0, 0)
  t:equal(knight:damage(40), 30)
  local double = ember.on("damage", function(_, amount) return amount * 2 end)
  t:equal(knight:damage(20), 30)
  ember.on("damage", function(_, amount) return amount < 25 end)
  t:equal(knight:damage(20), 0)
  double:cancel()
  t:equal(knight:damage(20), 15)
  t:equal(knight:health(), 25)
end)

test("the dead are announced once, drop their loot and are removed", function(t)
  local attacker, knight, deaths = swordsman(), ember.spawn("knight", 0, 0, 2), {}
  ember.on("death", function(victim, killer) deaths[#deaths + 1] = { victim, killer, victim:valid() } end)
  knight:damage(1000, attacker)
  knight:damage(1000, attacker)
  t:equal(deaths, { { knight, attacker, true } })
  t:falsy(knight:valid())
  t:equal({ #ember.entities("knight"), #ember.entities("coin"), #ember.entities("sword") }, { 0, 1, 0 })
  local player = t:player()
  player.entity:teleport(0, 0, 2.5)
  player:walk(0, 0)
  t:wait_until(function()
    local coin = ember.entities("coin")[1]
    if coin then player.entity:teleport(coin:position()) end
    return player.entity:count("coin") == 3
  end)
end)

test("a dead player stays, can only respawn, and comes back a few blocks up", function(t)
  local player = t:player()
  local body = player.entity
  body:equip("sword")
  body:teleport(20, 0, 0)
  local target = ember.spawn("dummy", 20, 0, 2)
  body:kill()
  player:walk(1, 0)
  player:press("primary", 1)
  t:equal({ body:valid(), body:alive(), (body:position()), target:health() }, { true, false, 20, 100 })
  player:walk(0, 0)
  player:respawn()
  t:wait_until(function() return body:alive() end)
  t:near(select(2, body:position()), 3, 0.2)
  t:equal(body:health(), 100)
  body:damage(10)
  player:respawn()
  ember.wait(1)
  t:equal(body:health(), 90, "the living cannot respawn")
end)

test("a handle to something gone is harmless, and never names another entity", function(t)
  local old = ember.spawn("dummy", 1, 2, 3)
  old.data.name = "old"
  old:remove()
  ember.wait()
  local new = ember.spawn("dummy", 9, 0, 9)
  old:damage(5)
  old:teleport(0, 0, 0)
  old:walk(1, 0)
  t:equal({ old:valid(), old == new, old:health(), old:attack(), old.data.name }, { false, false, 0, false, "old" })
  t:equal({ old:position() }, { 1, 2, 3 })
  t:equal({ new:health(), (new:position()), new.data }, { 100, 9, {} })
end)
