-- This is the fountain a few steps from where you start. Keep the game running, and watch it as you edit.

local HEIGHT = 2.5 -- Metres that it throws: change this number and save. Try 12.
local COLORS = { "#ffffff", "#7fe0ff", "#4f8dff", "#b06cff" } -- Then try some others.

local GRAVITY = 9
local speed = math.sqrt(2 * GRAVITY * HEIGHT)

ember.emitter("spray", {
  rate = 260, lifetime = 2.1 * speed / GRAVITY, gravity = GRAVITY,
  direction = { 0, 1, 0 }, spread = 7, speed = { speed * 0.85, speed },
  size = { 0.08, 0.07, 0.03 }, color = COLORS, glow = 0.8, spin = 200,
})

ember.light("glow", { color = COLORS[2] or COLORS[1], range = 6 })

ember.model("fountain", {
  palette = { stone = "#cfc8b6", dark = "#8e929c", gold = "#f2c14a", water = { color = "#4fb4f0", glow = 0.3 } },
  shapes = {
    { cylinder = { -11, 0, -11, 11, 3, 11 }, fill = "dark" },
    { cylinder = { -12, 3, -12, 12, 5, 12 }, fill = "stone" },
    { cylinder = { -10, 3, -10, 10, 5, 10 }, carve = true },
    { cylinder = { -10, 3, -10, 10, 4, 10 }, fill = "water" },
    { cylinder = { -2, 3, -2, 2, 9, 2 }, fill = "dark" },
    { cylinder = { -5, 9, -5, 5, 11, 5 }, fill = "stone" },
    { cylinder = { -4, 10, -4, 4, 11, 4 }, fill = "water" },
    { box = { -1, 11, -1, 1, 13, 1 }, fill = "gold" },
  },
})

ember.furniture("fountain", {
  model = "fountain",
  size = { 1.8, 0.45, 1.8 },
  attachments = { { emitter = "spray", light = "glow", offset = { 0, 1.2, 0 } } },
  prompt = "Make a wish",
  on_use = function(_, user) user:say("Open mods/welcome/init.lua, change HEIGHT and save.") end,
})

-- A structure is part of the land. This one clears the flowers away and brings the fountain.
ember.structure("fountain_site", {
  at = { -5, 4 },
  shapes = { { cylinder = { -2, 0, -2, 2, 1, 2 }, fill = "air" } },
  spawns = { { id = "fountain" } },
})
