-- Fire to hurt, and frost to keep them where the fire is.

ember.model("staff", {
  resolution = 20,
  palette = {
    wood = "#6b4430", wood_light = "#93613f", gold = "#f2c14a", ribbon = "#4d8fe0",
    ember = { color = "#ff6a1e", glow = 1 }, heart = { color = "#ffd86b", glow = 1 },
  },
  shapes = {
    { box = { -1, -10, -1, 1, 15, 1 }, fill = "wood" },
    { box = { -1, -11, -1, 1, -8, 1 }, fill = "gold" },
    { box = { -1, -3, -1, 1, 4, 1 }, fill = "ribbon" },
    { box = { -2, 12, -2, 2, 15, 2 }, bevel = 1, fill = "gold" },
    {
      at = { -1, 14, -6 }, depth = 2,
      key = { w = "wood", l = "wood_light", g = "gold" },
      side = {
        "....llgg....",
        "..llww......",
        ".lww........",
        ".lw.........",
        "lw.........g",
        "lw.........g",
        "lw........wl",
        "lw........wl",
        ".lw......wl.",
        ".lww....wwl.",
        "..llwwwwll..",
        "....lwwl....",
      },
    },
    { box = { -2, 17, -3, 2, 23, 3 }, bevel = 2, fill = "ember" },
    { box = { -2, 19, -1, 2, 21, 1 }, fill = "heart" },
    { at = { 0, 7, 1 }, key = { r = "ribbon", g = "gold" }, side = { "rr..", ".rr.", "..r.", "..rr", "...r", "...g" } },
  },
})

ember.model("firebolt", {
  palette = { flame = { color = "#ff8a24", glow = 1 }, heart = { color = "#fff0a8", glow = 1 } },
  shapes = {
    { ball = { -2, -2, -4, 2, 2, 2 }, fill = "flame" },
    { box = { -1, -1, 0, 1, 1, 3 }, fill = "heart" },
  },
})

ember.emitter("firebolt_trail", {
  extends = "burning", rate = 90, lifetime = 0.35, radius = 0.12, speed = { 0, 0.8 }, size = { 0.24, 0.03 },
})

ember.emitter("firebolt_blast", {
  extends = "burning", rate = 0, burst = 45, lifetime = 0.45, direction = { 0, 0, 0 }, speed = { 3, 9 }, drag = 5,
  size = { 0.35, 0.28, 0.04 },
})

ember.emitter("frost_beam", {
  rate = 70, lifetime = 0.25, shape = "ball", radius = 0.08, direction = { 0, 0, 1 }, spread = 8, speed = { 3, 6 },
  spin = 300, size = { 0.08, 0.14, 0.03 }, color = { "#ffffff", "#8fd8ff", "#4d8fe0" }, glow = 1,
})

ember.sound("firebolt_cast", {
  pitch = { 0.9, 1.1 },
  tones = {
    { wave = "noise", from = 500, to = 2200, attack = 0.05, duration = 0.3 },
    { wave = "triangle", from = 180, to = 420, duration = 0.2, volume = 0.25 },
  },
})

ember.sound("firebolt_blast", { extends = "quake", pitch = { 1.8, 2.2 }, volume = 0.7 })

ember.sound("frost_beam", {
  tones = {
    { wave = "noise", from = 6000, to = 3500, attack = 0.15, duration = 1.8, volume = 0.25 },
    { from = 1320, to = 1180, attack = 0.1, duration = 1.6, volume = 0.12 },
    { from = 1980, to = 1790, attack = 0.2, duration = 1.6, volume = 0.1 },
  },
})

ember.projectile("firebolt", {
  model = "firebolt", hidden = true, radius = 0.2, gravity_scale = 0, lifetime = 2,
  damage = 6, damage_type = "fire", status = "burning",
  explosion = { radius = 2, damage = 8, damage_type = "fire", knockback = 4 }, -- which does not spare whoever cast it
  attachments = { { emitter = "firebolt_trail", light = "firelight" } },
  impact_effect = { emitter = "firebolt_blast", sound = "firebolt_blast" },
})

ember.weapon("staff", {
  description = "Hurls bolts that burst into flame. Hold the other button for a ray of frost.",
  model = "staff",
  tags = "ranged",
  primary = {
    kind = "projectile", projectile = "firebolt", speed = 24, min_range = 3, buildup = 0.3, recover = 0.35,
    action_effect = { sound = "firebolt_cast" },
  },
  secondary = {
    kind = "beam", damage = 3, interval = 0.15, range = 12, status = "chilled",
    buildup = 0.25, action = 1.8, cooldown = 2, mobility = 0.4,
    action_effect = { emitter = "frost_beam", sound = "frost_beam" }, hit_effect = { emitter = "chilled", count = 4 },
  },
})
