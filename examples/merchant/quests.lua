-- The quests, and how far each player has come. `player.data.quests` has a record for each that they have accepted.
local purse = require("coins:purse")

local T = ember.translate

---@class Quest
---@field id string
---@field title string
---@field story string
---@field bring? string A thing to hand in, or else...
---@field slay? string ...a creature to hunt.
---@field count integer
---@field reward integer Coins.

local quests = {}

---@type Quest[]
quests.ALL = {
  { id = "apples", bring = "base:apple", count = 4, reward = 10,
    title = T("Windfall"), story = T("My basket is empty. Try the barrels at the cottage.") },
  { id = "pie", bring = "merchant:pie", count = 1, reward = 20,
    title = T("A Proper Supper"), story = T("Two apples and some meat, at any workbench.") },
  { id = "wolves", slay = "base:wolf", count = 3, reward = 45,
    title = T("A Safer Road"), story = T("Wolves have had my mule. Thin them out for me.") },
}

---@param player ember.Entity
---@param quest Quest
---@return { kills: integer, done: boolean? }?
local function record(player, quest)
  return player.data.quests and player.data.quests[quest.id]
end

---@param player ember.Entity
---@param quest Quest
---@return integer count No more than it asks for.
function quests.progress(player, quest)
  local kept = record(player, quest)
  if not kept then return 0 end
  if kept.done then return quest.count end
  return math.min(quest.count, quest.bring and player:count(quest.bring) or kept.kills)
end

---@param player ember.Entity
---@param quest Quest
---@return "offered"|"active"|"ready"|"done"
function quests.state(player, quest)
  local kept = record(player, quest)
  if not kept then return "offered" end
  if kept.done then return "done" end
  return quests.progress(player, quest) == quest.count and "ready" or "active"
end

---@param player ember.Entity
---@param quest Quest
function quests.accept(player, quest)
  player.data.quests = player.data.quests or {}
  player.data.quests[quest.id] = record(player, quest) or { kills = 0 }
  player.data.tracked = quest.id
end

---@param player ember.Entity
---@param quest Quest
function quests.hand_in(player, quest)
  if quests.state(player, quest) ~= "ready" then return end -- the world may have moved on since the view ran
  if quest.bring then player:take(quest.bring, quest.count) end
  record(player, quest).done = true
  if player.data.tracked == quest.id then player.data.tracked = nil end
  purse.pay(player, quest.reward)
  ember.play_sound("base:pickup", player:position())
end

ember.on("death", function(victim, killer)
  if not killer then return end
  for _, quest in ipairs(quests.ALL) do
    local kept = quest.slay == victim:id() and record(killer, quest)
    if kept then kept.kills = kept.kills + 1 end
  end
end)

return quests
