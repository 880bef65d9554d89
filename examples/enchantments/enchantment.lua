-- An enchantment is kept in the weapon's stack, so it goes wherever that one weapon goes: into a chest, onto the
-- ground, to another player, and into the saved world.
local enchantment = {}

local CHARGES = 20
local EXTRA_DAMAGE = 4

local BY_RUNE = {
  ["enchantments:fire_rune"] = { title = "Flaming", tint = "#ffa060", damage_type = "fire", status = "base:burning" },
  ["enchantments:frost_rune"] = { title = "Frosty", tint = "#90d0ff", damage_type = "frost", status = "base:chilled" },
}

---Makes a stack's looks agree with its data.
---@param weapon ember.ItemStack
local function describe(weapon)
  local kind, charges = BY_RUNE[weapon.data.rune], weapon.data.charges
  if not kind then
    weapon.name, weapon.description, weapon.tint, weapon.wear = nil, nil, nil, nil
    return
  end
  weapon.name = kind.title .. " " .. ember.definition(weapon.item).name
  weapon.description = ("Adds %d %s damage. Blows left: %d."):format(EXTRA_DAMAGE, kind.damage_type, charges)
  weapon.tint = kind.tint
  weapon.wear = 1 - charges / CHARGES
end

---@param weapon ember.ItemStack
---@param rune string Its id.
function enchantment.add(weapon, rune)
  weapon.data.rune, weapon.data.charges = rune, CHARGES
  describe(weapon)
end

---Spends a charge of the weapon in hand, if it has any.
---@param attacker ember.Entity
---@param target ember.Entity
function enchantment.strike(attacker, target)
  local weapon = attacker:held_stack()
  local kind = weapon and BY_RUNE[weapon.data.rune]
  if not (weapon and kind) then return end
  target:damage(EXTRA_DAMAGE, attacker, kind.damage_type)
  target:add_status(kind.status, nil, attacker)

  weapon.data.charges = weapon.data.charges - 1
  if weapon.data.charges == 0 then
    attacker:say("The enchantment fades.")
    weapon.data = {}
  end
  describe(weapon)
  attacker:set_held_stack(weapon) -- a stack is a copy until it is written back
end

return enchantment
