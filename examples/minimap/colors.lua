-- What the land looks like from above.
local colors = {}

local SHADES = { 0.78, 1, 1.16 } -- of ground that falls, is level, or rises toward the south

---@type table<string, string[]> By block. Reading a definition copies it, which is too slow to do for each pixel.
local shades = {}
---@type table<string, boolean>
local liquid = { air = false }

---@param block string
---@return string[] colors One for each of `SHADES`.
local function shade(block)
  local fields = ember.definition(block, "block") or {}
  local hex = fields.top_color or fields.color or "#b0b0b0"
  if #hex == 4 then hex = hex:gsub("%x", "%0%0") end
  local list = {}
  for i, factor in ipairs(SHADES) do
    list[i] = "#" .. hex:sub(2, 7):gsub("%x%x", function(channel)
      return ("%02x"):format(math.min(255, math.floor(tonumber(channel, 16) * factor)))
    end)
  end
  return list
end

---@param x number
---@param z number
---@param north number? The height of the pixel above, against which this one is shaded.
---@return string color
---@return number height
function colors.at(x, z, north)
  local height = ember.ground_height(x, z)
  local block = ember.get_block(x, height, z)
  if liquid[block] == nil then liquid[block] = (ember.definition(block, "block") or {}).liquid or false end
  if not liquid[block] then block = ember.get_block(x, height - 1, z) end

  shades[block] = shades[block] or shade(block)
  local slope = 2
  if north and not liquid[block] then slope = height > north and 3 or height < north and 1 or 2 end
  return shades[block][slope], height
end

return colors
