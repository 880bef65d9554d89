local made_of = require("building.made_of")

---Moves a slab to the top of its cell, if that is where the player aimed.
---@param x integer
---@param y integer
---@param z integer
---@param id string
---@param cause string
---@param player ember.Entity?
local function choose_half(x, y, z, id, cause, player)
  if cause ~= "player" or not player or ember.get_block(x, y, z) ~= id then return end
  -- A ray that passes over the lower half, and ends in this cell's upper one, was aimed there.
  local hit = ember.raycast(ember.vector(player:eye()), ember.vector(player:aim()), 16, player)
  if hit and hit.y > y + 0.501 and hit.y < y + 1.001 then ember.set_block_state(x, y, z, { upper = true }) end
end

---@param id string
---@param material "stone"|"wood"
local function slab(id, material)
  ember.block(id, made_of(material, {
    tags = "slab",
    states = { upper = { false, true } },
    boxes = { { 0, 0, 0, 1, 0.5, 1 } },
    variants = { { when = { upper = true }, boxes = { { 0, 0.5, 0, 1, 1, 1 } } } },
    on_block_added = choose_half,
  }))
end

slab("stone_slab", "stone")
slab("plank_slab", "wood")
