-- Which blocks touch, and which give power. All of it is read from their states, so there is nothing else to save.
local power = {}

---@type table<string, ember.Vector>
power.SIDES = {
  north = ember.vector(0, 0, -1), south = ember.vector(0, 0, 1),
  west = ember.vector(-1, 0, 0), east = ember.vector(1, 0, 0),
  down = ember.vector(0, -1, 0), up = ember.vector(0, 1, 0),
}

---@param place ember.Vector Of a block that has a facing.
---@return ember.Vector direction
function power.facing(place)
  return power.SIDES[ember.block_state(place, "facing")]
end

---Tells whether a block takes or gives power on one side.
---@param place ember.Vector
---@param side ember.Vector
---@return boolean
function power.joins(place, side)
  local id = ember.get_block(place)
  if id == "wires:inverter" then return power.facing(place):dot(side) ~= 0 end
  return id ~= "air" and ember.has_tag(id, "wired", "block")
end

---Tells whether a block makes power of its own on one side. Wire does not, or a loop would keep itself alight.
---@param place ember.Vector
---@param side ember.Vector
---@return boolean
function power.makes(place, side)
  local id = ember.get_block(place)
  local is_source = id == "wires:lever" or id == "wires:inverter" and power.facing(place):dot(side) < 0
  return is_source and ember.block_state(place, "on")
end

---Tells whether power comes to a block from one side.
---@param place ember.Vector
---@param side ember.Vector
---@return boolean
function power.comes_from(place, side)
  local other = place + side
  if ember.get_block(other) == "wires:wire" then return ember.block_state(other, "on") end
  return power.makes(other, -side)
end

---Tells whether power comes to a block from any side.
---@param place ember.Vector
---@param except? ember.Vector A side that does not count.
---@return boolean
function power.reaches(place, except)
  for _, side in pairs(power.SIDES) do
    if side ~= except and power.comes_from(place, side) then return true end
  end
  return false
end

return power
