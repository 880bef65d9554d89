-- Dullahan's fire, his missiles and his voice.

ember.emitter("ghost_fire", {
  rate = 70, lifetime = 0.8, shape = "disc", radius = 0.3, direction = { 0, 1, 0 }, spread = 10, speed = { 0.8, 2 },
  gravity = -1, spin = 160, wander = 0.12, size = { 0.3, 0.22, 0.03 },
  color = { "#d8fff2", "#5cffd6", "#1fb0c8", "#2a4fb0" }, glow = 1,
})

ember.light("ghost_light", { color = "#5cffd6", range = 9, intensity = 1.2, flicker = 0.25 })

ember.emitter("ghost_release", {
  extends = "ghost_fire", rate = 0, burst = 400, lifetime = 2.2, shape = "box", extent = { 2.4, 4.6, 2 },
  spread = 70, speed = { 0.5, 4 }, gravity = -3, drag = 1, swirl = 140,
})

ember.emitter("wrath_fire", {
  extends = "ghost_fire", rate = 110, radius = 0.45, spread = 16, speed = { 1.5, 3.4 }, size = { 0.45, 0.32, 0.04 },
  color = { "#ffd98a", "#ff5a2a", "#d01840", "#50103c" },
})
ember.emitter("wrath_embers", { extends = "wrath_fire", rate = 30, radius = 0.4, speed = 1, size = { 0.24, 0.03 } })
ember.emitter("wrath_wave", { extends = "wrath_fire", rate = 0, lifetime = 0.3, radius = 0.3 })
ember.light("wrath_light", { color = "#ff4a2a", range = 12, intensity = 2, flicker = 0.35 })

ember.status("wrath", {
  duration = 60, speed_scale = 1.3, damage_scale = 1.25, color = "#ff5a2a", tint = "#ff9c88",
  attachments = {
    { bone = "head", emitter = "wrath_fire", offset = { 0, 0.2, 0 } },
    { bone = "head", light = "wrath_light", offset = { 0, 0.5, 1.2 } },
    { bone = "arm_left", emitter = "wrath_embers", offset = { 0.2, 0.5, 0 } },
    { bone = "arm_right", emitter = "wrath_embers", offset = { -0.2, 0.5, 0 } },
  },
})

local ghostly = { pale = { color = "#e2fff6", glow = 1 }, ghost = { color = "#3fe8c4", glow = 1 }, iron = "#343a54" }

ember.model("ghost_dart", {
  palette = ghostly,
  shapes = {
    { ball = { -2, -2, -5, 2, 2, 4 }, fill = "ghost" },
    { box = { -1, -1, 2, 1, 1, 7 }, fill = "pale" },
  },
})

ember.projectile("ghost_dart", {
  model = "ghost_dart", hidden = true, radius = 0.3, gravity_scale = 0, lifetime = 3,
  damage = 14, damage_type = "ghostly", status = "chilled",
  attachments = { { emitter = "ghost_sparks" } },
  impact_effect = { emitter = "ghost_sparks", sound = "ghost_shatter" },
})

ember.model("ghost_knife", {
  palette = ghostly,
  shapes = {
    {
      at = { 0, -3, -9 },
      key = { p = "pale", g = "ghost", i = "iron" },
      side = {
        ".....i............",
        ".....i.ppppppp....",
        "g....ipggggggppp..",
        "giiiigggggggggggpp",
        "g....ipggggggppp..",
        ".....i.ppppppp....",
        ".....i............",
      },
    },
  },
})

ember.projectile("ghost_knife", {
  model = "ghost_knife", hidden = true, radius = 0.6, gravity_scale = 0.45, lifetime = 3,
  damage = 22, damage_type = "ghostly",
  impact_effect = { emitter = "ghost_sparks", count = 14, sound = "ghost_shatter" },
})

ember.model("knife_mark", {
  palette = { warning = { color = "#ff4a3a", glow = 1 } },
  shapes = {
    { cylinder = { -10, 0, -10, 10, 1, 10 }, fill = "warning" },
    { cylinder = { -8, 0, -8, 8, 1, 8 }, carve = true },
    { cylinder = { -2, 0, -2, 2, 1, 2 }, fill = "warning" },
  },
})

-- A projectile that goes nowhere, because a projectile clears itself away.
ember.projectile("knife_mark", {
  model = "knife_mark", hidden = true, hits_creatures = false,
  radius = 0.03, gravity_scale = 0, lifetime = 1.5, damage = 0,
})

ember.sound("ghost_gather", {
  range = 48,
  tones = {
    { from = 220, to = 660, attack = 0.7, duration = 0.9, volume = 0.3 },
    { from = 233, to = 700, attack = 0.7, duration = 0.9, volume = 0.3 },
  },
})

ember.sound("ghost_dart", {
  tones = {
    { wave = "triangle", from = 1200, to = 300, duration = 0.3, volume = 0.35 },
    { wave = "noise", from = 3000, to = 900, duration = 0.25, volume = 0.3 },
  },
})

ember.sound("ghost_shatter", {
  pitch = { 0.8, 1.3 },
  tones = {
    { from = 1900, to = 1500, duration = 0.2, volume = 0.15 },
    { wave = "noise", from = 4500, to = 1500, duration = 0.12, volume = 0.2 },
  },
})

ember.sound("knife_rain", {
  range = 48,
  tones = {
    { from = 2100, duration = 0.5, volume = 0.2 },
    { from = 2500, delay = 0.08, duration = 0.5, volume = 0.2 },
    { from = 2970, delay = 0.16, duration = 0.5, volume = 0.2 },
    { from = 1800, to = 600, delay = 0.3, attack = 0.8, duration = 1.1, volume = 0.2 },
  },
})

ember.sound("dullahan_hurt", { extends = "clang", pitch = { 0.4, 0.5 } })

ember.sound("dullahan_roar", {
  range = 80,
  tones = {
    { wave = "saw", from = 95, to = 55, attack = 0.15, duration = 1.6, volume = 0.35 },
    { wave = "saw", from = 101, to = 52, attack = 0.15, duration = 1.6, volume = 0.3 },
    { wave = "noise", from = 800, to = 200, attack = 0.2, duration = 1.5, volume = 0.35 },
  },
})

ember.sound("dullahan_death", {
  range = 80,
  tones = {
    { wave = "saw", from = 130, to = 30, duration = 1.8, volume = 0.3 },
    { wave = "noise", from = 2400, to = 200, duration = 1, volume = 0.3 },
    { from = 440, delay = 0.8, attack = 0.3, duration = 2, volume = 0.2 },
    { from = 554, delay = 1, attack = 0.3, duration = 2, volume = 0.2 },
    { from = 659, delay = 1.2, attack = 0.3, duration = 2, volume = 0.2 },
  },
})
