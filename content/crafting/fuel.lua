-- The kind `base:fuel`: what burns in a furnace, and for how long.
local stacks = require("crafting.stacks")

local fuel = {}

---@type table<string, number>
local seconds = {}

---@param id string
---@return number? seconds nil if it does not burn.
function fuel.seconds(id)
  return seconds[id]
end

local FUEL = ember.kind("fuel", {
  description = "Things that burn in a furnace. One that is in several of these burns for the longest time.",
  fields = {
    items = { of = { kind = stacks.KINDS }, required = true, description = 'An id, a "#tag" or a list of them.' },
    seconds = { default = 10, min = 0.25, max = 86400, description = "How long each burns." },
  },
  on_change = function()
    seconds = {}
    for _, id in ipairs(ember.ids("base:fuel")) do
      local fields = assert(ember.definition(id, "base:fuel"))
      for _, item in ipairs(fields.items) do seconds[item] = math.max(seconds[item] or 0, fields.seconds) end
    end
  end,
})

ember.define(FUEL, "kindling", { items = { "stick", "#leaves" }, seconds = 2.5 })
ember.define(FUEL, "tagged", { items = "#fuel" })
ember.define(FUEL, "logs", { items = "#log", seconds = 20 })
ember.define(FUEL, "charcoal", { items = "charcoal", seconds = 60 })

return fuel
