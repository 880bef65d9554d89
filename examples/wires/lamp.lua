local power = require("power")

---@param x integer
---@param y integer
---@param z integer
local function switch(x, y, z)
  local place = ember.vector(x, y, z)
  if ember.get_block(place) == "wires:lamp" then ember.set_block_state(place, { on = power.reaches(place) }) end
end

ember.block("lamp", {
  name = "Wired Lamp",
  description = "Shines while it has power.",
  tags = "wired",
  model = "lamp",
  hardness = 0.3,
  break_effect = { emitter = "base:glass_chips", sound = "base:break_glass" },
  states = { on = { false, true } },
  variants = { { when = { on = true }, model = "lamp_on", light = 14 } },
  on_block_added = switch,
  on_neighbor = switch,
})
