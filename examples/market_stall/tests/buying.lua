local purse = require("coins:purse")

test("the stall sells only what a player can pay for", function(t)
  local player = t:player()
  local stall = ember.spawn("market_stall", 0, 0, 3)
  purse.pay(player.entity, 10)
  for _, button in ipairs({ "Bow: 30", "Apple: 1" }) do
    player.entity:use(stall)
    player:answer(button)
  end
  t:equal(player.entity:count("base:bow"), 0)
  t:equal(player.entity:count("base:apple"), 1)
  t:equal(purse.balance(player.entity), 9)
end)
