-- The land around one player, read a row each tick so that no tick does much.
local colors = require("colors")

local survey = { PIXELS = 48 }

local HALF = survey.PIXELS / 2
local REACH = HALF + 4 -- a margin, so that the land ahead of a walker is ready when it comes into view
local REFRESH = 8 -- a pixel that is known is read again on one pass in this many, to show what has been built

---@class Survey
---@field zoom number Metres to a pixel.
---@field rows table<integer, { colors: table<integer, string>, heights: table<integer, number> }> By z, then by x.
---@field ticks integer

---@param zoom number
---@return Survey
function survey.new(zoom)
  return { zoom = zoom, rows = {}, ticks = 0 }
end

local UNKNOWN = { colors = {}, heights = {} }

---Reads the next row.
---@param self Survey
---@param x number Where the player is.
---@param z number
function survey.step(self, x, z)
  local zoom, rows = self.zoom, self.rows
  local column, middle = math.floor(x / zoom), math.floor(z / zoom)
  local pass, offset = math.floor(self.ticks / (2 * REACH)), self.ticks % (2 * REACH)
  self.ticks = self.ticks + 1

  if offset == 0 then
    for row in pairs(rows) do
      if math.abs(row - middle) > REACH then rows[row] = nil end
    end
  end

  local row = middle - REACH + offset
  local old, north = rows[row] or UNKNOWN, (rows[row - 1] or UNKNOWN).heights
  local stale = (row + pass) % REFRESH == 0
  if not stale and old.colors[column - REACH] and old.colors[column + REACH] then return end

  -- A new row leaves behind what is out of reach, so the survey stays one size however far the player goes.
  local new = { colors = {}, heights = {} }
  for i = column - REACH, column + REACH do
    if old.colors[i] and not stale then
      new.colors[i], new.heights[i] = old.colors[i], old.heights[i]
    else
      -- It fails past the world's edge, and when travellers use up the quota of new land. A later pass retries.
      local ok, color, height = pcall(colors.at, (i + 0.5) * zoom, (row + 0.5) * zoom, north[i])
      if not ok then break end
      new.colors[i], new.heights[i] = color, height
    end
  end
  rows[row] = new
end

---@param self Survey
---@param x number
---@param z number
---@return (string|false)[][] pixels For a canvas, around that place. What has not been read yet is clear.
function survey.pixels(self, x, z)
  local left, top = math.floor(x / self.zoom) - HALF - 1, math.floor(z / self.zoom) - HALF - 1
  local pixels = {}
  for y = 1, survey.PIXELS do
    local line, known = {}, (self.rows[top + y] or UNKNOWN).colors
    for i = 1, survey.PIXELS do line[i] = known[left + i] or false end
    pixels[y] = line
  end
  return pixels
end

return survey
