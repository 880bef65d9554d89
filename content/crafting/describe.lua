-- Recipes in words, for every crafting screen.
local T = ember.translate

local describe = {}

---@param id string
---@return string
function describe.name(id)
  return ember.translate_name(id) or id
end

---@param id string
---@param count integer
---@return string
function describe.amount(id, count)
  local name = describe.name(id)
  return count == 1 and name or T("{count} × {thing}", { count = count, thing = name })
end

---@param ids string[] Those that will do.
---@param count integer
---@return string
function describe.ingredient(ids, count)
  local first = describe.amount(ids[1], count)
  return #ids == 1 and first or T("{thing}, or the like", { thing = first })
end

---Gives a tooltip: what it makes, and then a line for each different ingredient.
---@param result string
---@param count integer
---@param needs string[][]
---@return string
function describe.recipe(result, count, needs)
  local counts, distinct = {}, {}
  for _, ids in ipairs(needs) do
    local key = table.concat(ids, " ")
    if not counts[key] then distinct[#distinct + 1] = ids end
    counts[key] = (counts[key] or 0) + 1
  end
  local lines = { describe.amount(result, count) }
  for i, ids in ipairs(distinct) do lines[i + 1] = describe.ingredient(ids, counts[table.concat(ids, " ")]) end
  return table.concat(lines, "\n")
end

return describe
