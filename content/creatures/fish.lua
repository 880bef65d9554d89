-- A bright carp, easy to spot from the shore and hard to catch.

local scales = { o = "orange", r = "red", w = "white", f = "fin", k = "pupil" }

ember.model("fish", {
  resolution = 22,
  palette = { orange = "#ff8a2a", red = "#e04a24", white = "#fff3de", fin = "#ffc86a", pupil = "#23222c" },
  parts = {
    body = {
      pivot = { 0, 4, 1 },
      shapes = {
        { box = { -3, 0, -3, 3, 8, 8 }, bevel = 2, fill = "orange" },
        {
          at = { -3, 0, -3 }, depth = 6, paint = true, key = scales,
          side = {
            "rrwwrrrrrrr",
            "rrwwrrwrrrr",
            "rowwoowoooo",
            "oowwoowwkoo",
            "ooowoowwkoo",
            "ooowwoooooo",
            "wwwwwwwwwww",
            "wwwwwwwwwww",
          },
        },
        { box = { -1, 2, 8, 1, 4, 9 }, fill = "fin" }, -- lips
        { at = { -1, 8, -3 }, depth = 2, key = scales, side = { ".fff...", "..ooff.", ".rrrrrf" } },
      },
    },
    tail = {
      pivot = { 0, 4, -2 },
      shapes = {
        { box = { -2, 1, -6, 2, 7, -1 }, bevel = 1, fill = "orange" },
        { box = { -1, 3, -8, 1, 6, -5 }, fill = "white" },
        { box = { -2, 6, -6, 2, 7, -1 }, fill = "red", paint = true },
      },
    },
    tail_fin = {
      pivot = { 0, 4, -7 },
      shapes = {
        {
          at = { -1, 0, -13 }, depth = 2, key = scales,
          side = { "ff....", "ffo...", ".foor.", "..forr", "...orr", "..forr", ".foor.", "ffo...", "ff...." },
        },
      },
    },
    fin_left = {
      pivot = { 3, 2.5, 3 },
      shapes = { { at = { 3, 2, 0 }, key = scales, layers = { { "..f", ".ff", "off", "oo." } } } },
    },
    fin_right = { mirror_of = "fin_left" },
  },
})

ember.sound("fish_blub", {
  pitch = { 0.9, 1.2 }, range = 16,
  tones = { { from = 300, to = 700, duration = 0.08 }, { from = 400, to = 950, delay = 0.09, duration = 0.07 } },
})

ember.loot("fish", { drops = { "meat" } })

ember.creature("fish", {
  description = "Darts away from swimmers.",
  model = "fish",
  rig = "fish",
  size = { 0.5, 0.45, 0.5 },
  mass = 4,
  health = 8,
  aquatic = true,
  buoyancy = 1,
  speed = 0.4,
  swim_speed = 2.4,
  turn_speed = 260,
  enemies = "player",
  loot = "fish",
  brain = { kind = "timid", sight = 4, memory = 2, roam = 6 },
  hurt_effect = { sound = "fish_blub" },
  death_effect = { emitter = "splash", sound = "fish_blub" },
})

ember.spawner("fish", {
  creature = "fish", on = "water", interval = 4, group = { 2, 3 }, limit = 6, distance = { 12, 40 },
})
