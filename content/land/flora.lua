-- Helpers that define plants: `require("base:land.flora")` in another mod.
-- A plant is a block with a model. The renderer turns, sizes and sways each one a little differently.
local flora = {}

---Defines a plant and its model.
---@param id string
---@param shapes ember.ModelShape[]
---@param fields? ember.Block Further fields of the block.
function flora.plant(id, shapes, fields)
  ember.model(id, { resolution = 16, shapes = shapes })
  fields = fields or {}
  fields.model, fields.solid = id, false
  fields.break_effect = { emitter = "leaf_chips", count = 10, sound = "break_leaves" }
  ember.block(id, fields)
end

---Draws upright stalks, and lets `crown` add shapes at the top of each.
---@param list number[][] The x, z and height of each.
---@param color string
---@param crown fun(x: number, y: number, z: number): ember.ModelShape, ember.ModelShape?
---@return ember.ModelShape[]
function flora.stalks(list, color, crown)
  local shapes = {}
  for _, stalk in ipairs(list) do
    local x, z, height = unpack(stalk)
    shapes[#shapes + 1] = { box = { x, 0, z, x + 1, height, z + 1 }, fill = color }
    for _, shape in ipairs({ crown(x, height, z) }) do
      shapes[#shapes + 1] = shape
    end
  end
  return shapes
end

return flora
