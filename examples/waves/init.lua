-- A game mode. Type /waves, and outlast each wave for a purse of coins.
--
-- The whole match is plain data in `ember.state.match`, and one timer moves it on. So a reload or a saved world picks
-- up in the middle of a wave.
local purse = require("coins:purse")
local monsters = require("monsters")

local LAST_WAVE = ember.setting("count", { default = 5, min = 1, max = 50, description = "Waves in a match." })
local REST_SECONDS = 5
local COINS_PER_WAVE = 5

---@class waves.Match
---@field wave integer The one being fought, or the last one beaten.
---@field monsters ember.Entity[]
---@field rest_ends number|nil The time of the next wave. nil during a fight.
---@field centre number[] Its x and z.

---@param match waves.Match
---@param message string
local function finish(match, message)
  for _, monster in ipairs(match.monsters) do monster:remove() end
  ember.state.match = nil
  ember.set_widget("status", nil)
  ember.say(message)
end

---@param match waves.Match
local function rest(match)
  local left = match.rest_ends - ember.time()
  local text = ("Wave %d in %d"):format(match.wave + 1, math.ceil(left))
  ember.set_widget("status", { text = text, anchor = "top", scale = 2 })
  if left > 0 then return end
  match.wave, match.rest_ends = match.wave + 1, nil
  match.monsters = monsters.raise(match.wave, match.centre[1], match.centre[2])
end

---@param match waves.Match
---@param survivors ember.Entity[]
local function fight(match, survivors)
  local left = monsters.urge(match.monsters, survivors)
  local text = ("Wave %d of %d: %d left"):format(match.wave, LAST_WAVE, left)
  ember.set_widget("status", { text = text, bar = left / #match.monsters, color = "#e0414b", anchor = "top" })
  if left > 0 then return end

  for _, player in ipairs(survivors) do purse.pay(player, COINS_PER_WAVE * match.wave) end
  ember.state.record = math.max(ember.state.record or 0, match.wave)
  match.rest_ends = ember.time() + REST_SECONDS
  if match.wave >= LAST_WAVE then finish(match, "Victory!") end
end

ember.every(0.25, function()
  local match, players = ember.state.match, ember.players()
  if not match or #players == 0 then return end
  local survivors = {}
  for _, player in ipairs(players) do
    if player:alive() then survivors[#survivors + 1] = player end
  end
  if #survivors == 0 then
    finish(match, "Defeated in wave " .. match.wave .. ".")
  elseif match.rest_ends then
    rest(match)
  else
    fight(match, survivors)
  end
end)

---@param player ember.Entity
---@param button string|nil
local function begin(player, button)
  -- Another player may have begun while this one was deciding.
  if button ~= "Fight" or ember.state.match then return end
  local x, _, z = player:position()
  ember.state.match = { wave = 0, monsters = {}, rest_ends = ember.time() + REST_SECONDS, centre = { x, z } }
end

ember.command("waves", {
  description = "Begins or ends a match of wave survival.",
  usage = "[stop]",
  on_run = function(player, text)
    local match = ember.state.match
    if text ~= "" and text ~= "stop" then return false end
    if text == "stop" then
      if match then finish(match, player:name() .. " has ended the match.") end
    elseif match then
      player:say("A match is under way. /waves stop ends it.")
    else
      local offer = ("Outlast %d waves here? The record is %d."):format(LAST_WAVE, ember.state.record or 0)
      player:show_dialog({ title = "Waves", text = offer, buttons = { "Fight", "Not now" } }, begin)
    end
    return true
  end,
})
