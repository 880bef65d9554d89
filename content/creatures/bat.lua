-- Swoops at night, and drinks what it bites.

local DRINK = 3

local leather = { b = "fur_dark", m = "wing", l = "wing_light", c = "fang" }

ember.model("bat", {
  resolution = 20,
  palette = {
    fur = "#64497e", fur_dark = "#3d2c54", fur_light = "#a488b8", wing = "#9c4078", wing_light = "#c8608e",
    pink = "#f09aa8", fang = "#ffffff", eye = { color = "#ffd23a", glow = 1 },
  },
  parts = {
    body = {
      pivot = { 0, 5, 0 },
      shapes = {
        { box = { -3, 1, -3, 3, 8, 2 }, bevel = 1, fill = "fur" },
        { box = { -2, 3, 1, 2, 7, 3 }, fill = "fur_light" },
        { box = { 1, 0, -2, 2, 2, 0 }, fill = "fur_dark", mirror = true },
      },
    },
    head = {
      pivot = { 0, 7, 1 },
      shapes = {
        { box = { -4, 6, -1, 4, 12, 5 }, bevel = 1, fill = "fur" },
        {
          at = { -3, 6, 4 }, key = { e = "eye", d = "fur_dark", f = "fang" },
          front = { "dd..dd", "ee..ee", "......", "dddddd", ".f..f." },
        },
        { box = { -1, 8, 5, 1, 9, 6 }, fill = "pink" },
        {
          at = { 1, 11, 1 }, mirror = true, key = { d = "fur_dark", p = "pink" },
          front = { "...d", "..dd", ".dpd", "dppd", "dpd." },
        },
        { box = { 2, 11, 0, 4, 14, 1 }, fill = "fur_dark", mirror = true },
      },
    },
    wing_left = {
      pivot = { 3, 6, -0.5 },
      shapes = {
        {
          at = { 3, 2, -1 }, key = leather,
          front = { ".....c", "....bb", "..bbmb", "bbmmmb", "mmmmmb", "mmmllb", "mll..b", "l....." },
        },
      },
    },
    wing_tip_left = {
      pivot = { 9, 8, -0.5 },
      shapes = {
        {
          at = { 9, 2, -1 }, key = leather,
          front = { "bbbb....", "bmmmbb..", "mbmmmmb.", "mmbmmllb", "lllbl..b", "...b....", "...b...." },
        },
      },
    },
    wing_right = { mirror_of = "wing_left" },
    wing_tip_right = { mirror_of = "wing_tip_left" },
  },
})

ember.sound("bat_screech", {
  pitch = { 0.9, 1.2 },
  tones = {
    { wave = "saw", from = 2400, to = 3300, duration = 0.09, volume = 0.12 },
    { wave = "saw", from = 3200, to = 2000, delay = 0.1, duration = 0.16, volume = 0.12 },
  },
})

ember.loot("bat", { drops = { { item = "healing_potion", chance = 0.3 } } })

ember.creature("bat", {
  description = "Frail, but each bite mends it.",
  model = "bat",
  rig = "flyer",
  ragdoll = true,
  size = { 0.7, 0.7, 0.7 },
  mass = 40,
  health = 14,
  flying = true,
  speed = 4.5,
  acceleration = 16,
  faction = "wild",
  enemies = "player",
  loot = "bat",
  brain = { kind = "hunter", sight = 14 },
  hurt_effect = { sound = "bat_screech" },
  death_effect = { emitter = "puff", count = 12, sound = "bat_screech" },
  abilities = {
    primary = {
      kind = "melee", damage = 5, range = 1.6, knockback = 2, buildup = 0.45, recover = 0.4, cooldown = 0.9,
      buildup_effect = { sound = "bat_screech" }, hit_effect = { emitter = "bleeding", count = 8, sound = "cut" },
      on_hit = function(self) self:heal(DRINK) end,
    },
  },
})

ember.spawner("bats", { creature = "bat", hours = { 19, 5 }, interval = 20, limit = 2, safe_radius = 35 })
