-- The kind `base:goal`, and who has met which. A player's `data.goals` is the set of those behind them.
local stacks = require("crafting.stacks")
local T = ember.translate

local progress = {}

local ENABLED = ember.setting("goals", { default = true, description = "Lead new players with a list of goals." })

---@class base.Goal
---@field id string
---@field order number
---@field icon? string
---@field has? string[]
---@field defeat? string
---@field operators_only boolean

---@type base.Goal[]
local goals = {}

ember.kind("goal", {
  description = "Something for a new player to do. Its description says how. They can be met in any order.",
  fields = {
    order = { default = 1000, description = "The lowest that is left is shown on the HUD." },
    icon = { kind = stacks.KINDS, description = "Shown beside it." },
    has = { of = { kind = stacks.KINDS }, description = "It is met by carrying any of these." },
    defeat = { kind = "creature", description = "It is met, for everyone, once one of these has died." },
    operators_only = { default = false, description = "Guests are not shown it." },
  },
  hooks = { "is_met" },
  on_change = function()
    goals = {}
    for i, id in ipairs(ember.ids("base:goal")) do
      goals[i] = assert(ember.definition(id, "base:goal"))
      goals[i].id = id
    end
    table.sort(goals, function(a, b) return a.order < b.order or a.order == b.order and a.id < b.id end)
  end,
})

ember.sound("goal_met", { volume = 0.5, tones = {
  { wave = "triangle", from = 523, duration = 0.15 },
  { wave = "triangle", from = 659, delay = 0.1, duration = 0.15 },
  { wave = "triangle", from = 784, delay = 0.2, duration = 0.45 },
} })

---Lists a player's goals in order. A world without the crypt lacks what they lead to, and has none.
---@param player ember.Entity
---@return base.Goal[] left
---@return integer total
function progress.of(player)
  local left, total, behind = {}, 0, player.data.goals or {}
  if not (ENABLED and ember.state.has_crypt) then return left, total end
  for _, goal in ipairs(goals) do
    if player:is_operator() or not goal.operators_only then
      total = total + 1
      if not behind[goal.id] then left[#left + 1] = goal end
    end
  end
  return left, total
end

---Puts a goal behind a player, met or not.
---@param player ember.Entity
---@param id string
function progress.pass(player, id)
  player.data.goals = player.data.goals or {}
  player.data.goals[id] = true
  ember.refresh_screen("goals", player)
  ember.refresh_screen("next_goal", player)
end

---@param player ember.Entity
---@param goal base.Goal
---@return boolean
local function is_met(player, goal)
  if goal.defeat and (ember.state.defeated or {})[goal.defeat] then return true end
  for _, id in ipairs(goal.has or {}) do
    if player:count(id) > 0 then return true end
  end
  return ember.call(goal.id, "is_met", player) == true
end

ember.on("death", function(victim)
  for _, goal in ipairs(goals) do
    if goal.defeat == victim:id() then
      ember.state.defeated = ember.state.defeated or {}
      ember.state.defeated[goal.defeat] = true
    end
  end
end)

ember.every(1, function()
  for _, player in ipairs(ember.players()) do
    for _, goal in ipairs((progress.of(player))) do
      if is_met(player, goal) then
        progress.pass(player, goal.id)
        player:say(T("Goal met: {goal}", { goal = ember.translate_name(goal.id, "base:goal") }))
        ember.play_sound("goal_met", player:eye())
        break
      end
    end
  end
end)

return progress
