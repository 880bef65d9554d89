-- A model stands on its origin and faces +Z. Each part moves with the rig's bone of the same name.
ember.model("mushroom", {
  resolution = 14, -- voxels a metre
  palette = {
    stalk = "#f0e2c4", gills = "#c9a888", cap = "#d8452f", eye = "#2a1c24", cheek = "#f0a090",
    spot = { color = "#fff6d8", glow = 0.4 },
  },
  parts = {
    body = { pivot = { 0, 3, 0 }, shapes = {
      { box = { -4, 2, -3, 4, 11, 4 }, bevel = 1, fill = "stalk" },
      { box = { 1, 6, 3, 2, 8, 4 }, fill = "eye", mirror = true },
      { box = { 2, 5, 3, 3, 6, 4 }, fill = "cheek", mirror = true },
      { box = { -1, 4, 3, 1, 5, 4 }, fill = "eye" },
    } },
    cap = { pivot = { 0, 10, 0 }, shapes = {
      { ball = { -8, 4, -8, 8, 18, 8 }, fill = "cap" },
      { box = { -8, 4, -8, 8, 11, 8 }, carve = true },
      { cylinder = { -7, 10, -7, 7, 11, 7 }, fill = "gills" },
      { ball = { 1, 13, 3, 5, 17, 8 }, fill = "spot", paint = true },
      { ball = { -6, 12, 3, -2, 15, 8 }, fill = "spot", paint = true },
      { ball = { 4, 12, -4, 8, 16, 0 }, fill = "spot", paint = true, mirror = true },
      { ball = { -3, 15, -4, 1, 19, 0 }, fill = "spot", paint = true },
    } },
    foot_left = { pivot = { 2, 3, 0 }, shapes = { { box = { 1, 0, -1, 4, 2, 4 }, fill = "gills" } } },
    foot_right = { mirror_of = "foot_left" },
  },
})

local forward, back = { rotate = { -35, 0, 0 } }, { rotate = { 35, 0, 0 } }
local left, right = { rotate = { 0, 0, -7 } }, { rotate = { 0, 0, 7 } }

-- `idle`, `walk`, `attack` and `dead` play by themselves.
ember.rig("mushroom", {
  bones = { body = "", cap = "body", foot_left = "", foot_right = "" },
  animations = {
    idle = { loop = true, duration = 2, bones = { cap = { {}, { scale = 1.05 }, {} } } },
    walk = { loop = true, stride = 1.2, bones = {
      body = { left, right, left },
      foot_left = { forward, back, forward },
      foot_right = { back, forward, back },
    } },
    attack = { bones = {
      body = { {}, { at = 0.4, rotate = { -25, 0, 0 } }, { at = 0.6, rotate = { 50, 0, 0 } }, {} },
    } },
    dead = { duration = 0.4, bones = { body = { {}, { rotate = { -80, 0, 0 } } } } },
  },
})
