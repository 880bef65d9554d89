-- Only the left legs are drawn: the right ones are their reflections.

---@param z number Where the leg stands.
---@return ember.Part
local function shin(z)
  return {
    pivot = { 3.5, 8, z + 0.5 },
    shapes = {
      { box = { 2, 2, z - 1, 5, 9, z + 2 }, fill = "coat_dark" },
      { box = { 2, 2, z - 1, 5, 5, z + 2 }, fill = "white" },
      { box = { 2, 2, z - 2, 5, 3, z + 2 }, fill = "white" },
      { box = { 2, 0, z - 1, 5, 2, z + 3 }, fill = "hoof" },
    },
  }
end

ember.model("horse", {
  resolution = 18,
  palette = {
    coat = "#b06a36", coat_light = "#c98448", coat_dark = "#8a4e28", mane = "#3c2a26", mane_light = "#5a3e32",
    white = "#f6efe0", muzzle = "#d9b59a", hoof = "#3a3238", eye = "#1e1a20",
    blanket = "#2f6fb0", leather = "#5a3520", leather_light = "#7d4f2b", gold = "#f2c14a", steel = "#c5ced8",
  },
  parts = {
    body = {
      pivot = { 0, 19, 0 },
      shapes = {
        { box = { -5, 13, -12, 5, 24, 11 }, bevel = 2, fill = "coat" },
        { box = { -6, 14, -15, 6, 25, -5 }, bevel = 3, fill = "coat" }, -- the rump
        { box = { -6, 13, 4, 6, 25, 14 }, bevel = 3, fill = "coat" }, -- the chest
        { box = { -6, 13, -15, 6, 15, 14 }, fill = "coat_dark", paint = true },
        { box = { -4, 23, -14, 4, 25, -6 }, fill = "coat_light", paint = true },
        { box = { -6, 17, -6, 6, 25, 5 }, bevel = 1, fill = "blanket" },
        { box = { 5, 18, -5, 6, 19, 4 }, fill = "gold", mirror = true },
        { box = { -5, 13, -1, 5, 18, 1 }, fill = "leather", paint = true }, -- the girth
        { box = { -4, 24, -5, 4, 26, 4 }, fill = "leather_light" },
        { box = { -3, 26, -6, 3, 28, -4 }, fill = "leather" },
        { box = { -1, 26, 3, 1, 28, 5 }, fill = "leather" },
        { box = { 4, 21, -3, 6, 25, 2 }, fill = "leather_light", mirror = true },
        { box = { 6, 18, 0, 7, 24, 1 }, fill = "leather", mirror = true },
        { box = { 6, 16, -1, 7, 18, 2 }, fill = "steel", mirror = true },
      },
    },
    neck = {
      pivot = { 0, 20, 9 },
      shapes = {
        {
          at = { -3, 19, 6 }, depth = 6, key = { c = "coat" },
          side = {
            ".......cccc..",
            "......cccccc.",
            ".....ccccccc.",
            ".....ccccccc.",
            "....cccccccc.",
            "....cccccccc.",
            "...ccccccccc.",
            "..ccccccccc..",
            "..ccccccccc..",
            ".cccccccccc..",
            "cccccccccc...",
            "cccccccccc...",
            "cccccccccc...",
            ".cccccccc....",
            "..cccccc.....",
          },
        },
        {
          at = { -1, 24, 4 }, depth = 2, key = { m = "mane", l = "mane_light" },
          side = {
            "........lmm..",
            "......lmmmmmm",
            ".....mmmm....",
            "....llmm.....",
            ".....mm......",
            "...lmmm......",
            "..mmmm.......",
            "...lmm.......",
            ".lmmm........",
            "mmmm.........",
            ".lmm.........",
            "mmm..........",
          },
        },
      },
    },
    head = {
      pivot = { 0, 32, 15 },
      shapes = {
        { box = { -4, 28, 13, 4, 36, 21 }, bevel = 1, fill = "coat" },
        { box = { -3, 28, 20, 3, 34, 24 }, bevel = 1, fill = "coat" },
        { box = { -3, 27, 22, 3, 33, 28 }, bevel = 1, fill = "coat" },
        { box = { -3, 27, 25, 3, 33, 28 }, fill = "muzzle", paint = true },
        { box = { -1, 32, 18, 1, 36, 26 }, fill = "white", paint = true }, -- a blaze
        { box = { 1, 30, 27, 2, 31, 28 }, fill = "eye", mirror = true },
        { box = { 3, 32, 17, 4, 34, 20 }, fill = "white", mirror = true },
        { box = { 3, 32, 18, 4, 34, 20 }, fill = "eye", mirror = true },
        { box = { -3, 27, 23, 3, 34, 24 }, fill = "leather", paint = true }, -- the bridle
        { box = { -4, 29, 15, 4, 30, 24 }, fill = "leather", paint = true },
        { box = { -4, 29, 15, 4, 36, 16 }, fill = "leather", paint = true },
        { box = { 3, 29, 23, 4, 30, 24 }, fill = "gold", mirror = true },
        { box = { -1, 35, 13, 1, 37, 19 }, fill = "mane" },
        { box = { -2, 35, 17, 1, 36, 21 }, fill = "mane_light" },
      },
    },
    jaw = { pivot = { 0, 28, 20 }, shapes = { { box = { -2, 26, 21, 2, 28, 26 }, fill = "muzzle" } } },
    ear_left = {
      pivot = { 2.5, 35, 15 },
      shapes = {
        { at = { 1, 35, 14 }, depth = 2, key = { c = "coat_dark" }, front = { ".c.", ".cc", "ccc", "cc." } },
        { box = { 2, 36, 15, 3, 38, 16 }, fill = "muzzle" },
      },
    },
    tail = {
      pivot = { 0, 22, -14 },
      shapes = {
        { line = { 0, 22, -15, 0, 21, -17 }, thickness = 3, fill = "mane" },
        { line = { 0, 20, -18, 0, 12, -19 }, thickness = 4.4, fill = "mane" },
        { line = { 0, 11, -19, 0, 8, -20 }, thickness = 2.4, fill = "mane" },
        { box = { 0, 10, -22, 1, 24, -15 }, fill = "mane_light", paint = true },
      },
    },
    front_leg_left = {
      pivot = { 3.5, 17, 8.5 },
      shapes = {
        { box = { 2, 12, 6, 7, 20, 12 }, bevel = 1, fill = "coat" },
        { box = { 1, 7, 6, 6, 14, 11 }, bevel = 1, fill = "coat" },
      },
    },
    back_leg_left = {
      pivot = { 3.5, 18, -10 },
      shapes = {
        { box = { 2, 12, -14, 7, 22, -6 }, bevel = 2, fill = "coat" },
        { box = { 1, 7, -14, 6, 15, -9 }, bevel = 1, fill = "coat" },
      },
    },
    front_shin_left = shin(8),
    back_shin_left = shin(-12),
    ear_right = { mirror_of = "ear_left" },
    front_leg_right = { mirror_of = "front_leg_left" },
    back_leg_right = { mirror_of = "back_leg_left" },
    front_shin_right = { mirror_of = "front_shin_left" },
    back_shin_right = { mirror_of = "back_shin_left" },
  },
})
