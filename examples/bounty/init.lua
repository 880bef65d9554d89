-- Uses a library's code and hears its event. mod.toml names the library, which makes it load first.
local purse = require("coins:purse")

local HEALTH_PER_COIN = 10
local FORTUNE = 100

ember.emitter("glitter", {
  rate = 0, lifetime = 0.9, direction = { 0, 1, 0 }, spread = 35, speed = { 3, 6 }, gravity = 12, spin = 500,
  size = { 0.12, 0.12, 0 }, color = { "#fff2b0", "#f2c14a" }, glow = 0.8,
})

ember.on("death", function(victim, killer)
  if not (killer and killer:is_player() and victim:hostile_to(killer)) then return end
  local reward = math.ceil(victim:max_health() / HEALTH_PER_COIN)
  purse.pay(killer, reward)
  ember.burst("glitter", 5 * reward, victim:eye())
end)

ember.on("coins:changed", function(player, balance)
  if balance >= FORTUNE and not player.data.famous then
    player.data.famous = true
    ember.say(player:name() .. " has made a fortune.")
  end
end)
