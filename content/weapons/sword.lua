-- The all-rounder: a quick, wide cut, and a guard.

-- A weapon is drawn from the side, with its grip at the origin and its edge to the right.
ember.model("sword", {
  resolution = 22,
  palette = {
    edge = "#f1f6fb", steel = "#bcc8d8", groove = "#8492aa", gold = "#f2c14a", gold_dark = "#c08a2a",
    grip = "#6e4226", wrap = "#96603a", gem = { color = "#4fc3ff", glow = 0.5 },
  },
  shapes = {
    { box = { 0, 5, -2, 1, 23, 3 }, fill = "edge" },
    { box = { 0, 23, -1, 1, 25, 2 }, fill = "edge" },
    { box = { 0, 25, 0, 1, 27, 1 }, fill = "edge" },
    { box = { 0, 5, -1, 1, 23, 2 }, fill = "steel" },
    { box = { 0, 5, 0, 1, 20, 1 }, fill = "groove" },
    {
      at = { -1, -5, -4 }, depth = 2,
      key = { G = "gold", g = "gold_dark", h = "grip", w = "wrap", o = "gem" },
      side = {
        "G...G...G",
        "GGGGoGGGG",
        ".gggGggg.",
        "....h....",
        "....w....",
        "....h....",
        "....w....",
        "....h....",
        "...GGG...",
        "...gog...",
        "....g....",
      },
    },
  },
})

ember.weapon("sword", {
  description = "A quick, wide cut. Hold the other button to block.",
  model = "sword",
  tags = { "melee", "blade" },
  primary = {
    kind = "melee", animation = "slash", damage = 12, range = 3, angle = 70, knockback = 4,
    buildup = 0.12, action = 0.1, recover = 0.22, mobility = 0.8, trail = { color = "#e4f0ff90", lifetime = 0.15 },
    action_effect = { sound = "swish" }, hit_effect = { emitter = "impact", sound = "cut" },
  },
  secondary = { kind = "block", armor = 0.8, mobility = 0.45, hit_effect = { emitter = "sparks", sound = "clang" } },
})
