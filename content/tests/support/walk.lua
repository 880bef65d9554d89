local walk = {}

---Walks a player to each point in turn.
---@param t table
---@param player table
---@param points number[][] The x and z of each.
function walk.through(t, player, points)
  for _, point in ipairs(points) do
    t:wait_until(function()
      local x, _, z = player.entity:position()
      local dx, dz = point[1] - x, point[2] - z
      local distance = math.sqrt(dx * dx + dz * dz)
      player:walk(dx / math.max(distance, 0.5), dz / math.max(distance, 0.5))
      return distance < 0.15
    end, 15, "reaching " .. table.concat(point, ", "))
  end
  player:walk(0, 0)
end

return walk
