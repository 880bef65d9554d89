-- The next goal on the HUD, and all that are left beside the inventory.
local progress = require("goals.progress")
local T = ember.translate

local GOLD = "#f2c14a"

---@param goal base.Goal
---@param count? string
---@return ember.Element
local function heading(goal, count)
  return { kind = "row",
    goal.icon and { kind = "icon", id = goal.icon, width = 26, height = 26 },
    { kind = "text", text = ember.translate_name(goal.id, "base:goal"), color = GOLD, grow = 1 },
    count and { kind = "text", style = "small", text = count },
  }
end

---@param goal base.Goal
---@return ember.Element
local function advice(goal)
  return { kind = "text", style = "small", text = ember.translate_description(goal.id, "base:goal") or "" }
end

ember.screen("next_goal", {
  place = "hud", anchor = "top_left", interval = 1,
  view = function(player)
    local left, total = progress.of(player)
    if not left[1] or player.data.hides_goals then return nil end
    return { kind = "column", width = 230, gap = 3,
      heading(left[1], total - #left + 1 .. "/" .. total),
      advice(left[1]),
    }
  end,
})

ember.screen("goals", {
  place = "inventory", interval = 2,
  view = function(player)
    local left = progress.of(player)
    if not left[1] then return nil end
    local rows = { kind = "list", height = 170 }
    for i, goal in ipairs(left) do
      rows[i] = { kind = "column", name = goal.id, gap = 2, heading(goal), advice(goal) }
    end
    return { kind = "column", width = 180,
      rows,
      { kind = "row",
        { kind = "toggle", name = "shown", text = T("Show"), value = not player.data.hides_goals, grow = 1,
          on_change = function(_, values) player.data.hides_goals = not values.shown or nil end },
        { kind = "button", text = T("Skip"), tooltip = T("Passes over the first of these."),
          on_click = function() progress.pass(player, left[1].id) end },
      },
    }
  end,
})
