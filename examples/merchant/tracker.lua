local card = require("quest_card")
local quests = require("quests")

local T = ember.translate

-- A panel on the HUD does not follow the player's slots by itself, so it has an interval.
ember.screen("tracker", {
  place = "hud", anchor = "top_left", interval = 0.5,
  view = function(player)
    for _, quest in ipairs(quests.ALL) do
      if quest.id == player.data.tracked then
        return { kind = "column", width = 190, gap = 3,
          { kind = "text", text = quest.title, color = "#f2c14a" },
          card.bar(player, quest),
          quests.state(player, quest) == "ready"
            and { kind = "text", style = "small", text = T("Go back to the merchant.") },
        }
      end
    end
  end,
})
