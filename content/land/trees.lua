-- Shapes of trees, for structures to use: `require("base:land.trees")` in another mod.
local trees = {}

---Gives the corners of a box around a point.
---@param x number
---@param y number
---@param z number
---@param radius number
---@param half_height number
---@return number[]
local function around(x, y, z, radius, half_height)
  return { x - radius, y - half_height, z - radius, x + radius, y + half_height, z + radius }
end

---Adds a cloud of leaves, with a ragged edge and a lighter top.
---@param shapes ember.StructureShape[]
---@param x number
---@param y number
---@param z number
---@param radius number
---@param leaves string
---@param highlight string
local function crown(shapes, x, y, z, radius, leaves, highlight)
  shapes[#shapes + 1] = { ball = around(x, y, z, radius + 0.4, radius * 0.7), fill = leaves, chance = 0.5 }
  shapes[#shapes + 1] = { ball = around(x, y, z, radius, radius * 0.7), fill = leaves }
  local top = around(x, y + radius * 0.5, z, radius * 0.9, radius * 0.45)
  shapes[#shapes + 1] = { ball = top, fill = highlight, paint = true, chance = 0.45 }
end

---A spreading tree with roots and boughs.
---@param height number In blocks.
---@param leaves string A block.
---@param highlight string The block that dapples its top.
---@return ember.StructureShape[]
function trees.broadleaf(height, leaves, highlight)
  local fork = height * 0.36
  local shapes = { { box = { -1, -3, -1, 1, height * 0.7, 1 }, fill = "base:wood" } }
  for bough = 1, 5 do
    -- Steps of the golden angle never line up, so it looks different from every side.
    local angle = bough * 2.4 + height
    local dx, dz = math.cos(angle), math.sin(angle)
    local reach, y = height * (0.36 - bough * 0.02), height * (0.47 + bough * 0.045)
    shapes[#shapes + 1] = { line = { 0, 1.5, 0, dx * 2.6, -1.5, dz * 2.6 }, thickness = 1.3, fill = "base:wood" }
    shapes[#shapes + 1] = { line = { 0, fork, 0, dx * reach, y, dz * reach }, thickness = 1.4, fill = "base:wood" }
    crown(shapes, dx * reach, y + 1, dz * reach, height * 0.23, leaves, highlight)
  end
  crown(shapes, 0, height * 0.82, 0, height * 0.29, leaves, highlight)
  return shapes
end

---A slender tree with a pale trunk.
---@param height number In blocks.
---@param leaves string A block.
---@param highlight string The block that dapples its top.
---@return ember.StructureShape[]
function trees.birch(height, leaves, highlight)
  local shapes = { { box = { 0, -2, 0, 1, height * 0.8, 1 }, fill = "base:birch_wood" } }
  crown(shapes, 1.8, height * 0.5, 1, height * 0.18, leaves, highlight)
  crown(shapes, -0.8, height * 0.6, -0.4, height * 0.2, leaves, highlight)
  crown(shapes, 0.8, height * 0.74, 1, height * 0.21, leaves, highlight)
  crown(shapes, 0.5, height * 0.9, 0.3, height * 0.15, leaves, highlight)
  return shapes
end

---A conifer in tiers.
---@param height number In blocks.
---@param leaves? string A block. Pine leaves unless given.
---@return ember.StructureShape[]
function trees.pine(height, leaves)
  local shapes = { { box = { 0, -2, 0, 1, height * 0.7, 1 }, fill = "base:wood" } }
  for y = 3, height - 4, 3 do
    local radius = 1.6 + (height - 4 - y) * 0.27
    shapes[#shapes + 1] = { cone = around(0.5, y + 3, 0.5, radius, 3), fill = leaves or "base:pine_leaves" }
  end
  return shapes
end

return trees
