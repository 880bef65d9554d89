local purse = require("coins:purse")

local LAST_WAVE = ember.setting("count", { default = 5 }) -- a pack may change it

---@param t ember.Test
---@return ember.TestPlayer
local function begin(t)
  local player = t:player()
  player:chat("/waves")
  player:answer("Fight")
  t:wait_until(function() return ember.state.match.wave == 1 end)
  return player
end

test("beating every wave wins, even across a reload", function(t)
  local player = begin(t)
  ember.wait(0.5)
  t:equal(player:widget("status").text, "Wave 1 of " .. LAST_WAVE .. ": 2 left")
end, {
  after_reload = function(t)
    while ember.state.match do
      for _, monster in ipairs(ember.state.match.monsters) do monster:kill() end
      ember.wait(0.25)
    end
    t:equal(ember.state.record, LAST_WAVE)
    t:equal(purse.balance(t:player().entity), 5 * LAST_WAVE * (LAST_WAVE + 1) / 2)
  end,
})

test("the monsters come for the player, whose death ends the match", function(t)
  local player = begin(t)
  t:wait_until(function() return not ember.state.match end, 60)
  t:falsy(player.entity:alive())
  t:equal(ember.entities("grave_wolf"), {})
  t:equal(player:widget("status"), nil)
end)
