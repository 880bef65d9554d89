-- A library offers three things to other mods:
--
--   a definition   the item "coins:coin"
--   code           require("coins:purse")
--   an event       ember.on("coins:changed", function(player, balance, before) end)
local purse = require("purse")

ember.model("coin", {
  resolution = 28,
  palette = { gold = { color = "#f2c14a", glow = 0.2 }, rim = "#c08a2a", shine = { color = "#fff2b0", glow = 0.5 } },
  shapes = {
    {
      at = { -5, 0, -1 }, depth = 2, key = { g = "gold", r = "rim", s = "shine" },
      front = {
        "...rrrr...",
        ".rrggggrr.",
        ".rgggsggr.",
        "rgggssgggr",
        "rggssssggr",
        "rggsrrsggr",
        "rggsrrsggr",
        ".rggssggr.",
        ".rrggggrr.",
        "...rrrr...",
      },
    },
  },
})

ember.item("coin", { model = "coin", stack = 999 })

-- Coins are also found, dropped and put in chests, so the inventory is watched.
ember.every(0.25, function()
  for _, player in ipairs(ember.players()) do
    local balance, before = purse.balance(player), player.data.balance or 0
    player:set_widget("balance", { text = "Coins: " .. balance, color = "#f2c14a" })
    if balance ~= before then
      player.data.balance = balance
      ember.emit("changed", player, balance, before)
    end
  end
end)
