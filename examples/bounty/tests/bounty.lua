local purse = require("coins:purse")

ember.creature("ogre", { health = 1000, enemies = "player" })

test("an enemy pays and a sheep does not, and a fortune is announced", function(t)
  local player = t:player("Ada")
  ember.spawn("base:sheep", 0, 0, 5):damage(1000, player.entity)
  t:equal(purse.balance(player.entity), 0)

  ember.spawn("ogre", 0, 0, 5):damage(1000, player.entity)
  t:equal(purse.balance(player.entity), 100)
  ember.wait(0.5)
  local lines = player:chat_lines()
  t:equal(lines[#lines], "Ada has made a fortune.")
end)
