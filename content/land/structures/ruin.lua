-- A round keep on a knoll. Its front has fallen, so the knight inside can be seen from the cottage.
local FLOOR = 2 -- the arena's height above the meadow
local RADIUS = 15 -- of the arena

local shapes = {}

---@param shape ember.StructureShape
local function add(shape) shapes[#shapes + 1] = shape end

---Adds an upright cylinder.
---@param x number
---@param z number
---@param radius number
---@param bottom number
---@param top number
---@param block string
---@param chance? number
local function disc(x, z, radius, bottom, top, block, chance)
  add({ cylinder = { x - radius, bottom, z - radius, x + radius, top, z + radius }, fill = block, chance = chance })
end

---Adds a hollow, square tower with battlements.
---@param x number
---@param z number
---@param height number
local function tower(x, z, height)
  add({ box = { x - 4, 0, z - 4, x + 4, height, z + 4 }, fill = "cobblestone" })
  add({ box = { x - 5, height - 4, z - 5, x + 5, height + 1, z + 5 }, fill = "cobblestone" })
  add({ box = { x - 5, height - 4, z - 5, x + 5, height - 3, z + 5 }, fill = "dark_stone" })
  add({ box = { x - 3, height - 11, z - 3, x + 3, height + 1, z + 3 }, carve = true })
  for gap = -3, 1, 4 do
    add({ box = { x + gap, height - 1, z - 5, x + gap + 2, height + 1, z + 5 }, carve = true })
    add({ box = { x - 5, height - 1, z + gap, x + 5, height + 1, z + gap + 2 }, carve = true })
  end
  add({ box = { x - 1, height - 9, z - 4, x + 1, height - 6, z }, carve = true })
end

-- The wall: one column of blocks for each step around, tall at the back and rubble at the front.
for degrees = 0, 358, 2 do
  local dx, dz = math.sin(math.rad(degrees)), math.cos(math.rad(degrees))
  local height = 5 + 6.5 * dz + 1.6 * math.sin(degrees * 0.13) + math.sin(degrees * 0.47)
  if height > 1 then disc(dx * (RADIUS + 2), dz * (RADIUS + 2), 1.2, 0, FLOOR + height, "cobblestone") end
end
add({ ball = { 7, FLOOR + 1, 8, 11, FLOOR + 8, 20 }, carve = true, mirror = true })

tower(-13, 16, 31)
tower(18, 10, 21)
add({ ball = { 19, 14, 1, 29, 30, 19 }, carve = true })

-- The gate, wide enough to frame whoever stands in the middle.
add({ at = { -8, FLOOR - 1, -18 }, depth = 2, key = { c = "cobblestone", d = "dark_stone", L = "leaves" }, front = {
  ".......cc.cc.LL.",
  ".....cccccccccLL",
  "c..cccddddccccLL",
  "ccccdd....ddcccL",
  "cccd........dccL",
  "ccd..........dcc",
  "ccd..........dcL",
  "Lcd..........dcc",
  "Lcd..........dcc",
  "ccd..........dcc",
  "Lcd..........dcc",
  "LLd..........dcc",
  "ccd..........dcc",
} })

-- Age: moss thickens toward the ground.
add({ box = { -25, 0, -25, 25, FLOOR + 7, 25 }, fill = "mossy_stone", paint = true, chance = 0.06 })
add({ box = { -25, 0, -25, 25, FLOOR + 2, 25 }, fill = "mossy_stone", paint = true, chance = 0.4 })

-- The knoll, the steps and the floor come last, so that the moss stays off them.
disc(0, 0, RADIUS + 8, 0, 1, "grass")
disc(0, 0, RADIUS + 5, 1, FLOOR, "grass")
add({ box = { -4, 0, -RADIUS - 8, 4, 1, 0 }, fill = "cobblestone" })
add({ box = { -4, 1, -RADIUS - 5, 4, FLOOR, 0 }, fill = "cobblestone" })
disc(0, 0, RADIUS, 1, FLOOR, "stone")
disc(0, 0, 8, 1, FLOOR, "dark_stone")
disc(0, 0, 7, 1, FLOOR, "cobblestone")
disc(0, 0, 2, 1, FLOOR, "dark_stone")
disc(0, 0, RADIUS, 1, FLOOR, "mossy_stone", 0.16)

ember.structure("ruin", {
  at = { -1, 56 },
  shapes = shapes,
  spawns = {
    { id = "dullahan", at = { 0, FLOOR, 0 }, yaw = 180 },
    { id = "brazier", at = { -5, FLOOR, -18.7 } },
    { id = "brazier", at = { 5, FLOOR, -18.7 } },
    { id = "brazier", at = { -7, FLOOR, 12.5 } },
    { id = "brazier", at = { 7, FLOOR, 12.5 } },
    { id = "banner", at = { -10.5, FLOOR, -16 }, yaw = 180 },
    { id = "banner", at = { 10.5, FLOOR, -16 }, yaw = 180 },
    { id = "crate", at = { -9.05, FLOOR, -3 } },
    { id = "crate", at = { -9.05, FLOOR, -4.1 }, yaw = 6 },
    { id = "crate", at = { -9, FLOOR + 1, -3.5 }, yaw = -14 },
    { id = "keg", at = { -8.6, FLOOR, -1.6 }, items = { { item = "apple", count = 3 } } },
    { id = "crate", at = { 8, FLOOR, 4.5 }, yaw = 25 },
    { id = "crate", at = { 8, FLOOR + 1, 4.5 }, yaw = 40 },
    { id = "keg", at = { 9.3, FLOOR, 3.4 }, items = { "healing_potion" } },
    { id = "keg", at = { 7.5, FLOOR, -6 } },
    { id = "keg", at = { 8.5, FLOOR, -5.5 }, yaw = 30 },
    { id = "chest", at = { 0, FLOOR, 14 }, yaw = 180, items = {
      "iron_helm", "iron_cuirass", "iron_boots", { item = "bolt", count = 40 }, "physics_staff", "joiners_mallet",
    } },
  },
})
