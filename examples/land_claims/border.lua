-- Outlines a claim to whoever is near it: green if they may build there, and red if not.
local claims = require("claims")

local border = {}

local NEAR = 5 -- blocks
local MOST_SHOWN = 16
local REFUSAL_SECONDS = 3

---@param player ember.Entity
---@param claim land_claims.Claim
---@param y number A claim has no top or bottom, so it is drawn as a band at this height.
---@return ember.Outline
local function outline(player, claim, y)
  local middle, reach = ember.vector(claim.at.x, y, claim.at.z), ember.vector(claims.RADIUS, 0, claims.RADIUS)
  local color = claims.admits(claim, player) and "#6fe08a" or "#ff5a4a"
  return { from = middle - reach, to = middle + reach, color = color }
end

ember.every(0.5, function()
  for _, player in ipairs(ember.players()) do
    local x, _, z = player:position()
    local near = claims.near(x, z, NEAR)
    for i = 1, math.min(MOST_SHOWN, math.max(#near, player.data.borders or 0)) do
      player:set_outline("near " .. i, near[i] and outline(player, near[i], near[i].at.y))
    end
    player.data.borders = #near
  end
end)

ember.on_timer("refused", function(player)
  if player:online() then player:set_outline("refused", nil) end
end)

---Shows a player the claim that was in their way. A held button asks again and again, so they are told only at times.
---@param player ember.Entity
---@param claim land_claims.Claim
---@param y number
---@param text string
function border.refuse(player, claim, y, text)
  if not player:online() or player:timer("refused") then return end
  player:say(text)
  player:set_outline("refused", outline(player, claim, y))
  player:set_timer("refused", REFUSAL_SECONDS)
end

return border
