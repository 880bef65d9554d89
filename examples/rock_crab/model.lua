local legs = {}
for _, z in ipairs({ -6, -2, 2 }) do
  legs[#legs + 1] = { line = { 6, 5, z, 12, 7, z * 1.3 }, thickness = 2, fill = "crab" }
  legs[#legs + 1] = { line = { 12, 7, z * 1.3, 14, 0.5, z * 1.5 }, thickness = 1.8, fill = "dark" }
end

-- It faces +Z, so its left is +X. Each part turns about its pivot.
ember.model("rock_crab", {
  resolution = 18,
  palette = {
    rock = "#8e929c", shade = "#6c707e", moss = "#7ba355", gem = { color = "#5cffd6", glow = 0.8 },
    crab = "#e8603a", dark = "#b03c28", pale = "#ffd9a8", white = "#ffffff", pupil = "#23222c",
  },
  parts = {
    shell = { pivot = { 0, 5, 0 }, shapes = {
      { box = { -9, 5, -9, 9, 15, 6 }, bevel = 3, fill = "rock" },
      { box = { -6, 12, -7, 4, 18, 3 }, bevel = 2, fill = "rock" },
      { box = { -9, 5, -9, 9, 18, 6 }, fill = "shade", paint = true, chance = 0.2 },
      { box = { -9, 14, -9, 9, 18, 6 }, fill = "moss", paint = true, chance = 0.75 },
      { line = { 4, 14, -2, 7, 20, -3 }, thickness = 2.6, fill = "gem" },
      { line = { 5, 13, 1, 8, 16, 2 }, thickness = 1.8, fill = "gem" },
    } },
    body = { pivot = { 0, 6, 0 }, shapes = {
      { box = { -6, 3, -6, 6, 9, 9 }, bevel = 1, fill = "crab" },
      { box = { -6, 3, -6, 6, 5, 9 }, fill = "pale", paint = true },
      { box = { 2, 9, 7, 3, 12, 8 }, fill = "dark", mirror = true },
      { box = { 1, 12, 6, 4, 15, 9 }, fill = "white", mirror = true },
      { box = { 1, 12, 8, 3, 14, 9 }, fill = "pupil", mirror = true },
    } },
    claw_left = { pivot = { 6, 6, 6 }, shapes = {
      { line = { 6, 6, 6, 10, 6, 10 }, thickness = 2.6, fill = "dark" },
      { box = { 7, 3, 9, 13, 11, 17 }, bevel = 2, fill = "crab" },
      { box = { 9, 4, 17, 11, 10, 19 }, fill = "pale" },
      { box = { 7, 6, 14, 13, 8, 19 }, carve = true },
    } },
    legs_left = { pivot = { 6, 5, -2 }, shapes = legs },
    claw_right = { mirror_of = "claw_left" },
    legs_right = { mirror_of = "legs_left" },
  },
})

-- Keyframes are evenly spaced unless they say `at`. `{}` is the pose that the model was drawn in.
local snap = { {}, { at = 0.4, rotate = { -70, 0, 0 } }, { at = 0.55, rotate = { 15, 0, 0 } }, {} }
local forth, back = { rotate = { 0, -20, 10 } }, { rotate = { 0, 20, -4 } }

ember.rig("rock_crab", {
  bones = {
    shell = "", body = "shell",
    claw_left = "body", claw_right = "body", legs_left = "body", legs_right = "body",
  },
  animations = {
    idle = { duration = 2, loop = true, bones = { claw_left = { {}, { rotate = { -12, 0, 0 } }, {} } } },
    walk = { stride = 1.2, loop = true, bones = {
      shell = { { rotate = { 0, 0, 4 } }, { rotate = { 0, 0, -4 } }, { rotate = { 0, 0, 4 } } },
      legs_left = { forth, back, forth },
      legs_right = { forth, back, forth },
    } },
    attack = { bones = { claw_left = snap, claw_right = snap } },
    hide = { loop = true, bones = { shell = { { move = { 0, -0.25, 0 } } }, body = { { scale = 0 } } } },
  },
})
