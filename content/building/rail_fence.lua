-- A post that grows rails toward its neighbours. Each side is a state, and each of the 16 combinations a variant.
local made_of = require("building.made_of")

local SIDES = {
  { name = "north", dx = 0, dz = -1, ground = { 0.4375, 0, 0.5625, 0.375 } },
  { name = "south", dx = 0, dz = 1, ground = { 0.4375, 0.625, 0.5625, 1 } },
  { name = "west", dx = -1, dz = 0, ground = { 0, 0.4375, 0.375, 0.5625 } },
  { name = "east", dx = 1, dz = 0, ground = { 0.625, 0.4375, 1, 0.5625 } },
}
local POST = { 0.375, 0.375, 0.625, 0.625 }
local BARRIER = 1.5 -- higher than a player or a sheep jumps

---@param ground number[] x1, z1, x2, z2
---@param bottom number
---@param top number
---@return number[] box
local function raised(ground, bottom, top)
  return { ground[1], bottom, ground[2], ground[3], top, ground[4] }
end

local states, variants = {}, {}
for combination = 0, 15 do
  local when, boxes, collision = {}, { raised(POST, 0, 1) }, { raised(POST, 0, BARRIER) }
  for i, side in ipairs(SIDES) do
    states[side.name] = { side.dx ~= 0, side.dx == 0 } -- the default, which is also its icon, runs east and west
    when[side.name] = math.floor(combination / 2 ^ (i - 1)) % 2 == 1
    if when[side.name] then
      boxes[#boxes + 1] = raised(side.ground, 0.3125, 0.5)
      boxes[#boxes + 1] = raised(side.ground, 0.6875, 0.875)
      collision[#collision + 1] = raised(side.ground, 0, BARRIER)
    end
  end
  variants[#variants + 1] = { when = when, boxes = boxes, collision = collision }
end

---@param x integer
---@param y integer
---@param z integer
local function connect(x, y, z)
  if not ember.has_tag(ember.get_block(x, y, z), "fence") then return end
  local joined = {}
  for _, side in ipairs(SIDES) do
    local beside = ember.vector(x + side.dx, y, z + side.dz)
    joined[side.name] = ember.block_is(beside, "cube") or ember.has_tag(ember.get_block(beside), "fence")
  end
  ember.set_block_state(x, y, z, joined)
end

ember.block("rail_fence", made_of("wood", {
  description = "Joins the fences and walls beside it.",
  color = "#96693c",
  tags = "fence",
  states = states,
  variants = variants,
  on_block_added = connect,
  on_neighbor = connect,
}))
