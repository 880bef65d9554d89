-- What the physics tools point at, and the line that tells how to use the one in hand.
local aim = {}

---Finds what a player looks at, unless they may not meddle there.
---@param player ember.Entity
---@param range number
---@return ember.RayHit?
function aim.at(player, range)
  local hit = ember.raycast(ember.vector(player:eye()), ember.vector(player:aim()), range, player)
  if hit and (not player:is_player() or ember.may_change(player, hit.x, hit.y, hit.z, "use")) then return hit end
end

---@param player ember.Entity
---@param text string? nil takes it away.
function aim.hint(player, text)
  player:set_widget("physics_tool", text and { text = text, anchor = "bottom", color = "#d8f4ff" })
end

return aim
