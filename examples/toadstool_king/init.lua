-- A boss. The built-in guard brain picks among his abilities by range and cooldown; the script adds a second phase.
require("model")
require("spores")

local BROOD = 3

ember.creature("sporeling", {
  model = "toadstool",
  rig = "base:biped",
  scale = 0.35,
  size = { 0.6, 1, 0.6 },
  health = 12,
  faction = "fungus",
  enemies = "player",
  immunities = "poisoned",
  brain = "hunter",
  abilities = { primary = { damage = 4, range = 1.3, buildup = 0.4, cooldown = 0.6 } },
  death_effect = { emitter = "spores", sound = "base:thud" },
})

---@param king ember.Entity
local function raise_brood(king)
  local x, y, z = king:position()
  king.data.brood = {}
  for i = 1, BROOD do
    local angle = 2 * math.pi * i / BROOD
    local sporeling = ember.spawn("sporeling", x + 3 * math.sin(angle), y + 1, z + 3 * math.cos(angle))
    sporeling:set_target(king:target())
    ember.burst("spores", 40, sporeling:position())
    king.data.brood[i] = sporeling
  end
end

ember.loot("hoard", { drops = { { item = "coins:coin", count = { 40, 60 } }, "base:healing_potion" } })

ember.creature("toadstool_king", {
  description = "Jump his stamp and sidestep his puffballs. When he is hurt, his brood must fall first.",
  model = "king",
  rig = "base:biped",
  size = { 1.6, 3, 1.6 },
  attachments = { { emitter = "spore_fall", bone = "head" } },
  boss = true,
  health = 300,
  mass = 900,
  speed = 2.4,
  turn_speed = 200,
  faction = "fungus",
  enemies = "player",
  immunities = { "poisoned", "base:stunned" },
  loot = "hoard",
  hurt_effect = { emitter = "spores", count = 8, sound = "base:thud" },
  death_effect = { emitter = "spore_fall", count = 400, sound = "base:quake" },

  -- A long buildup is the player's warning, and a long recovery their chance.
  abilities = {
    primary = { damage = 16, range = 2.8, knockback = 10, buildup = 0.7, recover = 0.8, mobility = 0 },
    stamp = {
      kind = "shockwave", damage = 12, range = 8, buildup = 1, recover = 1.2, cooldown = 6, mobility = 0,
      action_effect = { emitter = "spores", count = 3, sound = "base:quake" },
    },
    volley = {
      kind = "projectile", projectile = "puffball", count = 3, spread = 18, speed = 14, min_range = 5, range = 18,
      buildup = 0.8, recover = 0.6, cooldown = 4, action_effect = { sound = "base:whoosh" },
    },
    summon = { kind = "scripted", manual = true, buildup = 1, recover = 1, mobility = 0, on_attack = raise_brood },
  },

  brain = {
    kind = "guard", sight = 18, roam = 0,
    -- `attack` does nothing while he is busy, so this asks on every tick until the brood is there.
    run = function(self)
      if not self.data.brood and self:health() < self:max_health() / 2 then self:attack("summon") end
    end,
  },

  -- He cannot be hurt while any of his brood lives. A handle to one that has died is safe to ask.
  on_damage = function(self, amount)
    for _, sporeling in ipairs(self.data.brood or {}) do
      if sporeling:alive() then
        ember.burst("base:sparks", 20, self:eye())
        return false
      end
    end
    return amount
  end,
})
