-- A tree is only a table, so a function that makes one is a part that several screens can share.
local quests = require("quests")

local T = ember.translate
local GOLD = "#f2c14a"

local card = {}

---@param player ember.Entity
---@param quest Quest
---@return ember.Element
function card.bar(player, quest)
  local count = quests.progress(player, quest)
  local values = { thing = ember.translate_name(assert(quest.bring or quest.slay)), count = count, goal = quest.count }
  return { kind = "bar", height = 20, value = count / quest.count,
    color = count == quest.count and "#4f9a45" or "#b57f28",
    text = quest.bring and T("Bring: {thing} {count}/{goal}", values) or T("Hunt: {thing} {count}/{goal}", values) }
end

---@param player ember.Entity
---@param quest Quest
---@param control ember.Element What the player can do about it, unless it is done.
---@return ember.Element
function card.whole(player, quest, control)
  local done = quests.state(player, quest) == "done"
  return { kind = "row", name = "quest " .. quest.id, panel = true, gap = 10,
    { kind = "icon", id = quest.bring or quest.slay, width = 44, height = 44 },
    { kind = "column", grow = 1, gap = 2,
      { kind = "text", text = quest.title, color = GOLD },
      not done and { { kind = "text", style = "small", text = quest.story }, card.bar(player, quest) },
    },
    { kind = "column", width = 130,
      done and { kind = "text", text = T("Done"), align = "center" } or {
        { kind = "text", style = "small", align = "center", color = GOLD,
          text = ember.translate_plural("{count} coin", "{count} coins", quest.reward) },
        control,
      },
    },
  }
end

return card
