local purse = require("purse")

test("paying and charging change the balance, which is shown and announced", function(t)
  local player, heard = t:player(), {}
  ember.on("coins:changed", function(_, balance, before) heard[#heard + 1] = { before, balance } end)
  purse.pay(player.entity, 10)
  ember.wait(0.5)
  t:falsy(purse.charge(player.entity, 11))
  t:truthy(purse.charge(player.entity, 4))
  ember.wait(0.5)
  t:equal(heard, { { 0, 10 }, { 10, 6 } })
  t:equal(player:widget("balance").text, "Coins: 6")
end)
