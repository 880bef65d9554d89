local RING_RADIUS = 14
local KINDS = { "grave_wolf", "grave_wolf", "base:skeleton" }

ember.emitter("rift", {
  rate = 30, lifetime = 1, shape = "ring", radius = 0.7, direction = { 0, 1, 0 }, speed = { 0.5, 2.5 }, swirl = 240,
  size = { 0.12, 0 }, color = { "#e0b0ff", "#7a2cd8" }, glow = 1,
})

ember.creature("grave_wolf", {
  extends = "base:wolf",
  tint = "#b890ff",
  attachments = { { emitter = "rift" } },
  health = 24,
  faction = "undead",
  loot = false,
})

local monsters = {}

---Spawns a wave in a ring.
---@param wave integer
---@param centre_x number
---@param centre_z number
---@return ember.Entity[]
function monsters.raise(wave, centre_x, centre_z)
  local raised, count = {}, wave + 1
  for i = 1, count do
    local angle = 2 * math.pi * i / count
    local x, z = centre_x + RING_RADIUS * math.sin(angle), centre_z + RING_RADIUS * math.cos(angle)
    raised[i] = ember.spawn(KINDS[(i - 1) % #KINDS + 1], x, ember.ground_height(x, z), z)
    ember.burst("rift", 80, raised[i]:position())
  end
  return raised
end

---Sets those that have no target on a player, wherever they hide.
---@param wave ember.Entity[]
---@param players ember.Entity[]
---@return integer living
function monsters.urge(wave, players)
  local living = 0
  for _, monster in ipairs(wave) do
    if monster:alive() then
      living = living + 1
      if not monster:target() then monster:set_target(players[math.random(#players)]) end
    end
  end
  return living
end

return monsters
