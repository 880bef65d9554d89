-- Moves a line of blocks one place along.
local MOST_BLOCKS = 12
local LOWEST, HIGHEST = -128, 383 -- where blocks can be

---@param place ember.Vector
---@return "room"|"loose"|"fixed"
local function classify(place)
  if place.y < LOWEST or place.y > HIGHEST then return "fixed" end
  local id = ember.get_block(place)
  if ember.block_is(place, "unbreakable") then return "fixed" end
  -- Half of a piston would leave the other half behind.
  if id == "wires:piston" and ember.block_state(place, "extended") then return "fixed" end
  return (ember.block_is(place, "replaceable") or ember.block_is(place, "liquid")) and "room" or "loose"
end

---Makes room at a place, if what is there can move on and the owner may move it.
---@param start ember.Vector
---@param direction ember.Vector
---@param owner? ember.Entity There is none if a script built the piston.
---@return boolean pushed
local function push(start, direction, owner)
  for count = 0, MOST_BLOCKS do
    local place = start + direction * count
    local kind = classify(place)
    if kind == "fixed" then return false end
    if kind == "loose" and not ember.may_change(owner, place, "break") then return false end
    if not ember.may_change(owner, place, "place") then return false end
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
