-- The mod that `bench players` runs and reloads: two sides that fight each other and the players.
local CREATURES, RADIUS = 500, 60

ember.emitter("hit", { burst = 8 })
ember.sound("swing", { tones = { { wave = "noise" } } })
ember.weapon("club", {
  primary = {
    damage = 4, range = 2, cooldown = 0.6,
    action_effect = { sound = "swing" }, hit_effect = { emitter = "hit" },
  },
})
ember.creature("red", { faction = "red", enemies = { "blue", "player" }, brain = "hunter", weapon = "club" })
ember.creature("blue", { faction = "blue", enemies = { "red", "player" }, brain = "hunter", weapon = "club" })

---@return number x
---@return number y
---@return number z
local function anywhere()
  local angle, distance = math.random() * 2 * math.pi, math.sqrt(math.random()) * RADIUS
  return math.sin(angle) * distance, 0, math.cos(angle) * distance
end

local function muster()
  for _, side in ipairs({ "red", "blue" }) do
    for _ = #ember.entities(side) + 1, CREATURES / 2 do
      ember.spawn(side, anywhere())
    end
  end
end

---@param player ember.Entity
local function scatter(player)
  player:teleport(anywhere())
  player:equip("club")
end

ember.on("start", muster)
ember.every(0.25, muster)
ember.on("join", scatter)
ember.on("respawn", scatter)
