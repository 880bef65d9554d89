-- The box that a player has picked. It is in their data, so it outlasts reloads and saves.
local selection = {}

local MOST_BLOCKS = 100000 -- as many as find_blocks lists; it also bounds what the history holds

---@param player ember.Entity
local function show(player)
  local box = player.data.selection
  player:set_outline("selection", box and { from = box.from, to = box.to, color = "#5ad0ff" })
end

---@param player ember.Entity
---@param a ember.Vector
---@param b ember.Vector
function selection.set(player, a, b)
  player.data.selection = { from = a:min(b), to = a:max(b) }
  player.data.first_corner = nil
  show(player)
end

---@param player ember.Entity
function selection.clear(player)
  player.data.selection, player.data.first_corner = nil, nil
  show(player)
end

---Gives the lowest and highest corners, or tells the player why there are none to work with.
---@param player ember.Entity
---@return { from: ember.Vector, to: ember.Vector }?
function selection.get(player)
  local box = player.data.selection
  if not box then
    player:say("Pick two corners with the /wand first.")
    return nil
  end
  local size = box.to - box.from + ember.vector(1, 1, 1)
  if size.x * size.y * size.z <= MOST_BLOCKS then return box end
  player:say(("The selection may hold at most %d blocks."):format(MOST_BLOCKS))
end

-- Outlines are not saved.
ember.on("join", show)

return selection
