local card = require("quest_card")
local quests = require("quests")

local T = ember.translate

ember.input("quest_log", { key = "j", on_press = function(player) player:show_screen("quest_log") end })

ember.screen("quest_log", {
  view = function(player)
    local log = { kind = "list", width = 592, gap = 4 }
    for _, quest in ipairs(quests.ALL) do
      if quests.state(player, quest) ~= "offered" then
        local name = "track " .. quest.id
        log[#log + 1] = card.whole(player, quest, {
          kind = "toggle", name = name, text = T("Track"), value = player.data.tracked == quest.id,
          on_change = function(_, values) player.data.tracked = values[name] and quest.id or nil end,
        })
      end
    end
    return log[1] and log or { kind = "row", padding = 8,
      { kind = "icon", id = "merchant", width = 64, height = 64 },
      T("You have no quests. The merchant has work for you."),
    }
  end,
})
