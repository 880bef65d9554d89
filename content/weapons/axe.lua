-- For crowds: keep the button down for three blows that end in a spin, and leap into the thick of it.

ember.model("axe", {
  resolution = 20,
  palette = {
    edge = "#f1f6fb", steel = "#a9b6c9", iron = "#6c7890", brass = "#e0a63e",
    wood = "#8a5730", wrap = "#b5382c", wrap_dark = "#842720",
  },
  shapes = {
    { box = { -1, -6, -1, 1, 22, 1 }, fill = "wood" },
    { box = { -1, -4, -1, 1, 5, 1 }, fill = "wrap" },
    { box = { -1, 2, -1, 1, 3, 1 }, fill = "wrap_dark" },
    { box = { -1, -2, -1, 1, -1, 1 }, fill = "wrap_dark" },
    { box = { -2, -8, -2, 2, -5, 2 }, bevel = 1, fill = "brass" },
    {
      at = { 0, 9, -6 },
      key = { e = "edge", s = "steel", i = "iron", b = "brass" },
      side = {
        ".............ee..",
        "............ssee.",
        "..........isssee.",
        "..s.....iiiisssee",
        ".essiiiiiibbissee",
        "eessiiiiibiibssee",
        ".essiiiiiibbissee",
        "..s.....iiiisssee",
        "..........iisssee",
        "...........issee.",
        "...........issee.",
        "..........issee..",
        ".........eeeee...",
      },
    },
    { box = { -2, 14, -2, 2, 20, 2 }, bevel = 1, fill = "iron" },
    { box = { -2, 16, -2, 2, 18, 2 }, fill = "brass", paint = true },
  },
})

ember.weapon("axe", {
  description = "Hold for three blows that end in a spin. The other button leaps, and leaves wounds that bleed.",
  model = "axe",
  tags = { "melee", "blade" },
  primary = {
    kind = "combo", range = 3, knockback = 2, buildup = 0.2, action = 0.12, recover = 0.16, mobility = 0.65,
    strikes = {
      { animation = "attack", damage = 13, angle = 45 },
      { animation = "backhand", damage = 15 },
      { animation = "spin", damage = 24, angle = 180, knockback = 9, action = 0.3, recover = 0.45 },
    },
    trail = { color = "#ffe9d090", lifetime = 0.18 },
    action_effect = { sound = "whoosh" }, hit_effect = { emitter = "impact", sound = "cut" },
  },
  secondary = {
    kind = "leap", damage = 22, range = 2.8, knockback = 6, status = "bleeding", speed = 9, lift = 8,
    buildup = 0.18, recover = 0.4, cooldown = 3,
    buildup_effect = { sound = "whoosh" },
    action_effect = { emitter = "rubble", sound = "quake" }, hit_effect = { emitter = "impact", sound = "cut" },
  },
})
