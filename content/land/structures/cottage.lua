local T = ember.translate

-- The door is in the gable that faces -Z. The walls run from x = -5 to 6 and from z = -6 to 6.
local KEY = { W = "wood", p = "plaster", c = "cobblestone", g = "glass", D = "air" }

local FRONT = {
  ".....W.....",
  "....pWp....",
  "...ppWpp...",
  "..ppgWgpp..",
  ".ppppWpppp.",
  "WWWWWWWWWWW",
  "WpppppppppW",
  "WpggpDpggpW",
  "WpggpDpggpW",
  "cccccDccccc",
}

local BACK = {
  ".....W.....",
  "....pWp....",
  "...ppWpp...",
  "..pWpWpWp..",
  ".ppWpWpWpp.",
  "WWWWWWWWWWW",
  "WpppppppppW",
  "WpppppppppW",
  "WpppppppppW",
  "ccccccccccc",
}

local shapes = {
  { box = { -7, 0, -8, 8, 1, 7 }, fill = "air" }, -- no flowers indoors
  { box = { -5, -1, -6, 6, 1, 7 }, fill = "cobblestone" },
  { box = { -5, 1, -6, 6, 4, 7 }, fill = "plaster" },
  { box = { -5, 4, -6, 6, 5, 7 }, fill = "wood" },
  { box = { -5, 1, 0, 6, 4, 1 }, fill = "wood" },
  { box = { -5, 1, -4, 6, 3, -2 }, fill = "glass" },
  { box = { -5, 1, 3, 6, 3, 5 }, fill = "glass" },
  { box = { -4, 0, -5, 5, 5, 6 }, fill = "air" },
  { box = { -4, -1, -5, 5, 0, 6 }, fill = "planks" },
  { box = { -4, 4, 0, 5, 5, 1 }, fill = "wood" },
  { front = FRONT, at = { -5, 0, -6 }, key = KEY },
  { front = BACK, at = { -5, 0, 6 }, key = KEY },
  { box = { -1, -1, -8, 2, 0, -6 }, fill = "cobblestone" },
}

-- The roof climbs a block at a time, with a timber edge at each gable.
for step = 0, 6 do
  for _, x in ipairs({ step - 6, 6 - step }) do
    shapes[#shapes + 1] = { box = { x, 4 + step, -7, x + 1, 5 + step, 8 }, fill = "roof_tiles" }
  end
end

for _, shape in ipairs({
  { box = { 0, 10, -8, 1, 11, 9 }, fill = "wood" },
  -- The hearth and its chimney.
  { box = { 1, -1, 4, 5, 3, 8 }, fill = "cobblestone" },
  { box = { 2, 3, 5, 4, 12, 7 }, fill = "cobblestone" },
  { box = { 2, 12, 5, 4, 13, 7 }, fill = "dark_stone" },
  { box = { 2, 0, 4, 4, 2, 6 }, fill = "air" },
}) do
  shapes[#shapes + 1] = shape
end

ember.emitter("chimney_smoke", {
  extends = "smoke", rate = 7, lifetime = 8, radius = 0.4, wander = 0.4,
  direction = { 0.7, 1, 0 }, spread = 16, speed = { 1, 1.8 }, gravity = -0.2, drag = 0.3,
  size = { 0.4, 0.8, 1.2, 1.6 },
  color = { "#c9c6c4c0", "#e2e0e090", "#f0f0f450", "#ffffff00" },
})

ember.structure("cottage", {
  at = { -18, 20 },
  shapes = shapes,
  spawns = {
    { id = "door", at = { 0.5, 0, -5.7 }, yaw = 180 },
    { id = "window_box", at = { -2, 0.5, -6.19 }, yaw = 180 },
    { id = "window_box", at = { 3, 0.5, -6.19 }, yaw = 180 },
    { id = "window_box", at = { 6.19, 0.5, -3 }, yaw = 90 },
    { id = "window_box", at = { 6.19, 0.5, 4 }, yaw = 90 },
    { id = "chimney_smoke", at = { 3, 13, 6 } },
    { id = "barrel", at = { 6.6, 0, 0 }, items = { { item = "apple", count = 6 } } },
    { id = "barrel", at = { 6.7, 0, 1 } },

    { id = "hearth_fire", at = { 3, 0, 5.1 } },
    { id = "stool", at = { 4.2, 0, 2.6 } },
    { id = "chair", at = { 1.5, 0, 2.6 }, yaw = 0 },
    { id = "rug", at = { -0.2, 0, 1.2 }, yaw = 90 },
    { id = "bookshelf", at = { 4.72, 0, 0.5 }, yaw = -90 },
    { id = "barrel", at = { 4.5, 0, -4.5 }, items = { { item = "meat", count = 4 } } },
    { id = "lamp", at = { 4.6, 0, -0.9 } },
    { id = "bed", at = { -3.2, 0, 4.8 }, yaw = 180 },
    { id = "lamp", at = { -2, 0, 5.5 } },
    { id = "bookshelf", at = { -0.3, 0, 5.7 }, yaw = 180 },
    { id = "table", at = { 3, 0, -2.6 }, yaw = 90 },
    { id = "chair", at = { 1.9, 0, -2.6 }, yaw = 90 },
    { id = "chair", at = { 4.1, 0, -2.6 }, yaw = -90 },
    { id = "lamp", at = { -3.5, 0, -4.5 } },
    { id = "bench", at = { -3.55, 0, -2.8 }, yaw = 90 },
    { id = "chest", at = { -3.5, 0, 0.5 }, yaw = 90, items = {
      "axe", "hammer", "dagger", "bow", "staff",
      { item = "healing_potion", count = 3 }, { item = "swiftness_potion", count = 2 },
      { item = "firework", count = 8 },
      "crossbow", { item = "bolt", count = 40 }, "leather_cap", "leather_jerkin", "leather_boots",
    } },

    { id = "horse", at = { 5, 0, -16 }, yaw = 60 },

    { id = "workbench", at = { -2.9, 0, -7.3 }, yaw = 180 },
    { id = "furnace", at = { -4.6, 0, -7.3 }, yaw = 180 },
    { id = "barrel", at = { -5.6, 0, -5.6 }, items = {
      { item = "wood", count = 8 }, { item = "sand", count = 6 }, { item = "charcoal", count = 2 },
      { item = "iron_scrap", count = 6 }, { item = "leather", count = 4 }, { item = "wool", count = 3 },
    } },
  },
  -- `spawns` cannot give a thing data, so the sign is put up here.
  on_generate = function(x, y, z)
    local sign = ember.spawn("sign", x + 2.6, y, z - 8.4, 180)
    sign.data.lines = { T("Welcome!"), T("Come in, and take"), T("what you need.") }
  end,
})
