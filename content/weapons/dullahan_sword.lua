-- Dullahan's greatsword, and the smaller self that it shrinks to when he falls.

local GHOST_TRAIL = { color = "#5cffd690", lifetime = 0.25, glow = 0.8 }

ember.model("dullahan_sword", {
  resolution = 12,
  palette = {
    edge = "#d5e2ee", steel = "#7f8ca8", core = "#343a54", gold = "#d9a846", gold_dark = "#96692a",
    grip = "#5a1f33", bone = "#e6dfc8", rune = { color = "#5cffd6", glow = 1 },
  },
  shapes = {
    {
      at = { 0, 7, -3 },
      key = { e = "edge", s = "steel", c = "core", R = "rune" },
      side = {
        "...e...",
        "..eee..",
        "..ese..",
        ".essse.",
        ".escse.",
        "esscsse",
        "escccse",
        "escRcse",
        "escccse",
        "escRcs.",
        "esRRRse",
        "escRcse",
        "escccse",
        "esRcRse",
        ".scRcse",
        ".scRcse",
        "escccse",
        "esRRcse",
        "escRRse",
        "escRcse",
        "escccse",
        "escRcs.",
        "esRcRse",
        "escRcse",
        "escccse",
        "esRRRse",
        "escRcse",
        "escRcse",
        "escccse",
        ".scRcs.",
        ".scccs.",
        "escRcse",
        ".scccs.",
      },
    },
    {
      at = { -1, 3, -7 }, depth = 3,
      key = { G = "gold", g = "gold_dark", c = "core", h = "grip", b = "bone", R = "rune" },
      side = {
        "G.............G",
        "GG...bbbbb...GG",
        ".GGGGbRbRbGGGG.",
        "..gggbbcbbggg..",
        "......bbb......",
      },
    },
    { box = { -1, -6, -1, 2, 4, 2 }, bevel = 1, fill = "grip" },
    { box = { -2, -10, -2, 3, -5, 3 }, bevel = 2, fill = "gold" },
    { box = { -2, -8, 0, 3, -7, 1 }, fill = "rune" },
  },
})

ember.emitter("ghost_sparks", {
  rate = 50, burst = 24, lifetime = 0.45, shape = "ball", radius = 0.15, speed = { 0.5, 5 }, drag = 5, spin = 300,
  size = { 0.16, 0.02 }, color = { "#eafff8", "#5cffd6", "#1f8fb8" }, glow = 1,
})

ember.sound("greatsword_raise", {
  range = 48,
  tones = {
    { wave = "noise", from = 1800, to = 5200, attack = 0.4, duration = 0.55, volume = 0.25 },
    { wave = "saw", from = 70, to = 130, attack = 0.4, duration = 0.6, volume = 0.2 },
  },
})

ember.sound("greatsword_swing", { extends = "whoosh", pitch = { 0.55, 0.65 }, volume = 1.5, range = 48 })

ember.weapon("dullahan_sword", {
  name = "Dullahan's Greatsword",
  description = "Made for a giant.",
  model = "dullahan_sword",
  tags = { "melee", "blade" },
  scale = 1.2,
  hidden = true,
  -- The long wind-ups are the cue to roll, and the long recovery is the chance to strike back.
  primary = {
    kind = "combo", damage = 35, range = 6, knockback = 7, action = 0.2, mobility = 0, cooldown = 0.5,
    trail = GHOST_TRAIL,
    strikes = {
      { animation = "slash", angle = 75, buildup = 0.95, recover = 0.3 },
      { animation = "smash", angle = 35, buildup = 0.75, recover = 1.3 },
    },
    buildup_effect = { emitter = "ghost_sparks", sound = "greatsword_raise" },
    action_effect = { sound = "greatsword_swing" },
    hit_effect = { emitter = "ghost_sparks", sound = "cut" },
  },
})

ember.weapon("ghostblade", {
  description = "Dullahan's sword, shrunk to fit a living hand. Two great blows, or three ghostly darts.",
  model = "dullahan_sword",
  tags = { "melee", "blade" },
  scale = 0.48,
  primary = {
    kind = "combo", range = 4, knockback = 7, action = 0.14, mobility = 0.6, trail = GHOST_TRAIL,
    strikes = {
      { animation = "slash", damage = 24, angle = 80, buildup = 0.25, recover = 0.15 },
      { animation = "smash", damage = 36, angle = 40, buildup = 0.3, recover = 0.4 },
    },
    action_effect = { sound = "whoosh" }, hit_effect = { emitter = "ghost_sparks", sound = "cut" },
  },
  secondary = {
    kind = "projectile", projectile = "ghost_dart", count = 3, spread = 8, speed = 28, buildup = 0.3, cooldown = 2.5,
    action_effect = { emitter = "ghost_sparks", sound = "ghost_dart" },
  },
})
