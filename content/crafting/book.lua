-- The recipe book, which is the left side of the workbench's screen.
local describe = require("crafting.describe")
local grid = require("crafting.grid")
local match = require("crafting.match")
local recipe = require("crafting.recipe")
local stacks = require("crafting.stacks")

local T = ember.translate
local CELL = 30
local FADED = "#ffffff50"

local book = {}

---Every recipe, those that the stock can make first.
---@param player ember.Entity
---@param stock table<string, integer>
---@return ember.Element
local function index(player, stock)
  local ready, rest = {}, {}
  for _, entry in ipairs(recipe.all()) do
    local affordable = entry.station == recipe.WORKBENCH and match.choose(entry.needs, stock)
    table.insert(affordable and ready or rest, {
      kind = "button", name = "recipe " .. entry.id, tooltip = entry.tooltip, selected = entry.id == player.data.recipe,
      on_click = function() player.data.recipe = entry.id end,
      { kind = "icon", id = entry.result, color = not affordable and FADED or nil },
    })
  end
  -- The filter reads tooltips too, so a search for an ingredient finds what is made of it.
  return { kind = "list", filter = "search", columns = 5, gap = 2, height = 190, grow = 1,
    text = T("Nothing matches."), ready, rest }
end

---@param shown Recipe
---@param stock table<string, integer>
---@return ember.Element
local function pattern(shown, stock)
  local cells, left = { kind = "grid", columns = recipe.SIDE, gap = 2 }, {}
  for i = 1, recipe.SIDE ^ 2 do
    cells[i] = { kind = "row", width = CELL, height = CELL, background = "#00000070" }
  end
  local chosen = match.choose(shown.needs, stock)
  for i, ids in ipairs(shown.needs) do
    -- Short of something, it marks the cells that the stock does not reach.
    local id = chosen and chosen[i]
    for _, other in ipairs(ids) do
      left[other] = left[other] or stock[other] or 0
      if not id and left[other] > 0 then id, left[other] = other, left[other] - 1 end
    end
    local cell = cells[shown.cells[i].y * recipe.SIDE + shown.cells[i].x + 1]
    cell[1] = { kind = "icon", id = id or ids[1], width = CELL, height = CELL, tooltip = describe.ingredient(ids, 1) }
    if not id then cell.background = "#c0392b60" end
  end
  return cells
end

---@param player ember.Entity
---@param bench ember.Entity
---@param stock table<string, integer>
---@return ember.Element
local function page(player, bench, stock)
  local shown = recipe.find(player.data.recipe)
  if not shown then
    return { kind = "row", height = 3 * CELL + 4,
      { kind = "text", grow = 1, style = "small", align = "center",
        text = T("Choose a recipe to see its pattern. You have the things for the bright ones.") },
    }
  end
  local here = shown.station == recipe.WORKBENCH
  return { kind = "row", gap = 10, align = "stretch",
    pattern(shown, stock),
    { kind = "column", grow = 1, gap = 2,
      describe.amount(shown.result, shown.count),
      here and not shown.shaped and { kind = "text", style = "small", text = T("In any order") },
      { kind = "space" },
      here and {
        kind = "button", name = "fill", text = T("Fill the grid"), enabled = match.choose(shown.needs, stock) ~= nil,
        tooltip = T("Click again to lay out more."),
        on_click = function() grid.fill(bench, player, shown) end,
      } or { kind = "row",
        { kind = "icon", id = shown.station },
        { kind = "text", style = "small", grow = 1,
          text = T("Made at: {station}", { station = describe.name(shown.station) }) },
      },
    },
  }
end

---@param player ember.Entity
---@param bench ember.Entity
---@return ember.Element
function book.view(player, bench)
  local stock = stacks.stock(bench, "grid", stacks.stock(player))
  return { kind = "column", width = 280,
    { kind = "field", name = "search", text = T("Search recipes"), max_length = 40 },
    index(player, stock),
    page(player, bench, stock),
  }
end

return book
