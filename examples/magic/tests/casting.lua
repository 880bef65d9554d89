local mana, spend, cast = ember.import("magic:mana"), ember.import("magic:spend"), ember.import("magic:cast")

ember.creature("dummy", { health = 100 })
ember.define("magic:spell", "zilch", { cost = 30, on_cast = function() return false end })

test("the wand casts the chosen spell at what its wielder faces", function(t)
  local player = t:player()
  local x, y, z = player.entity:position()
  local dummy = ember.spawn("dummy", x, y, z + 6)
  player.entity:equip("wand")
  player:face(x, y + 1, z + 6)
  player:press("primary")
  t:wait_until(function() return dummy:health() < 100 end)
  t:equal(dummy:health(), 88)
  t:near(mana(player.entity), 90, 1)
end)

test("the bar shows the spell and the mana while a wand is in hand", function(t)
  local player = t:player()
  ember.wait(0.2)
  t:equal(player:widget("mana"), nil)
  player.entity:equip("wand")
  spend(player.entity, 50)
  player:press("next_spell")
  ember.wait(0.2)
  t:equal(player:widget("mana").text, "Zilch")
  t:near(player:widget("mana").bar, 0.5, 0.02)
end)

test("a spell needs its whole cost, and mana comes back", function(t)
  local caster = t:player().entity
  spend(caster, 95)
  t:falsy(cast(caster, "magic:spark"))
  ember.wait(1.5)
  t:truthy(cast(caster, "magic:spark"))
end)

test("a spell that gives false costs nothing", function(t)
  local caster = t:player().entity
  t:falsy(cast(caster, "magic:zilch"))
  t:equal(mana(caster), 100)
end)

test("mana outlasts a reload", function(t)
  spend(t:player().entity, 60)
end, {
  after_reload = function(t) t:near(mana(t:player().entity), 40, 1) end,
})
