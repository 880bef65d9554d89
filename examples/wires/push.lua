-- Moves a line of blocks one place along.
local MOST_BLOCKS = 12
local LOWEST, HIGHEST = -128, 383 -- where blocks can be

---@param place ember.Vector
---@return "room"|"loose"|"fixed"
local function classify(place)
  if place.y < LOWEST or place.y > HIGHEST then return "fixed" end
  local id = ember.get_block(place)
  if id == "air" then return "room" end
  local fields = ember.definition(id, "block")
  -- A block whose mod is missing has no definition, and half of a piston would leave the other half behind.
  if not fields or fields.unbreakable or id == "wires:piston_head" then return "fixed" end
  if id == "wires:piston" and ember.block_state(place, "extended") then return "fixed" end
  -- A definition is given as it was written, so the default of `replaceable` has to be worked out.
  local gives_way = fields.replaceable
  if gives_way == nil then gives_way = fields.solid == false and not (fields.boxes or fields.support) end
  return (gives_way or fields.liquid) and "room" or "loose"
end

---Makes room at a place, if what is there can move on and the owner may move it.
---@param start ember.Vector
---@param direction ember.Vector
---@param owner? ember.Entity Without one, as when a script built the piston, nobody is asked.
---@return boolean pushed
local function push(start, direction, owner)
  for count = 0, MOST_BLOCKS do
    local place = start + direction * count
    local kind = classify(place)
    if kind == "fixed" then return false end
    if owner then
      if kind == "loose" and not ember.may_change(owner, place, "break") then return false end
      if not ember.may_change(owner, place, "place") then return false end
    end
    if kind == "room" then
      -- A region carries states, timers and the data of every mod, which set_block would lose.
      if count > 0 then
        ember.paste_region(ember.copy_region(start, place - direction), (start + direction):min(place))
      end
      for _, entity in ipairs(ember.nearby(place + ember.vector(0.5, 0.5, 0.5), 0.49)) do
        if entity:alive() then entity:teleport(ember.vector(entity:position()) + direction) end
      end
      return true
    end
  end
  return false
end

return push
