-- The kind `base:recipe`, and the recipes of all mods in a form that is quick to match.
local describe = require("crafting.describe")
local stacks = require("crafting.stacks")

---@class Cell A place in a pattern, counted from 0 at the top left of what is not blank.
---@field x integer
---@field y integer

---@class Recipe
---@field id string
---@field result string
---@field count integer
---@field station string
---@field seconds number
---@field by_hand boolean
---@field needs string[][] For each ingredient, the ids that will do.
---@field cells Cell[] Where each ingredient goes. A shapeless recipe has them only to be shown.
---@field shaped boolean
---@field width integer
---@field tooltip string?

local recipe = { SIDE = 3, WORKBENCH = "base:workbench", FURNACE = "base:furnace" }

local SIDE = recipe.SIDE
local INGREDIENT = { of = { kind = stacks.KINDS } } -- a list, so that it takes an id, a "#tag" or several

---@type Recipe[]
local known = {}

---@return Recipe[] recipes Those that work, in order of id. Do not change it.
function recipe.all()
  return known
end

---@param id string?
---@return Recipe?
function recipe.find(id)
  for _, candidate in ipairs(known) do
    if candidate.id == id then return candidate end
  end
end

---@param pattern string[]
---@param key table<string, string[]>
---@return string? problem
local function check_pattern(pattern, key)
  if #pattern > SIDE then return ("pattern has %d rows, and the grid has %d"):format(#pattern, SIDE) end
  for y, row in ipairs(pattern) do
    if row:find("[^%w%p ]") then return ('row %d of pattern is "%s"; use plain letters and signs'):format(y, row) end
    if #row > SIDE then return ("row %d of pattern is %d wide, and the grid is %d"):format(y, #row, SIDE) end
    for letter in row:gmatch("[^. ]") do
      if not key[letter] then return ('pattern has "%s", which is not in its key'):format(letter) end
    end
  end
  if not table.concat(pattern):find("[^. ]") then return "pattern is blank" end
end

---Finds what is wrong between fields. The kind has already checked each by itself.
---@param fields table From `ember.definition`.
---@return string? problem
function recipe.check(fields)
  local shaped, count = #fields.pattern > 0, #fields.ingredients
  if shaped and count > 0 then return "it has both pattern and ingredients; keep one" end
  if not shaped and count == 0 then return "it needs a pattern and a key, or ingredients" end
  if fields.station == recipe.FURNACE and count ~= 1 then
    return "a furnace has one slot, so give it ingredients with one entry"
  end
  if shaped then return check_pattern(fields.pattern, fields.key) end
  if count > SIDE * SIDE then return ("it has %d ingredients, and the grid holds %d"):format(count, SIDE * SIDE) end
end

---Moves cells up and to the left as far as they go, so that a shape is the same anywhere in the grid.
---@param cells Cell[]
---@return integer width
function recipe.trim(cells)
  local left, top, right = SIDE, SIDE, 0
  for _, cell in ipairs(cells) do
    left, top, right = math.min(left, cell.x), math.min(top, cell.y), math.max(right, cell.x)
  end
  for _, cell in ipairs(cells) do cell.x, cell.y = cell.x - left, cell.y - top end
  return right - left + 1
end

---@param id string
---@param fields table That `check` has passed.
---@return Recipe
local function compile(id, fields)
  local needs, cells = fields.ingredients, {}
  for i = 1, #needs do cells[i] = { x = (i - 1) % SIDE, y = math.floor((i - 1) / SIDE) } end
  for y, row in ipairs(fields.pattern) do
    for x, letter in row:gmatch("()([^. ])") do
      needs[#needs + 1], cells[#cells + 1] = fields.key[letter], { x = x - 1, y = y - 1 }
    end
  end
  return {
    id = id, result = fields.result, count = fields.count,
    station = fields.station, seconds = fields.seconds, by_hand = fields.by_hand,
    needs = needs, cells = cells, shaped = #fields.pattern > 0, width = recipe.trim(cells),
  }
end

---Whether each ingredient can be had. A tag may be one that only some absent mod has.
---@param compiled Recipe
---@return boolean
local function possible(compiled)
  for _, ids in ipairs(compiled.needs) do
    if #ids == 0 then return false end
  end
  return true
end

ember.kind("recipe", {
  description = "A way to make something. It has either a pattern and a key, or ingredients.",
  fields = {
    result = { kind = stacks.KINDS, required = true, description = "What it makes." },
    count = { type = "integer", default = 1, min = 1, max = 9999, description = "How many it makes." },
    pattern = { of = "text", description = "Up to 3 rows of up to 3 letters or signs. A dot or a space is empty." },
    key = { type = "map", of = INGREDIENT, description = 'What each letter stands for: an id, a "#tag" or a list.' },
    ingredients = { of = INGREDIENT, description = 'Up to 9, in any order: each an id, a "#tag" or a list of them.' },
    station = { kind = "furniture", default = recipe.WORKBENCH, description = "Where it is made." },
    by_hand = { default = false, description = "It can also be made beside the inventory, with no station." },
    seconds = { default = 5, min = 0, max = 3600, description = "How long a furnace takes over it." },
  },
  on_check = recipe.check,
  on_change = function()
    known = {}
    for _, id in ipairs(ember.ids("base:recipe")) do
      local made = compile(id, assert(ember.definition(id, "base:recipe")))
      if possible(made) then
        made.tooltip = describe.recipe(made.result, made.count, made.needs)
        known[#known + 1] = made
      end
    end
  end,
})

return recipe
