-- An archer of the night. It uses the player's rig and the player's bow, drawn more slowly.

local rags = { h = "hood", d = "hood_dark" }

ember.model("skeleton", {
  resolution = 20,
  palette = {
    bone = "#ece5cf", bone_dark = "#bfb497", hollow = "#26222e", eye = { color = "#5cffd6", glow = 1 },
    hood = "#4d3f78", hood_light = "#6b58a0", hood_dark = "#352b55",
    leather = "#6e4226", rust = "#b0683a", iron = "#7c8496", feather = "#d8432f",
  },
  parts = {
    head = {
      pivot = { 0, 24, 0 },
      shapes = {
        { box = { -6, 25, -6, 6, 37, 5 }, bevel = 2, fill = "hood" },
        { box = { -6, 25, 3, 6, 37, 5 }, fill = "hood_light", paint = true },
        { line = { 0, 34, -5, 0, 31, -9 }, thickness = 3, fill = "hood" },
        { box = { -4, 24, 0, 4, 34, 5 }, carve = true },
        { box = { -5, 27, -3, 5, 35, 5 }, bevel = 1, fill = "bone" },
        { box = { -3, 24, 0, 3, 28, 5 }, fill = "bone_dark" },
        { box = { -4, 28, 4, 4, 32, 5 }, fill = "hollow" },
        { box = { 2, 30, 4, 3, 31, 5 }, fill = "eye", mirror = true },
        { box = { -3, 25, 4, 3, 26, 5 }, fill = "hollow" },
        {
          at = { -4, 24, 5 }, key = { b = "bone", d = "bone_dark" },
          front = {
            ".bbbbdb.",
            "bbbbdbbb",
            "...bb...",
            "...bb...",
            "b..bb..b",
            "bbb..bbb",
            ".bbbbbb.",
            ".bdbdbd.",
            "........",
            ".dbbbbd.",
          },
        },
      },
    },
    torso = {
      pivot = { 0, 14, 0 },
      shapes = {
        { box = { -1, 13, -2, 1, 24, 0 }, fill = "bone_dark" },
        { box = { -3, 17, -2, 3, 22, 2 }, fill = "hollow" },
        { box = { -3, 16, -2, 3, 17, 3 }, fill = "bone" },
        { box = { -4, 18, -3, 4, 19, 3 }, fill = "bone" },
        { box = { -4, 20, -3, 4, 21, 3 }, fill = "bone" },
        { box = { -1, 17, 2, 1, 22, 3 }, fill = "bone" },
        { box = { -6, 22, -4, 6, 25, 4 }, bevel = 1, fill = "hood" },
        { box = { -1, 22, 3, 1, 24, 5 }, fill = "rust" },
        { line = { 2, 15, -6, -3, 23, -6 }, thickness = 3.5, fill = "leather" }, -- a quiver
        { line = { -4, 25, -6.5, -6, 28, -6.5 }, thickness = 2, fill = "feather" },
      },
    },
    hips = {
      pivot = { 0, 12, 0 },
      shapes = {
        { box = { -4, 11, -2, 4, 13, 2 }, fill = "bone_dark" },
        { box = { -4, 12, -3, 4, 14, 3 }, fill = "leather" },
        { box = { -1, 12, 3, 1, 14, 4 }, fill = "rust" },
        { at = { -3, 7, 2 }, key = rags, front = { "dddddd", "hhhhhh", "hhhhhh", "h.hh.h", "..h..." } },
        { at = { -4, 7, -3 }, key = rags, front = { "hhhhhhhh", "hhhhhhhh", "hhh.hhhh", "h.h.hh.h", "....h..." } },
      },
    },
    arm_left = {
      pivot = { 6, 21, 0 },
      shapes = {
        { box = { 5, 14, -1, 7, 22, 1 }, fill = "bone" },
        { box = { 5, 17, -2, 8, 18, 1 }, fill = "bone_dark" },
        { box = { 4, 20, -3, 9, 24, 3 }, bevel = 1, fill = "iron" },
        { box = { 4, 20, -3, 9, 24, 3 }, fill = "rust", paint = true, chance = 0.25 },
      },
    },
    hand_left = {
      pivot = { 6, 12.5, 0 },
      shapes = {
        { box = { 5, 12, -2, 8, 14, 2 }, fill = "bone" },
        { box = { 5, 10, -2, 7, 12, -1 }, fill = "bone_dark" },
        { box = { 5, 10, 1, 7, 12, 2 }, fill = "bone_dark" },
      },
    },
    leg_left = { pivot = { 3, 12, 0 }, shapes = { { box = { 2, 7, -1, 4, 12, 1 }, fill = "bone" } } },
    shin_left = {
      pivot = { 3, 7, 0 },
      shapes = {
        { box = { 2, 1, -1, 4, 6, 1 }, fill = "bone" },
        { box = { 1, 5, -2, 5, 8, 2 }, bevel = 1, fill = "bone_dark" },
        { box = { 1, 0, -2, 5, 2, 2 }, fill = "bone_dark" },
        { box = { 1, 0, 2, 5, 1, 4 }, fill = "bone" },
      },
    },
    arm_right = { mirror_of = "arm_left" },
    hand_right = { mirror_of = "hand_left" },
    leg_right = { mirror_of = "leg_left" },
    shin_right = { mirror_of = "shin_left" },
  },
})

ember.emitter("bones", {
  rate = 0, burst = 30, lifetime = 1.3, shape = "box", extent = { 0.5, 1.4, 0.5 }, speed = { 1, 4 }, gravity = 14,
  spin = 500, collide = "bounce", size = { 0.14, 0.14, 0.04 }, color = { "#ece5cf", "#bfb497" },
})

ember.sound("skeleton_rattle", {
  pitch = { 0.85, 1.2 },
  tones = {
    { wave = "triangle", from = 900, to = 700, duration = 0.04 },
    { wave = "triangle", from = 1250, to = 950, delay = 0.05, duration = 0.04 },
    { wave = "triangle", from = 760, to = 600, delay = 0.11, duration = 0.04 },
    { wave = "triangle", from = 1100, to = 850, delay = 0.15, duration = 0.05 },
  },
})

ember.weapon("old_bow", {
  extends = "bow",
  tint = "#a8a0a8",
  hidden = true,
  primary = { speed = 20, range = 16, charge = 1, charge_scale = 1.2, spread = 3, cooldown = 1.2, mobility = 0.2 },
  secondary = false,
})

ember.loot("skeleton", { drops = {
  { item = "bow", chance = 0.35 }, { item = "healing_potion", chance = 0.4 }, { item = "iron_scrap", count = { 1, 3 } },
} })

ember.creature("skeleton", {
  description = "Shoots where you are, not where you are going.",
  model = "skeleton",
  rig = "biped",
  ragdoll = true,
  mass = 60,
  health = 36,
  speed = 3,
  faction = "undead",
  enemies = "player",
  immunities = "bleeding",
  weapon = "old_bow",
  loot = "skeleton",
  brain = { kind = "hunter", sight = 18, sight_angle = 110 },
  hurt_effect = { emitter = "bones", count = 4, sound = "skeleton_rattle" },
  death_effect = { emitter = "bones", sound = "skeleton_rattle" },
})

-- Torches keep them away.
ember.spawner("skeletons", {
  creature = "skeleton", hours = { 21, 4 }, light = { 0, 6 }, interval = 30, limit = 2, safe_radius = 45,
})
