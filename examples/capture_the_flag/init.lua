-- A game mode. Type /ctf, and carry the other team's flag to your own.
--
-- The score is in `ember.state.match`, teams are factions, and a carrier is whoever a flag is attached to. The game
-- keeps all three, so a match goes on through a reload and in a reopened world.
local flags = require("flags")
local teams = require("teams")

local WINNING_SCORE = ember.setting("score", { default = 3, min = 1, description = "Captures that win a match." })
local BASE_DISTANCE = 20 -- metres to either side of whoever begins the match

local function show_score()
  local match = ember.state.match
  for _, team in ipairs(teams.ALL) do
    ember.set_widget(team.id, match and {
      text = ("%s: %d of %d"):format(team.name, match[team.id], WINNING_SCORE),
      bar = match[team.id] / WINNING_SCORE, color = team.color, anchor = "top",
    })
  end
end

---@param player ember.Entity
local function send_to_base(player)
  local flag = ember.entities(teams.enlist(player).flag)[1]
  if not flag then return end
  local x, z = flag.data.x, flag.data.z + 2
  player:teleport(x, ember.ground_height(x, z), z)
end

---@param message string
local function finish(message)
  ember.state.match = nil
  for _, flag in ipairs(ember.entities("#ctf_flag")) do flag:remove() end
  for _, player in ipairs(ember.players()) do teams.discharge(player) end
  show_score()
  ember.say(message)
end

---@param player ember.Entity
local function begin(player)
  local x, _, z = player:position()
  ember.state.match = {}
  for _, team in ipairs(teams.ALL) do
    ember.state.match[team.id] = 0
    flags.plant(team, x + team.side * BASE_DISTANCE, z)
  end
  for _, other in ipairs(ember.players()) do send_to_base(other) end
  show_score()
end

-- For a moment, everyone watches the scorer from the front.
ember.on("capture_the_flag:capture", function(scorer, team)
  for _, player in ipairs(ember.players()) do
    player:set_camera({ distance = 5, yaw = (scorer:yaw() + 140) % 360, pitch = -15, blend = 0.5 }, scorer)
    player:set_timer("camera", 2.5)
  end
  ember.burst("base:magic", 120, scorer:position())
  ember.say(("%s scores for %s!"):format(scorer:name(), team.name))
  local match = ember.state.match
  match[team.id] = match[team.id] + 1
  show_score()
  if match[team.id] >= WINNING_SCORE then finish(team.name .. " wins!") end
end)

ember.on_timer("camera", function(player) player:set_camera(nil) end)

ember.on("start", show_score) -- widgets are not saved

-- A match may have begun or ended while a player was dead or away.
ember.on("respawn", function(player)
  if ember.state.match then send_to_base(player) else teams.discharge(player) end
end)

ember.on("join", function(player)
  if not ember.state.match then
    teams.discharge(player)
  elseif not teams.of(player) then
    send_to_base(player)
  end
end)

ember.command("ctf", {
  description = "Begins or ends a match of capture the flag.",
  operators_only = true,
  on_run = function(player)
    if ember.state.match then finish(player:name() .. " has ended the match.") else begin(player) end
  end,
})
