-- Only the left limbs are drawn: the right ones are their reflections.
ember.model("player", {
  resolution = 20,
  palette = {
    skin = "#f2b98c", skin_dark = "#dc9a70", blush = "#f09a82", mouth = "#a85546",
    hair = "#9a4a22", hair_light = "#c2672e", hair_dark = "#6e3118",
    white = "#ffffff", iris = "#2f7fb8", lash = "#33222a",
    tunic = "#2c8a94", tunic_light = "#43a9ac", tunic_dark = "#206874", linen = "#efe3c4",
    scarf = "#d8432f", scarf_light = "#f06a42", scarf_dark = "#a62f28",
    leather = "#7d4f2b", leather_light = "#a8733f", leather_dark = "#4f321f",
    trousers = "#4a4560", gold = "#f2c14a", steel = "#c5ced8", steel_dark = "#8892a3",
  },
  parts = {
    head = {
      pivot = { 0, 24, 0 },
      shapes = {
        { box = { -6, 24, -5, 6, 35, 5 }, bevel = 1, fill = "skin" },
        { box = { -6, 24, -5, 6, 25, 5 }, fill = "skin_dark", paint = true },
        { box = { -7, 31, -6, 7, 37, 6 }, bevel = 2, fill = "hair" },
        { box = { -7, 26, -7, 7, 35, -1 }, bevel = 2, fill = "hair" },
        { box = { 5, 29, -2, 7, 33, 4 }, fill = "hair", mirror = true },
        { box = { 6, 27, -1, 7, 30, 1 }, fill = "skin_dark", mirror = true }, -- ears
        { box = { -7, 26, -7, 7, 29, -1 }, fill = "hair_dark", paint = true },
        { box = { -2, 27, -8, 2, 31, -6 }, bevel = 1, fill = "gold" }, -- a tied tail
        { box = { -2, 25, -10, 2, 30, -7 }, bevel = 1, fill = "hair" },
        { box = { -3, 37, -1, 2, 38, 4 }, fill = "hair" },
        { box = { -4, 35, 4, 1, 37, 7 }, fill = "hair" },
        { box = { -4, 35, -3, -2, 38, 7 }, fill = "hair_light", paint = true },
        { box = { 0, 35, -5, 1, 38, 5 }, fill = "hair_light", paint = true },
        { box = { 3, 35, -4, 4, 38, 3 }, fill = "hair_light", paint = true },
        { box = { -5, 31, 5, 5, 33, 6 }, carve = true },
        {
          at = { -6, 31, 5 },
          key = { h = "hair", l = "hair_light", d = "hair_dark" },
          front = {
            ".hllhhhlhhh.",
            "hhlhhhhlhhhh",
            "hhdhhd.hhd.h",
            "d..........d",
          },
        },
        {
          at = { -5, 26, 4 },
          key = { w = "white", i = "iris", k = "lash", b = "blush", m = "mouth" },
          front = {
            ".wkk..kkw.",
            ".wik..kiw.",
            ".wii..iiw.",
            "bb....m.bb",
            "....mm....",
          },
        },
      },
    },
    torso = {
      pivot = { 0, 15, 0 },
      shapes = {
        { box = { -5, 14, -3, 5, 24, 4 }, bevel = 1, fill = "tunic" },
        { box = { -4, 19, 3, 4, 22, 4 }, fill = "tunic_light" },
        { box = { -5, 14, -3, 5, 17, 4 }, fill = "tunic_dark", paint = true },
        { line = { 3.5, 22, 4.5, -3.5, 16, 4.5 }, thickness = 1.6, fill = "leather" },
        { box = { -1, 18, 4, 1, 20, 5 }, fill = "steel" },
        { box = { -6, 22, -5, 6, 25, 6 }, bevel = 1, fill = "scarf" },
        { box = { -3, 21, 4, 3, 23, 6 }, fill = "scarf_dark" },
        { box = { -4, 23, 5, 2, 24, 6 }, fill = "scarf_light" },
        { box = { 2, 22, 6, 4, 24, 7 }, fill = "gold" },
      },
    },
    cape = {
      pivot = { 0, 23, -4 },
      shapes = {
        {
          at = { -5, 16, -5 },
          key = { s = "scarf", d = "scarf_dark", g = "gold" },
          front = {
            ".dddddddd.",
            ".ssssssss.",
            "sdssggssds",
            "sdsggggsds",
            "sdsgssgsds",
            "sdssggssds",
            "sdssssssds",
          },
        },
      },
    },
    cape_tail = {
      pivot = { 0, 16, -4.5 },
      shapes = {
        {
          at = { -6, 11, -5 },
          key = { s = "scarf", d = "scarf_dark", g = "gold" },
          front = {
            ".sdssssssds.",
            "ssdssddssdss",
            "ggsssddsssgg",
            "..ggssssgg..",
            "....gggg....",
          },
        },
      },
    },
    hips = {
      pivot = { 0, 12, 0 },
      shapes = {
        { box = { -6, 9, -4, 6, 15, 5 }, bevel = 1, fill = "tunic" },
        { box = { -6, 9, -4, 6, 11, 5 }, fill = "linen", paint = true },
        { box = { -1, 9, -4, 1, 12, 5 }, carve = true },
        { box = { -6, 13, -4, 6, 15, 5 }, fill = "leather_dark" },
        { box = { -2, 12, 5, 2, 16, 6 }, fill = "gold" },
        { box = { -1, 13, 5, 1, 15, 6 }, fill = "leather_dark" },
        { box = { 3, 11, 4, 6, 15, 7 }, fill = "leather" }, -- a pouch
        { box = { 3, 13, 4, 6, 15, 7 }, fill = "leather_light" },
        { box = { 4, 12, 6, 5, 13, 7 }, fill = "gold" },
      },
    },
    arm_left = {
      pivot = { 7, 21, 0 },
      shapes = {
        { box = { 5, 14, -2, 9, 22, 2 }, bevel = 1, fill = "linen" },
        { box = { 5, 18, -2, 9, 22, 2 }, fill = "tunic" },
        { box = { 5, 19, -3, 10, 24, 3 }, bevel = 1, fill = "steel" },
        { box = { 5, 19, -3, 10, 21, 3 }, fill = "steel_dark", paint = true },
        { box = { 9, 21, -1, 10, 22, 1 }, fill = "gold" },
        { box = { 5, 14, -2, 9, 16, 2 }, fill = "leather_light" },
      },
    },
    hand_left = {
      pivot = { 7, 12.5, 0 },
      shapes = {
        { box = { 5, 10, -2, 9, 15, 3 }, bevel = 1, fill = "leather" },
        { box = { 5, 10, -2, 9, 12, 3 }, fill = "skin", paint = true },
      },
    },
    leg_left = {
      pivot = { 3, 12, 0 },
      shapes = { { box = { 1, 6, -2, 5, 12, 2 }, fill = "trousers" } },
    },
    shin_left = {
      pivot = { 3, 7, 0 },
      shapes = {
        { box = { 1, 1, -2, 5, 6, 2 }, fill = "leather" },
        { box = { 0, 4, -3, 6, 8, 3 }, bevel = 1, fill = "leather_light" },
        { box = { 1, 1, 2, 5, 3, 4 }, fill = "leather" },
        { box = { 1, 1, 4, 5, 2, 5 }, fill = "leather_light" },
        { box = { 1, 0, -2, 5, 1, 5 }, fill = "leather_dark" },
        { box = { 4, 2, 0, 5, 3, 1 }, fill = "gold" },
      },
    },
    arm_right = { mirror_of = "arm_left" },
    hand_right = { mirror_of = "hand_left" },
    leg_right = { mirror_of = "leg_left" },
    shin_right = { mirror_of = "shin_left" },
  },
})
