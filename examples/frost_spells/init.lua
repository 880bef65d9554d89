-- Defines things of a library's kind, calls the library's functions, and uses tags.
local restore = ember.import("magic:restore")

local MANA_PER_BLOCK = 10

ember.emitter("flakes", { extends = "magic:sparkle", gravity = 2, color = { "#ffffff", "#8fd8ff" } })
ember.status("chilled", { duration = 4, speed_scale = 0.4, tint = "#9fd8ff" })

-- A patch adds tags, so any mod can do the same for its own creatures and blocks.
ember.patch("base:sheep", { tags = "woolly" })
ember.patch("base:ice", { tags = "cold" })
ember.patch("base:snow", { tags = "cold" })

ember.define("magic:spell", "chill", {
  cost = 15, color = "#8fd8ff", burst = "flakes", tags = { "cold" }, spares = { "#woolly" },
  ---@param caster ember.Entity
  ---@param target ember.Entity|nil
  ---@return boolean cast
  on_cast = function(caster, target)
    if target then target:add_status("chilled", nil, caster) end
    return target ~= nil
  end,
})

ember.define("magic:spell", "ice_lance", {
  extends = "chill", cost = 35, range = 40,
  ---@param caster ember.Entity
  ---@param target ember.Entity|nil
  ---@return boolean cast
  on_cast = function(caster, target)
    if target then target:damage(25, caster) end
    return ember.inherited()
  end,
})

ember.define("magic:spell", "thaw", {
  description = "Turns a cold block that you carry into mana.",
  cost = 0, range = 1, color = "#d8f2ff", burst = "flakes",
  ---@param caster ember.Entity
  ---@return boolean cast
  on_cast = function(caster)
    local melted = caster:take("#cold")
    if melted then restore(caster, MANA_PER_BLOCK) end
    return melted
  end,
})
