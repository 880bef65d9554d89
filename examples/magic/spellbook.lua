-- Every mod's spells, and the casting of them.
local mana = require("mana")

local spellbook = {}

local order, spells = {}, {}

---Reads the spells once for each change, because `ember.definition` makes a copy at every call.
function spellbook.gather()
  order, spells = ember.ids("magic:spell"), {}
  for _, id in ipairs(order) do spells[id] = ember.definition(id, "magic:spell") end
end

---The spell that a player has turned to, or the first if that one's mod is away.
---@param player ember.Entity
---@return string id
---@return table spell
function spellbook.chosen(player)
  local id = spells[player.data.spell] and player.data.spell or order[1]
  return id, spells[id]
end

---@param player ember.Entity
function spellbook.turn_page(player)
  local current = spellbook.chosen(player)
  for i, id in ipairs(order) do
    if id == current then player.data.spell = order[i % #order + 1] end
  end
end

---@param spell table
---@param creature ember.Entity
---@return boolean
local function spares(spell, creature)
  for _, id in ipairs(spell.spares) do
    if id == creature:id() then return true end
  end
  return false
end

---Casts a spell where the caster aims.
---@param caster ember.Entity
---@param id string
---@return boolean cast
function spellbook.cast(caster, id)
  local spell = spells[id] or error("there is no spell " .. tostring(id))
  if not mana.spend(caster, spell.cost) then return false end

  local x, y, z = caster:eye()
  local dx, dy, dz = caster:aim()
  local hit = ember.raycast(x, y, z, dx, dy, dz, spell.range, caster)
  local distance, target = hit and hit.distance or spell.range, hit and hit.entity
  if target and (not target:alive() or spares(spell, target)) then target = nil end
  x, y, z = x + distance * dx, y + distance * dy, z + distance * dz

  if ember.call(id, "on_cast", caster, target, x, y, z) == false then
    mana.restore(caster, spell.cost)
    return false
  end
  ember.burst(spell.burst, 40, x, y, z)
  return true
end

return spellbook
