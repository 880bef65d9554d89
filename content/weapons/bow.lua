-- For keeping your distance: the longer it is drawn, the faster and harder the arrow flies.

ember.model("bow", {
  resolution = 20,
  palette = {
    wood = "#a8683a", wood_dark = "#7a4526", horn = "#efe3c4", wrap = "#3f8a4a", gold = "#f2c14a", cord = "#e8e6da",
  },
  shapes = {
    { box = { 0, -11, -5, 1, 11, -4 }, fill = "cord" },
    {
      at = { -1, -14, -6 }, depth = 2,
      key = { w = "wood", d = "wood_dark", h = "horn", v = "wrap", g = "gold" },
      side = {
        "..h.....", ".h......", ".hh.....", ".gg.....", "..dw....", "...dw...", "....dw..",
        ".....dw.", ".....dw.", "......dw", "......dw", "......gg", ".....vv.", ".....vv.",
        ".....vv.", ".....vv.", "......gg", "......dw", "......dw", ".....dw.", ".....dw.",
        "....dw..", "...dw...", "..dw....", ".gg.....", ".hh.....", ".h......", "..h.....",
      },
    },
  },
})

ember.model("arrow", {
  resolution = 20,
  palette = { shaft = "#c89a5c", steel = "#dfe7f0", feather = "#d8432f" },
  shapes = {
    { box = { 0, 0, -10, 1, 1, 6 }, fill = "shaft" },
    { box = { 0, -1, 4, 1, 2, 6 }, fill = "steel" },
    { box = { 0, 0, 6, 1, 1, 8 }, fill = "steel" },
    { box = { -1, 0, -10, 2, 1, -6 }, fill = "feather" },
    { box = { 0, -1, -10, 1, 2, -6 }, fill = "feather" },
  },
})

ember.emitter("arrow_trail", { rate = 60, lifetime = 0.25, speed = 0, size = { 0.05, 0.01 }, color = "#ffffffa0" })

ember.sound("bow_draw", {
  tones = { { wave = "saw", from = 45, to = 95, attack = 0.4, duration = 0.6, volume = 0.12 } },
})

ember.sound("bow_loose", {
  pitch = { 0.95, 1.08 },
  tones = {
    { wave = "triangle", from = 240, to = 170, duration = 0.18 },
    { wave = "noise", from = 3500, to = 1200, duration = 0.14, volume = 0.25 },
  },
})

ember.projectile("arrow", {
  model = "arrow", hidden = true, damage = 9, gravity_scale = 0.4, lifetime = 5,
  attachments = { { emitter = "arrow_trail" } },
  trail = { width = 0.07, lifetime = 0.25 },
  impact_effect = { emitter = "impact", count = 5, sound = "thud" },
})

ember.weapon("bow", {
  description = "Hold to draw, and let go to shoot. The other button fans out five arrows.",
  model = "bow",
  tags = "ranged",
  primary = {
    kind = "charged", animation = "shoot", projectile = "arrow", speed = 24, range = 22,
    buildup = 0.15, charge = 0.8, charge_scale = 2.5, recover = 0.25,
    buildup_effect = { sound = "bow_draw" }, action_effect = { sound = "bow_loose" },
  },
  secondary = {
    kind = "projectile", animation = "shoot", projectile = "arrow", count = 5, spread = 16, speed = 30, range = 10,
    buildup = 0.35, recover = 0.35, cooldown = 3,
    buildup_effect = { sound = "bow_draw" }, action_effect = { sound = "bow_loose" },
  },
})
