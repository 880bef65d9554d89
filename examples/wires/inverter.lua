-- It takes power on the side that it faces, which is its placer's, and gives power on the far side.
local power = require("power")

local DELAY = 0.4 -- seconds; half a beat of a clock

---@param place ember.Vector
---@return boolean
local function should_give(place)
  return not power.comes_from(place, power.facing(place))
end

---@param x integer
---@param y integer
---@param z integer
local function notice(x, y, z)
  local place = ember.vector(x, y, z)
  -- A running timer is left alone, or a busy neighbour would put it off for ever.
  if ember.get_block(place) ~= "wires:inverter" or ember.block_timer(place) then return end
  if should_give(place) ~= ember.block_state(place, "on") then ember.set_block_timer(place, DELAY) end
end

ember.block("inverter", {
  description = "Gives power at the tip of its arrow while none comes to the tail.",
  tags = "wired",
  model = "inverter",
  boxes = { { 0, 0, 0, 1, 0.25, 1 } },
  facing = "player",
  states = { on = { false, true } },
  variants = { { when = { on = true }, model = "inverter_on", light = 5, light_color = "#ff6a3a" } },
  on_block_added = notice,
  on_neighbor = notice,
  on_timer = function(x, y, z) ember.set_block_state(x, y, z, { on = should_give(ember.vector(x, y, z)) }) end,
})
