local quests = require("quests")

-- Each player has their own view of a label, so only those with something to hand in see the mark.
ember.screen("mark", {
  place = "world", subjects = "merchant", bare = true, offset = { 0, 3.2, 0 }, scale = 3, range = 48, interval = 0.5,
  view = function(player)
    for _, quest in ipairs(quests.ALL) do
      if quests.state(player, quest) == "ready" then
        return { kind = "column", width = 26, padding = 0, background = "#ffc21a",
          { kind = "text", text = "!", style = "title", color = "#ffffff", align = "center" },
        }
      end
    end
  end,
})
