-- Something to try a weapon on. It rocks when it is hit, and mends faster than most can harm it.
local poses = require("rigs.poses")

ember.model("training_dummy", {
  resolution = 20,
  palette = {
    sack = "#d9b87e", sack_dark = "#b8935c", straw = "#f2d45c", rope = "#8a6238", wood = "#8a5730",
    wood_dark = "#623c22", red = "#d8432f", white = "#fff3de", stitch = "#46302a",
    tin = "#9aa6b8", tin_dark = "#6c7890",
  },
  parts = {
    stand = {
      shapes = {
        { box = { -7, 0, -2, 7, 2, 2 }, fill = "wood_dark" },
        { box = { -2, 0, -7, 2, 2, 7 }, fill = "wood_dark" },
        { box = { -2, 2, -2, 2, 4, 2 }, fill = "wood" },
      },
    },
    body = {
      pivot = { 0, 3, 0 },
      shapes = {
        { box = { -1, 3, -1, 1, 26, 1 }, fill = "wood" },
        { box = { -13, 20, -1, 13, 22, 1 }, fill = "wood" },
        { cylinder = { -5, 8, -4, 5, 11, 4 }, fill = "straw", chance = 0.55 },
        { box = { -6, 11, -4, 6, 25, 4 }, bevel = 2, fill = "sack" },
        { box = { -6, 12, -4, 6, 14, 4 }, fill = "rope", paint = true },
        { box = { 5, 19, -2, 10, 23, 2 }, fill = "sack_dark", mirror = true },
        { box = { 9, 19, -2, 10, 23, 2 }, fill = "rope", mirror = true },
        { box = { 10, 18, -2, 12, 24, 2 }, fill = "straw", chance = 0.5, mirror = true },
        {
          at = { -4, 15, 4 }, key = { r = "red", w = "white" },
          front = { "..rrrr..", ".rwwwwr.", "rwwwwwwr", "rwwrrwwr", "rwwrrwwr", "rwwwwwwr", ".rwwwwr.", "..rrrr.." },
        },
      },
    },
    head = {
      pivot = { 0, 25, 0 },
      shapes = {
        { box = { -3, 24, -3, 3, 26, 3 }, fill = "rope" },
        { box = { -5, 25, -4, 5, 34, 5 }, bevel = 1, fill = "sack" },
        {
          at = { -4, 26, 4 }, key = { s = "stitch" },
          front = { "s.s.....", ".s...ss.", "s.s..ss.", "........", ".s....s.", "..ssss.." },
        },
        { box = { -6, 32, -5, 6, 33, 5 }, fill = "straw", chance = 0.6 },
        { cylinder = { -6, 33, -6, 6, 34, 7 }, fill = "tin_dark" }, -- a pail for a helmet
        { cylinder = { -5, 34, -5, 5, 38, 6 }, fill = "tin" },
        { box = { -5, 36, -5, 5, 37, 6 }, fill = "tin_dark", paint = true },
      },
    },
  },
})

ember.rig("training_dummy", {
  bones = { body = "", head = "body" },
  animations = {
    rock = poses.animation({
      duration = 0.9,
      { 0, {} },
      { 0.1, { body = { -20, 14, 0 }, head = { 14, 0, 0 } } },
      { 0.35, { body = { 12, -9, 0 }, head = { -14, 0, 6 } } },
      { 0.6, { body = { -6, 4, 0 }, head = { 9, 0, -4 } } },
      { 0.8, { body = { 2, 0, 0 }, head = { -4, 0, 0 } } },
      { 1, {} },
    }),
  },
})

ember.emitter("straw", {
  rate = 0, burst = 8, lifetime = 0.8, shape = "ball", radius = 0.3, speed = { 1.5, 4 }, gravity = 6, drag = 2.5,
  spin = 300, size = { 0.08, 0.04 }, color = "#f2d45c",
})

ember.loot("training_dummy", { drops = { { item = "planks", count = 2 } } })

ember.creature("training_dummy", {
  description = "It bears no grudge.",
  model = "training_dummy",
  rig = "training_dummy",
  size = { 0.7, 1.9, 0.7 },
  mass = 100000, -- so that no blow shifts it
  health = 500,
  regeneration = 15,
  speed = 0,
  loot = "training_dummy",
  hurt_effect = { emitter = "straw", sound = "thud" },
  death_effect = { emitter = "straw", count = 80, sound = "thud" },
  on_damage = function(self) self:animate("rock") end,
})
