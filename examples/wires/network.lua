-- Wires that touch are one network, which is switched as a whole.
local power = require("power")

local MOST_WIRES = 2000 -- a larger network stays dark, which keeps a search within the limits of one call

-- Each wire of a network hears that its neighbours were switched. One search a tick answers for them all.
local searched, overloaded, searched_at = {}, {}, -1

---Follows the wire from a place.
---@param start ember.Vector
---@return ember.Vector[] wires
---@return boolean live
local function search(start)
  local wires, seen, live = { start }, { [start] = true }, false
  for _, wire in ipairs(wires) do
    if #wires > MOST_WIRES or overloaded[wire] then
      for _, found in ipairs(wires) do overloaded[found] = true end
      return wires, false
    end
    for _, side in pairs(power.SIDES) do
      local other = wire + side
      if ember.get_block(other) ~= "wires:wire" then
        live = live or power.makes(other, -side)
      elseif not seen[other] then
        seen[other], wires[#wires + 1] = true, other
      end
    end
  end
  return wires, live
end

---Switches the network of a wire on or off, as its sources are.
---@param place ember.Vector
local function settle(place)
  if searched_at ~= ember.time() then searched, overloaded, searched_at = {}, {}, ember.time() end
  if searched[place] then return end
  local wires, live = search(place)
  for _, wire in ipairs(wires) do
    searched[wire] = true
    ember.set_block_state(wire, { on = live })
  end
end

return { settle = settle }
