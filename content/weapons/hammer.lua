-- Slow and heavy: a blow that grows while it is held, and a shockwave that stuns.

ember.model("hammer", {
  resolution = 20,
  palette = {
    steel = "#c2ccdb", iron = "#707c96", iron_dark = "#4c556c", brass = "#e0a63e",
    wood = "#6e4226", wrap = "#35608f", rune = { color = "#ffb340", glow = 1 },
  },
  shapes = {
    { box = { -1, -6, -1, 1, 22, 1 }, fill = "wood" },
    { box = { -1, -4, -1, 1, 6, 1 }, fill = "wrap" },
    { box = { -1, 6, -1, 1, 7, 1 }, fill = "brass" },
    { box = { -2, -8, -2, 2, -5, 2 }, bevel = 1, fill = "iron" },
    { box = { -2, 12, -2, 2, 24, 2 }, bevel = 1, fill = "brass" },
    { box = { -3, 15, -6, 3, 22, 6 }, fill = "iron_dark" },
    { box = { -4, 14, 4, 4, 23, 8 }, bevel = 1, fill = "iron" },
    { box = { -4, 14, -8, 4, 23, -4 }, bevel = 1, fill = "iron" },
    { box = { -4, 14, 6, 4, 23, 8 }, fill = "steel", paint = true },
    { box = { -4, 14, -8, 4, 23, -6 }, fill = "steel", paint = true },
    {
      at = { -3, 16, -3 }, depth = 6, key = { R = "rune" },
      side = { "..RR..", ".R..R.", "R.RR.R", ".R..R.", "..RR.." },
    },
  },
})

ember.sound("hammer_heave", {
  tones = { { wave = "triangle", from = 90, to = 240, attack = 0.9, duration = 1.1, volume = 0.25 } },
})

ember.weapon("hammer", {
  description = "Hold to put your back into it. The other button sends out a shockwave that stuns.",
  model = "hammer",
  tags = "melee",
  primary = {
    kind = "charged", damage = 17, range = 3.2, angle = 45, knockback = 6, charge = 0.9, charge_scale = 2.8,
    buildup = 0.25, action = 0.12, recover = 0.4, mobility = 0.5,
    buildup_effect = { sound = "hammer_heave" },
    action_effect = { sound = "whoosh" }, hit_effect = { emitter = "impact", count = 22, sound = "thud" },
  },
  secondary = {
    kind = "shockwave", damage = 12, range = 7, speed = 14, knockback = 5, status = "stunned",
    buildup = 0.5, recover = 0.45, cooldown = 5, mobility = 0.15,
    action_effect = { emitter = "rubble", count = 2, sound = "quake" }, hit_effect = { sound = "thud" },
  },
})
