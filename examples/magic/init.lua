-- A library of spells. It offers other mods:
--
--   a kind      ember.define("magic:spell", "chill", { cost = 15, on_cast = function(caster, target) end })
--   functions   ember.import("magic:mana"), "magic:spend", "magic:restore" and "magic:cast"
--
-- A player casts with the wand, and turns to the next spell with the key M.
local mana = require("mana")
local spellbook = require("spellbook")
require("wand")

ember.kind("spell", {
  description = "Something that a wand casts.",
  fields = {
    cost = { default = 10, min = 0, description = "Mana." },
    range = { default = 20, min = 1, max = 100, description = "How far off its target may be, in metres." },
    color = { default = "#c9a0ff", description = "Of its name on the screen." },
    burst = { kind = "emitter", default = "sparkle", description = "Shown where it lands." },
    spares = { of = { kind = "creature" }, description = "Creatures that it cannot have as its target." },
  },
  hooks = { "on_cast" }, -- function(caster, target, x, y, z); false gives the mana back
  on_change = spellbook.gather,
})

-- These run here, whoever calls them, so every mod sees the same mana.
ember.export("mana", mana.of)
ember.export("spend", mana.spend)
ember.export("restore", mana.restore)
ember.export("cast", spellbook.cast)

ember.emitter("sparkle", {
  rate = 0, lifetime = 0.6, speed = { 1, 4 }, drag = 3, size = { 0.1, 0.1, 0 },
  color = { "#ffffff", "#c9a0ff" }, glow = 1,
})

ember.define("magic:spell", "spark", {
  ---@param caster ember.Entity
  ---@param target ember.Entity|nil
  on_cast = function(caster, target)
    if target then target:damage(12, caster) end
  end,
})
