ember.projectile("dart", { damage = 7, gravity_scale = 0, knockback = 0 })
ember.projectile("bomb", {
  bounce = 0.4, hits_creatures = false, lifetime = 1, explosion = { radius = 4, carve = true },
})
ember.projectile("pin", { sticks = true, on_impact = function(self, _, ...) self.data.normal = { ... } end })
ember.furniture("tower", {})
ember.status("stunned", { duration = 1, stuns = true, speed_scale = 0 })
ember.status("poisoned", { duration = 3, damage = 2 })
ember.creature("statue", { immunities = "poisoned" })
ember.creature("adept", {
  abilities = {
    combo = { kind = "combo", knockback = 0, damage = 1, strikes = { {}, {}, { damage = 10 } } },
    dash = { kind = "dash", range = 1 },
    leap = { kind = "leap", range = 2 },
    volley = { kind = "projectile", projectile = "dart", count = 3, spread = 30, speed = 200 },
    beam = { kind = "beam", damage = 1, action = 1, interval = 0.25 },
    wave = { kind = "shockwave", knockback = 0 },
    slow = { cooldown = 2, status = "poisoned", damage = 0 },
    spell = { kind = "scripted", on_attack = function(self, slot) self.data.cast = slot end },
  },
})
ember.weapon("maul", { primary = { kind = "charged", damage = 10, charge = 1, charge_scale = 3, knockback = 0 } })
ember.weapon("shield", { secondary = { kind = "block", armor = 0.75 } })

local function use(slot, seconds)
  local adept = ember.spawn("adept", 0, 0, 0)
  ember.wait(0.1)
  adept:attack(slot)
  ember.wait(seconds)
  return adept
end

test("a combo lands each of its strikes", function(t)
  local target = ember.spawn("dummy", 0, 0, 2)
  use("combo", 3)
  t:equal(target:health(), 88)
end)

test("a charge grows with the time held, up to its limit", function(t)
  local player, target = t:player(), ember.spawn("dummy", 0, 0, 2)
  player.entity:equip("maul")
  player:face(target:eye())
  for _, case in ipairs({ { 0, 10 }, { 0.65, 20 }, { 3, 30 } }) do
    local before = target:health()
    player:press("primary", case[1])
    ember.wait(1)
    t:near(before - target:health(), case[2], 1)
  end
end)

test("a dash and a leap carry their maker to a target out of reach", function(t)
  for _, slot in ipairs({ "dash", "leap" }) do
    local target = ember.spawn("dummy", 0.8, 0, 5)
    local adept = use(slot, 2)
    t:equal(target:health(), 90, slot)
    t:above(select(3, adept:position()), 3.5, slot)
    adept:remove()
    target:remove()
  end
end)

test("a volley fans out, and a fast projectile stops at the first thing it meets", function(t)
  local first, second = ember.spawn("dummy", 0, 0, 20), ember.spawn("dummy", 0, 0, 22)
  local left, walled = ember.spawn("dummy", 10, 0, 17.32), ember.spawn("dummy", -10, 0, 17.32)
  ember.fill(-12, 0, 10, -3, 3, 10, "stone")
  use("volley", 1)
  t:equal({ first:health(), second:health(), left:health(), walled:health() }, { 93, 100, 93, 100 })
  t:equal(#ember.entities("dart"), 0)
end)

test("a beam hits the first creature again and again", function(t)
  local first, second = ember.spawn("dummy", 0, 0, 8), ember.spawn("dummy", 0, 0, 10)
  use("beam", 2)
  t:equal({ first:health(), second:health() }, { 96, 100 })
end)

test("a shockwave reaches all round, but not whoever is in the air", function(t)
  local behind, far = ember.spawn("dummy", 0, 0, -6), ember.spawn("dummy", 9, 0, 0)
  local jumper = ember.spawn("dummy", 0, 0, 3)
  ember.after(0.2, function() jumper:jump() end)
  use("wave", 2)
  t:equal({ behind:health(), far:health(), jumper:health() }, { 90, 100, 100 })
end)

test("a scripted ability calls its function, and a cooldown holds only its own slot", function(t)
  t:equal(use("spell", 1).data.cast, "spell")
  local adept = use("slow", 1)
  t:falsy(adept:attack("slow"))
  t:truthy(adept:attack("spell"))
  ember.wait(2)
  t:truthy(adept:attack("slow"))
  t:fails(function() adept:attack("spel") end, 'did you mean "spell"')
end)

test("a block lessens hits from the front only", function(t)
  local player = t:player()
  player.entity:equip("shield")
  player:face(0, 1.6, 10)
  player:hold("secondary")
  ember.wait(0.5)
  ember.launch("dart", 0, 1, 5, 0, 0, -30)
  ember.wait(0.5)
  t:equal(player.entity:health(), 98.25)
  ember.launch("dart", 0, 1, -5, 0, 0, 30)
  ember.wait(0.5)
  t:equal(player.entity:health(), 91.25)
end)

test("a roll passes through a projectile, which flies on", function(t)
  local player, beyond = t:player(), ember.spawn("dummy", 0, 0, -8)
  player:face(0, 1.6, 10)
  player:press("roll")
  t:wait_until(function() return player.entity:ability() == "roll" end)
  ember.launch("dart", 0, 1, 4, 0, 0, -30)
  ember.wait(1)
  t:equal({ player.entity:health(), beyond:health() }, { 100, 93 })
end)

test("a status pulses for its time, unless the creature is immune", function(t)
  local target, statue = ember.spawn("dummy", 1, 0, 2), ember.spawn("statue", -1, 0, 2)
  use("slow", 1)
  t:truthy(target:status("poisoned"))
  ember.wait(4)
  t:equal({ target:health(), target:status("poisoned") == nil, statue:health() }, { 94, true, 100 })
end)

test("a stun ends an attack and stops a walk until it wears off", function(t)
  local adept, target = ember.spawn("adept", 0, 0, 0), ember.spawn("dummy", 0, 0, 2)
  adept:attack("combo")
  adept:walk(-1, 0)
  adept:add_status("stunned")
  ember.wait(0.9)
  t:equal({ target:health(), (adept:position()), adept:attack("combo") }, { 100, 0, false })
  ember.wait(0.5)
  t:below(adept:position(), -0.5)
end)

test("a bomb bounces, then throws creatures and carves all but the unbreakable", function(t)
  ember.set_block(0, -2, 0, "bedrock")
  local near, far = ember.spawn("dummy", 2.5, 0, 0.5), ember.spawn("dummy", 8, 0, 0)
  ember.launch("bomb", 0.5, 1, 0.5, 0, -3, 0)
  ember.wait(1.5)
  t:equal({ ember.get_block(0, -1, 0), ember.get_block(0, -2, 0), far:health() }, { "air", "base:bedrock", 100 })
  t:below(near:health(), 90)
  t:above(near:position(), 3.5)
end)

test("a shockwave that outlasts its maker leaves the next entity alone", function(t)
  local target = ember.spawn("dummy", 0, 0, 7)
  use("wave", 0.2):remove()
  ember.wait()
  local heir = ember.spawn("dummy", 30, 0, 0)
  heir.data.gold = 99
  ember.on("damage", function() end)
  ember.wait(1)
  t:equal({ target:health(), ember.entities()[2] == heir, ember.entities()[2].data.gold }, { 90, true, 99 })
end)

test("a projectile passes the furniture that shot it, and sticks in a wall until it is moved", function(t)
  ember.fill(5, 0, -1, 5, 3, 1, "stone")
  local pin = ember.launch("pin", 0, 0.5, 0, 30, 0, 0, ember.spawn("tower", 0, 0, 0))
  ember.wait(2)
  t:near(pin:position(), 4.85, 0.01)
  t:above(select(2, pin:position()), 0.1)
  t:equal(pin.data.normal, { -1, 0, 0 })
  pin:set_velocity(-1, 0, 0)
  ember.wait(1)
  t:equal(pin.data.normal, { 0, 1, 0 })
end)

ember.status("lame", { speed_scale = 0 })
ember.status("rooted", { dash_scale = 0 })
ember.status("heavy", { dash_scale = 0.5 })

test("dash_scale shortens a roll, whoever starts it, and speed_scale does not", function(t)
  for status, metres in pairs({ lame = 4, heavy = 2, rooted = 0 }) do
    local player, creature = t:player(status), ember.spawn("player", 9, 0, 0)
    player.entity:add_status(status)
    creature:add_status(status)
    ember.wait(0.1)
    creature:attack("roll")
    player:press("roll")
    ember.wait(0.4 - 2 / 60)
    t:near(select(3, player.entity:position()), metres, 0.3, status)
    t:near(select(3, creature:position()), metres, 0.3, status)
    player:leave()
    creature:remove()
  end
end)
