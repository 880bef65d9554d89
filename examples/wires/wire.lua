local network = require("network")
local power = require("power")

local KNOT = { 0.375, 0, 0.375, 0.625, 0.1875, 0.625 }
-- The knot lies on the floor of its cell, so it needs no arm to reach what is below.
local ARMS = {
  north = { 0.4375, 0, 0, 0.5625, 0.125, 0.375 },
  south = { 0.4375, 0, 0.625, 0.5625, 0.125, 1 },
  west = { 0, 0, 0.4375, 0.375, 0.125, 0.5625 },
  east = { 0.625, 0, 0.4375, 1, 0.125, 0.5625 },
  up = { 0.4375, 0.1875, 0.4375, 0.5625, 1, 0.5625 },
}

-- A variant's boxes replace the block's, so each combination of arms needs a variant.
local states = { on = { false, true } }
local variants = { { when = { on = true }, color = "#ff5a2a", glow = 0.9, light = 5, light_color = "#ff6a3a" } }
for combination = 0, 31 do
  local when, boxes, flag = {}, { KNOT }, 1
  for name, arm in pairs(ARMS) do
    states[name] = { false, true }
    when[name] = bit.band(combination, flag) ~= 0
    if when[name] then boxes[#boxes + 1] = arm end
    flag = flag * 2
  end
  variants[#variants + 1] = { when = when, boxes = boxes }
end

---@param x integer
---@param y integer
---@param z integer
local function connect(x, y, z)
  local place = ember.vector(x, y, z)
  if ember.get_block(place) ~= "wires:wire" then return end -- it came and went within a tick
  local arms = {}
  for name in pairs(ARMS) do
    local side = power.SIDES[name]
    arms[name] = power.joins(place + side, -side)
  end
  ember.set_block_state(place, arms)
  network.settle(place)
end

ember.block("wire", {
  description = "Carries power, along the ground and straight up.",
  tags = "wired",
  color = "#7a3a28",
  variation = 0,
  solid = false,
  boxes = { KNOT },
  states = states,
  variants = variants,
  on_block_added = connect,
  on_neighbor = connect,
})
