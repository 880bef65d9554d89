-- A team is a faction that a player is in besides "player", so wolves still hunt both sides.
local teams = {}

---@class ctf.Team
---@field id string Its faction.
---@field name string
---@field color string
---@field flag string The id of its flag.
---@field side integer Which way along X its base lies.

---@type ctf.Team[]
teams.ALL = {
  { id = "red_team", name = "Red", color = "#e0414b", flag = "red_flag", side = -1 },
  { id = "blue_team", name = "Blue", color = "#4d8fe0", flag = "blue_flag", side = 1 },
}

-- A permanent status outlasts death. This one names the team on the screen, and rings the player in its colour.
for _, team in ipairs(teams.ALL) do
  ember.emitter(team.id, {
    rate = 40, lifetime = 0.5, shape = "ring", radius = 0.6, speed = 0, size = { 0.1, 0.02 },
    color = team.color, glow = 1,
  })
  ember.status(team.id, {
    permanent = true, color = team.color, attachments = { { emitter = team.id, offset = { 0, 0.1, 0 } } },
  })
end

---@param creature ember.Entity
---@return ctf.Team|nil
function teams.of(creature)
  for _, team in ipairs(teams.ALL) do
    if creature:in_faction(team.id) then return team end
  end
end

---Puts a player on the smaller team, unless they have one.
---@param player ember.Entity
---@return ctf.Team
function teams.enlist(player)
  local red, blue = teams.ALL[1], teams.ALL[2]
  local red_lead = 0
  for _, other in ipairs(ember.players()) do
    if teams.of(other) then red_lead = red_lead + (teams.of(other) == red and 1 or -1) end
  end
  local team = teams.of(player) or red_lead > 0 and blue or red
  player:join_faction(team.id)
  player:add_status(team.id)
  return team
end

---@param player ember.Entity
function teams.discharge(player)
  for _, team in ipairs(teams.ALL) do
    player:leave_faction(team.id)
    player:remove_status(team.id)
  end
end

ember.on("damage", function(victim, _, attacker)
  local team = attacker and attacker ~= victim and teams.of(attacker)
  if team and victim:in_faction(team.id) then return false end
end)

return teams
