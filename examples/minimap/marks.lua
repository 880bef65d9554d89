-- The lines and dots that are drawn over the land.
local survey = require("survey")

local HALF = survey.PIXELS / 2
local MOST_DOTS = 40
local OUTLINE = "#14161c"

local marks = {}

---@param entity ember.Entity
---@param player ember.Entity Whose pixel is the middle of the map.
---@param zoom number
---@return number x
---@return number y
local function on_map(entity, player, zoom)
  local x, _, z = entity:position()
  local middle_x, _, middle_z = player:position()
  return HALF + x / zoom - math.floor(middle_x / zoom), HALF + z / zoom - math.floor(middle_z / zoom)
end

---@param points number[]
---@param color string
---@param thickness number
---@return ember.Element[]
local function outlined(points, color, thickness)
  return {
    { kind = "line", points = points, color = OUTLINE, thickness = thickness + 0.8 },
    { kind = "line", points = points, color = color, thickness = thickness },
  }
end

---@param player ember.Entity
---@param zoom number
---@return ember.Element[] arrow Points the way that they look.
function marks.arrow(player, zoom)
  local x, y = on_map(player, player, zoom)
  local dx, _, dz = player:aim()
  local heading, points = math.atan2(dz, dx), {}
  for _, turn in ipairs({ 2.5, 0, -2.5 }) do
    points[#points + 1] = x + 2.2 * math.cos(heading + turn)
    points[#points + 1] = y + 2.2 * math.sin(heading + turn)
  end
  return outlined(points, "#ffffff", 0.9)
end

---@param player ember.Entity
---@param zoom number
---@return ember.Element[][] dots The nearest creatures: blue for players, red for enemies and yellow for the rest.
function marks.creatures(player, zoom)
  local dots = {}
  local x, y, z = player:position()
  for _, other in ipairs(ember.nearby(x, y, z, HALF * zoom * math.sqrt(2))) do
    if other ~= player and other:kind() == "creature" then
      local across, down = on_map(other, player, zoom)
      if math.abs(across - HALF) < HALF and math.abs(down - HALF) < HALF then
        local color = other:is_player() and "#58b6ff" or other:hostile_to(player) and "#ff4a3c" or "#ffe27a"
        dots[#dots + 1] = outlined({ across, down }, color, 1.3)
        if #dots == MOST_DOTS then break end
      end
    end
  end
  return dots
end

return marks
