-- Dark armour reads only if its edges do: each plate has a pale rim above and a shadow or a gold trim below.

local cloth = { c = "cloth", l = "cloth_light", d = "cloth_dark", g = "gold", b = "bone" }

---One tongue of the fire that he has for a head.
---@param lean number Voxels to his left at the tip.
---@param height number
---@return ember.ModelShape[]
local function flame(lean, height)
  return {
    { cone = { -3 + lean / 2, 58, -3, 3 + lean / 2, 58 + height, 3 }, fill = "rune" },
    { cone = { -1 - lean, 57, -3, 3 - lean, 55 + height, 1 }, fill = "rune_dark" },
    { ball = { -2, 55, 0, 2, 61, 4 }, fill = "rune_pale" },
  }
end

ember.model("dullahan", {
  resolution = 12,
  palette = {
    plate = "#474e6b", plate_light = "#69749a", plate_dark = "#2f334a", mail = "#22232f", steel = "#aab8d0",
    gold = "#d9a846", gold_dark = "#96692a", bone = "#e6dfc8", bone_dark = "#b0a688", leather = "#4a2f26",
    cloth = "#8c2340", cloth_light = "#b23450", cloth_dark = "#5c1730",
    rune = { color = "#5cffd6", glow = 1 }, rune_pale = { color = "#e2fff6", glow = 1 },
    rune_dark = { color = "#22b8c0", glow = 1 },
  },
  parts = {
    head = {
      pivot = { 0, 56, 0 },
      shapes = { { ball = { -4, 53, -4, 4, 61, 4 }, fill = "rune" } },
      frames = { flame(0, 9), flame(2, 7), flame(1, 10), flame(-2, 8) },
    },
    torso = {
      pivot = { 0, 34, 0 },
      shapes = {
        { box = { -6, 32, -4, 6, 42, 4 }, bevel = 1, fill = "mail" },
        { box = { -7, 35, -5, 7, 39, 6 }, bevel = 1, fill = "plate_dark" },
        { box = { -8, 38, -6, 8, 42, 7 }, bevel = 1, fill = "plate" },
        { box = { -11, 40, -7, 11, 55, 8 }, bevel = 3, fill = "plate" },
        { box = { -11, 51, -7, 11, 55, 8 }, fill = "plate_light", paint = true },
        { box = { -11, 40, -7, 11, 43, 8 }, fill = "plate_dark", paint = true },
        {
          at = { -8, 39, 8 },
          key = { p = "plate", l = "plate_light", s = "steel", g = "gold", R = "rune", W = "rune_pale", k = "mail" },
          front = {
            "ssss........ssss",
            "lllsssskksssslll",
            "plllllkRRklllllp",
            "pRpppkRWWRkpppRp",
            "ppRRRRRWWRRRRRpp",
            "gppppkkRRkkppppg",
            ".gpppRkRRkRpppg.",
            "..gpRppkkppRpg..",
            "...ggppRRppgg...",
            ".....gppppg.....",
            "......gppg......",
            ".......gg.......",
          },
        },
        -- The collar stands high behind the empty neck, and dips in front to show the fire.
        { cylinder = { -7, 53, -7, 7, 57, 7 }, fill = "plate_dark" },
        { cylinder = { -8, 56, -8, 8, 61, 7 }, fill = "plate" },
        { box = { -8, 60, -8, 8, 61, 7 }, fill = "gold", paint = true },
        { box = { -8, 57, 0, 8, 61, 8 }, carve = true },
        { box = { -8, 56, 0, 8, 57, 8 }, fill = "gold", paint = true },
        { cylinder = { -6, 55, -6, 6, 61, 5 }, carve = true },
        { box = { 5, 61, -5, 7, 63, -3 }, fill = "gold", mirror = true },
        { box = { -1, 61, -8, 1, 64, -6 }, fill = "gold" },
      },
    },
    cape = {
      pivot = { 0, 53, -8 },
      shapes = {
        { box = { -11, 50, -10, 11, 56, -6 }, bevel = 2, fill = "cloth_light" },
        { box = { -11, 32, -9, 11, 52, -8 }, fill = "cloth" },
        { box = { 7, 32, -10, 10, 51, -9 }, fill = "cloth_light", mirror = true },
        { box = { 11, 32, -9, 13, 46, -7 }, fill = "cloth_dark", mirror = true },
        {
          at = { -5, 36, -9 }, key = cloth,
          front = {
            "b........b",
            "b........b",
            "bb.bbbb.bb",
            ".bbbbbbbb.",
            "..bbbbbb..",
            "..bdbbdb..",
            "..bdbbdb..",
            "..bbbbbb..",
            "...bbbb...",
            "...b..b...",
          },
        },
      },
    },
    cape_tail = {
      pivot = { 0, 32, -8.5 },
      shapes = {
        {
          at = { -14, 12, -9 }, key = cloth,
          front = {
            ".ddclllccccccddccccccclllcdd",
            ".ddclllccccccddccccccclllcdd",
            "dddclllccdcccddcccdccclllcdd",
            "dddclllccdcccddcccdccclllcdd",
            "dddclllccdcccddcccdccclllcdd",
            "dddclllccdcccddcc.dccclllcdd",
            "dddclllccdcccddc..dccclllcdd",
            "dddcll.ccdcccddcc.dccclllcdd",
            "dddcl..ccdcccddcccdccclllcdd",
            "dddcll.ccdcccddcccdccclllcdd",
            "dddclllccdcccddcccdcc.lllcdd",
            "ddd.lllccdccc.dcccdcc.lllcdd",
            "ddd.lllcc.ccc.dcccdcc.lll.dd",
            "dd..lllcc.ccc.dcccdc..lll.dd",
            "dd..cccc..ddd..ccdd...ccc.dd",
            "d...cccc..ddd..cddd...ccc..d",
            "d....ddd..dd...dddd...dd...d",
            ".....dd....d....dd....dd....",
            ".....d.....d....dd.....d....",
            ".....d...........d..........",
          },
        },
      },
    },
    hips = {
      pivot = { 0, 29, 0 },
      shapes = {
        { box = { -8, 25, -5, 8, 33, 5 }, bevel = 1, fill = "mail" },
        { box = { -9, 30, -6, 9, 35, 7 }, bevel = 1, fill = "leather" },
        { box = { 5, 32, 6, 6, 33, 8 }, fill = "steel", mirror = true },
        { box = { 5, 26, -6, 11, 32, 7 }, bevel = 1, fill = "plate_light", mirror = true },
        { box = { 6, 22, -6, 12, 28, 7 }, bevel = 1, fill = "plate", mirror = true },
        { box = { 6, 22, -6, 12, 24, 7 }, fill = "gold", paint = true, mirror = true },
        {
          at = { -4, 14, 6 }, key = cloth,
          front = {
            "gddddddg", "gccccccg", "gccccccg", "gccggccg", "gcgccgcg", "gccggccg", "gccggccg", "gccccccg",
            "gclcclcg", "gclcclcg", "gclcclcg", "gcl.clcg", ".cc.ccc.", ".dd.dcd.", ".d..dd..", ".....d..",
          },
        },
        {
          at = { -3, 29, 7 }, depth = 2, key = { g = "gold", d = "gold_dark", R = "rune" },
          front = { ".gggg.", "gggggg", "gRggRg", "ggddgg", ".gggg.", ".d..d." },
        },
      },
    },
    arm_left = {
      pivot = { 14, 49, 0 },
      shapes = {
        { box = { 11, 36, -3, 17, 48, 3 }, bevel = 1, fill = "mail" },
        { box = { 10, 30, -4, 18, 39, 4 }, bevel = 2, fill = "plate" },
        { box = { 10, 36, -5, 19, 40, 5 }, bevel = 1, fill = "plate_light" },
        { box = { 10, 32, -4, 18, 33, 4 }, fill = "gold", paint = true },
        { box = { 13, 34, 3, 15, 36, 4 }, fill = "rune" },
        { line = { 14.5, 38, -4, 14.5, 41, -8 }, thickness = 2, fill = "steel" },
        -- The pauldron: three plates that overlap, and horns.
        { box = { 12, 42, -5, 21, 48, 5 }, bevel = 2, fill = "plate_dark" },
        { box = { 12, 42, -5, 21, 44, 5 }, fill = "steel", paint = true },
        { box = { 10, 45, -7, 23, 52, 7 }, bevel = 2, fill = "plate" },
        { box = { 10, 45, -7, 23, 48, 7 }, fill = "gold", paint = true },
        { box = { 9, 48, -6, 21, 57, 6 }, bevel = 3, fill = "plate" },
        { box = { 9, 54, -6, 21, 57, 6 }, fill = "plate_light", paint = true },
        { box = { 13, 49, -7, 14, 50, 7 }, fill = "steel" },
        { box = { 16, 49, -7, 17, 50, 7 }, fill = "steel" },
        { box = { 19, 49, -7, 20, 50, 7 }, fill = "steel" },
        { box = { 13, 52, -6, 17, 53, 6 }, fill = "rune", paint = true },
        { line = { 17, 55, 0, 21, 59, 0 }, thickness = 4, fill = "bone_dark" },
        { line = { 21, 59, 0, 22, 62, 0 }, thickness = 3, fill = "bone" },
        { box = { 21, 62, -1, 22, 66, 1 }, fill = "bone" },
        { cone = { 12, 56, -2, 16, 62, 2 }, fill = "steel" },
      },
    },
    hand_left = {
      pivot = { 14, 27, 0 },
      shapes = {
        { box = { 11, 24, -3, 18, 31, 4 }, bevel = 1, fill = "plate_dark" },
        { box = { 17, 26, -2, 19, 30, 3 }, fill = "plate_light" },
        { box = { 12, 24, -2, 18, 26, -1 }, fill = "steel" },
        { box = { 12, 24, 0, 18, 26, 1 }, fill = "steel" },
        { box = { 12, 24, 2, 18, 26, 3 }, fill = "steel" },
      },
    },
    -- No bone has this name, so it follows its parent: he carries his head by the plume.
    helm = {
      parent = "hand_left",
      pivot = { 15, 18, 0 },
      shapes = {
        { box = { 14, 21, -2, 16, 25, 2 }, fill = "cloth_light" },
        { box = { 10, 12, -4, 20, 22, 5 }, bevel = 2, fill = "plate" },
        { box = { 10, 19, -4, 20, 22, 5 }, fill = "plate_light", paint = true },
        { box = { 14, 19, -4, 16, 22, 5 }, fill = "gold", paint = true },
        {
          at = { 11, 12, 5 }, key = { s = "steel", g = "gold", k = "mail", R = "rune" },
          front = { "g..gg..g", "gggggggg", "kRRggRRk", "skRkkRks", "ssskksss", ".skssks.", ".skssks.", "..ssss.." },
        },
        { line = { 20, 19, 1, 22, 22, 2 }, thickness = 2, fill = "bone" },
        { line = { 10, 19, 1, 8, 22, 2 }, thickness = 2, fill = "bone" },
      },
    },
    leg_left = {
      pivot = { 5, 28, 0 },
      shapes = {
        { box = { 2, 14, -3, 8, 28, 3 }, bevel = 1, fill = "mail" },
        { box = { 1, 18, -4, 9, 27, 5 }, bevel = 2, fill = "plate" },
      },
    },
    shin_left = {
      pivot = { 5, 16, 0 },
      shapes = {
        { box = { 1, 3, -4, 9, 15, 4 }, bevel = 2, fill = "plate" },
        { box = { 4, 5, 4, 6, 13, 5 }, fill = "plate_light" },
        { box = { 4, 7, 4, 6, 11, 5 }, fill = "rune" },
        { box = { 1, 12, -1, 9, 19, 6 }, bevel = 2, fill = "plate_light" },
        { box = { 1, 12, -1, 9, 14, 6 }, fill = "gold", paint = true },
        { line = { 5, 16, 5, 5, 18, 8 }, thickness = 2, fill = "steel" },
        { box = { 0, 0, -5, 10, 6, 6 }, bevel = 1, fill = "plate_dark" },
        { box = { 0, 4, -5, 10, 5, 6 }, fill = "gold", paint = true },
        { box = { 1, 0, 5, 9, 4, 9 }, bevel = 1, fill = "plate_light" },
        { box = { 3, 0, 8, 7, 2, 11 }, fill = "steel" },
      },
    },
    arm_right = { mirror_of = "arm_left" },
    hand_right = { mirror_of = "hand_left" },
    leg_right = { mirror_of = "leg_left" },
    shin_right = { mirror_of = "shin_left" },
  },
})
