-- Each creature's mana, kept in this mod's `data`.

local mana = {}

mana.FULL = 100
local PER_SECOND = 4

---@param creature ember.Entity
---@return number mana
function mana.of(creature)
  return math.min(mana.FULL, (creature.data.mana or mana.FULL) + PER_SECOND * (ember.time() - (creature.data.at or 0)))
end

---Mana comes back by the clock, so nothing has to run while it does.
---@param creature ember.Entity
---@param amount number
local function set(creature, amount)
  creature.data.mana, creature.data.at = amount, ember.time()
end

---Takes the whole amount, or nothing.
---@param creature ember.Entity
---@param amount number
---@return boolean spent
function mana.spend(creature, amount)
  assert(amount >= 0, "the amount must not be negative")
  local left = mana.of(creature) - amount
  if left >= 0 then set(creature, left) end
  return left >= 0
end

---@param creature ember.Entity
---@param amount number
function mana.restore(creature, amount)
  assert(amount >= 0, "the amount must not be negative")
  set(creature, math.min(mana.FULL, mana.of(creature) + amount))
end

return mana
