-- Whether some things are what a recipe needs.
local match = {}

---@param ids string[]
---@param wanted string?
---@return boolean
function match.allows(ids, wanted)
  for _, id in ipairs(ids) do
    if id == wanted then return true end
  end
  return false
end

---Chooses a thing for each ingredient. Taking the first that will do is not enough: "#log" may have to leave the only
---birch to an ingredient that takes nothing else. So this is a bipartite matching, by augmenting paths.
---@param needs string[][]
---@param stock table<string, integer>
---@return string[]? chosen An id for each ingredient, or nil if the stock falls short.
function match.choose(needs, stock)
  local chosen, used = {}, {}

  ---@param i integer
  ---@param tried table<string, boolean>
  ---@return boolean
  local function supply(i, tried)
    for _, id in ipairs(needs[i]) do
      if (used[id] or 0) < (stock[id] or 0) then
        chosen[i], used[id] = id, (used[id] or 0) + 1
        return true
      end
    end
    for _, id in ipairs(needs[i]) do
      if used[id] and not tried[id] then
        tried[id] = true
        for other = 1, #chosen do
          if chosen[other] == id and supply(other, tried) then
            chosen[i] = id
            return true
          end
        end
      end
    end
    return false
  end

  for i = 1, #needs do
    if not supply(i, {}) then return nil end
  end
  return chosen
end

---@param recipe Recipe
---@param layout Layout
---@param mirrored boolean
---@return boolean
local function has_shape(recipe, layout, mirrored)
  for i, cell in ipairs(recipe.cells) do
    local x = mirrored and recipe.width - 1 - cell.x or cell.x
    if not match.allows(recipe.needs[i], layout.rows[cell.y][x]) then return false end
  end
  return true
end

---Whether a grid holds what a recipe needs, and nothing else.
---@param recipe Recipe
---@param layout Layout
---@return boolean
function match.layout(recipe, layout)
  if #recipe.needs ~= #layout.cells then return false end
  if not recipe.shaped then return match.choose(recipe.needs, layout.stock) ~= nil end
  return has_shape(recipe, layout, false) or has_shape(recipe, layout, true)
end

return match
