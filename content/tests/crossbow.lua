local arena = require("tests.support.arena")

---@param t ember.Test
---@param loaded integer
---@return ember.TestPlayer
local function with_crossbow(t, loaded)
  local player = arena.armed(t, "crossbow")
  player.entity:set_held_stack({ item = "crossbow", loaded = loaded })
  return player
end

---@param player ember.TestPlayer
---@param sound string
---@return boolean
local function heard(player, sound)
  for _, effect in ipairs(player:effects()) do
    if effect.sound == sound then return true end
  end
  return false
end

test("a crossbow without bolts does nothing", function(t)
  local player, foe = with_crossbow(t, 0), arena.post(0, 5)
  player:press("primary", 2)
  t:equal(arena.lost(foe), 0)
end)

test("a crossbow shoots its five bolts, and then reloads with what is left", function(t)
  local player, foe = with_crossbow(t, 0), arena.post(0, 5)
  player:face(0, 1, 5)
  player.entity:give("bolt", 7)
  player:press("reload")
  ember.wait(1.8)
  t:equal({ player.entity:held_stack().loaded, player.entity:count("bolt") }, { 5, 2 })
  player:hold("primary")
  t:wait_until(function() return player.entity:ability() == "reload" end, 4)
  t:equal(arena.lost(foe), 5 * 18)
  ember.wait(3.5)
  t:equal({ arena.lost(foe), player.entity:count("bolt") }, { 7 * 18, 0 })
end)

test("an aimed bolt hurts twice as much in the head, and rings", function(t)
  local player, dummy = with_crossbow(t, 2), ember.spawn("training_dummy", 0, 0, 20, 180)
  local blows = {}
  ember.on("damage", function(victim, amount)
    if victim == dummy then blows[#blows + 1] = amount end
  end)
  player:hold("secondary")
  ember.wait(0.2) -- a shot is judged by what the player has seen
  for _, height in ipairs({ 0.9, 1.55 }) do
    t:falsy(heard(player, "base:headshot"))
    player:face(0, height, 20)
    player:press("primary")
    ember.wait(0.8)
  end
  t:equal(blows, { 18, 36 })
  t:truthy(heard(player, "base:headshot"))
end)
