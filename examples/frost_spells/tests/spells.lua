local mana, spend, cast = ember.import("magic:mana"), ember.import("magic:spend"), ember.import("magic:cast")

ember.creature("dummy", { health = 100 })
ember.creature("yak", { extends = "dummy", tags = "woolly" })

---Puts a creature where a player aims.
---@param t ember.Test
---@param id string
---@return ember.Entity caster
---@return ember.Entity target
local function face(t, id)
  local player = t:player()
  local x, y, z = player.entity:position()
  local target = ember.spawn(id, x, y, z + 6)
  player:face(x, y + 1, z + 6)
  return player.entity, target
end

test("a spell has its kind's defaults, and the tags of the one that it extends", function(t)
  t:equal(ember.ids("magic:spell", "cold"), { "frost_spells:chill", "frost_spells:ice_lance" })
  t:equal(ember.definition("chill", "magic:spell").range, 20)
end)

test("an ice lance hurts, and chills as the spell that it extends", function(t)
  local caster, dummy = face(t, "dummy")
  t:truthy(cast(caster, "frost_spells:ice_lance"))
  t:equal(dummy:health(), 75)
  t:truthy(dummy:status("chilled"))
  t:equal(mana(caster), 65)
end)

test("whatever is woolly is spared", function(t)
  local caster, yak = face(t, "yak")
  t:falsy(cast(caster, "frost_spells:chill"))
  t:falsy(yak:status("chilled"))
end)

test("thawing turns any cold block into mana", function(t)
  local caster = t:player().entity
  spend(caster, 50)
  caster:give("base:snow", 2)
  local before = caster:count("#cold")
  t:truthy(cast(caster, "frost_spells:thaw"))
  t:equal(caster:count("#cold"), before - 1)
  t:equal(mana(caster), 60)
end)
