require("crafting.furnace_model")
local describe = require("crafting.describe")
local fuel = require("crafting.fuel")
local recipe = require("crafting.recipe")
local smelting = require("crafting.smelting")

local T = ember.translate

ember.furniture("furnace", {
  description = "Smelts iron, glass and more, while it has fuel.",
  model = "furnace",
  size = { 1, 1.7, 0.95 },
  prompt = "Smelt",
  inventories = {
    input = {
      order = 1, hidden = true, on_change = smelting.wake,
      on_put = function(_, stack) return smelting.recipe_for(stack.item) ~= nil end,
    },
    fuel = {
      order = 2, hidden = true, on_change = smelting.wake,
      on_put = function(_, stack) return fuel.seconds(stack.item) ~= nil end,
    },
    output = { order = 3, hidden = true, on_change = smelting.wake, take_only = true },
  },
  on_use = function(self, player)
    smelting.wake(self) -- a mod may have brought a recipe for what has been lying in it
    player:show_screen("furnace", self)
  end,
})

---@param furnace ember.Entity
---@return string
local function status(furnace)
  local job, room = smelting.job(furnace)
  if not job then return T("Nothing to smelt") end
  if not room then return T("The output is full") end
  if not (furnace.data.lit or furnace:stack(1, "fuel")) then return T("It needs fuel") end
  return T("Making: {thing}", { thing = describe.name(job.result) })
end

---@return ember.Element
local function recipe_list()
  local rows = { kind = "list", gap = 2 }
  for _, entry in ipairs(recipe.all()) do
    if entry.station == recipe.FURNACE then
      rows[#rows + 1] = { kind = "row", tooltip = entry.tooltip,
        { kind = "icon", id = entry.needs[1][1] }, "→", { kind = "icon", id = entry.result, count = entry.count },
      }
    end
  end
  return { kind = "column", panel = true, { kind = "text", style = "small", text = T("Recipes") }, rows }
end

---@param inventory string
---@param caption string
---@return ember.Element
local function slot(inventory, caption)
  return { kind = "row",
    { kind = "text", text = caption, width = 80, align = "end" }, { kind = "slots", inventory = inventory },
  }
end

ember.screen("furnace", {
  view = function(_, furnace)
    local data = furnace.data
    local job = recipe.find(data.recipe)
    local progress = job and data.progress > 0 and math.min(1, data.progress / job.seconds) or 0
    return { kind = "row", gap = 14, align = "stretch",
      { kind = "column", gap = 8,
        { kind = "row",
          slot("input", T("Input")),
          { kind = "bar", name = "progress", value = progress, color = "#4f9a45", grow = 1, height = 26,
            text = status(furnace) },
          { kind = "slots", inventory = "output" },
        },
        { kind = "row",
          slot("fuel", T("Fuel")),
          { kind = "bar", name = "fire", color = "#d9691f", grow = 1, height = 26,
            value = data.fire and data.fire / data.fuel or 0,
            text = data.fire and T("Burns for {seconds} s", { seconds = math.ceil(data.fire) })
              or T("Wood or charcoal") },
          { kind = "space", width = 44 },
        },
        { kind = "slots", owner = "player" },
      },
      recipe_list(),
    }
  end,
})
