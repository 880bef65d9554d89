-- The headless knight. The built-in guard brain picks his attacks; the script here adds his second phase and his watch.
-- What he must remember is in self.data, so a reload in mid-fight changes nothing.
require("creatures.dullahan_model")
require("creatures.dullahan_rig")
require("creatures.dullahan_magic")

local KNIVES = 12
local KNIFE_HEIGHT = 11
local TURN_A_TICK = 2 -- degrees
local GOLDEN_ANGLE = math.rad(137.5)

---Hangs knives over the target and all around, each above a mark. They take a while to fall, and that is the warning.
---@param self ember.Entity
local function rain_knives(self)
  local target = self:target() or self
  local x, y, z = target:position()
  local turn = math.random() * 2 * math.pi
  for i = 0, KNIVES - 1 do
    -- A sunflower's spiral: the first is dead on, and the rest leave even gaps to stand in.
    local radius, angle = 2 * math.sqrt(i), turn + i * GOLDEN_ANGLE
    local knife_x, knife_z = x + radius * math.sin(angle), z + radius * math.cos(angle)
    local below = ember.raycast(knife_x, y + 3, knife_z, 0, -1, 0, 12, target)
    local floor = below and below.block and below.y or y
    ember.spawn("knife_mark", knife_x, floor, knife_z)
    ember.launch("ghost_knife", knife_x, floor + KNIFE_HEIGHT + i * 0.2, knife_z, 0, -0.1, 0, self)
  end
end

---@param self ember.Entity
local function enrage(self)
  self.data.enraged = true
  self:add_status("wrath")
  ember.burst("wrath_fire", 120, self:eye())
end

---`attack` does nothing while he is busy or the ability is cooling down.
---@param self ember.Entity
local function second_phase(self)
  if not self.data.enraged then
    if self:health() < self:max_health() / 2 then self:attack("roar") end
    return
  end
  if not self:status("wrath") then self:add_status("wrath") end
  local target = self:target()
  if target and self:distance(target) < 10 then self:attack("quake") end
end

---Back from a chase, he turns to face the way that he first did.
---@param self ember.Entity
local function resume_watch(self)
  local data = self.data
  data.watch_yaw = data.watch_yaw or self:yaw()
  if self:target() or self:moving() then
    data.strayed = data.strayed or self:target() ~= nil
  elseif data.strayed then
    local turn = (data.watch_yaw - self:yaw() + 180) % 360 - 180
    local x, _, z = self:position()
    local home_x, _, home_z = self:home()
    if math.abs(x - home_x) > 2 or math.abs(z - home_z) > 2 then return end
    self:set_yaw(self:yaw() + math.max(-TURN_A_TICK, math.min(TURN_A_TICK, turn)))
    data.strayed = math.abs(turn) > TURN_A_TICK
  end
end

---Runs on every tick, beside the guard brain.
---@param self ember.Entity
local function think(self)
  second_phase(self)
  resume_watch(self)
end

ember.loot("dullahan", { drops = { "ghostblade" } })

ember.creature("dullahan", {
  description = "A headless knight who guards the ruin. Roll through his blows, and strike while he recovers.",
  model = "dullahan",
  rig = "dullahan",
  ragdoll = true,
  size = { 1.9, 5, 1.9 },
  mass = 2000,
  health = 600,
  boss = true,
  speed = 3.4,
  sprint_speed = 4.6,
  turn_speed = 170,
  step_height = 2.05,
  faction = "undead",
  enemies = "player",
  weapon = "dullahan_sword",
  immunities = { "stunned", "bleeding" },
  loot = "dullahan",
  brain = { kind = "guard", sight = 20, leash = 36, roam = 0, memory = 10, run = think },
  attachments = {
    { bone = "head", emitter = "ghost_fire", offset = { 0, 0.2, 0 } },
    { bone = "head", light = "ghost_light", offset = { 0, 0.9, 0.7 } },
  },
  hurt_effect = { emitter = "sparks", count = 8, sound = "dullahan_hurt" },
  death_effect = { emitter = "ghost_release", sound = "dullahan_death" },
  abilities = {
    darts = {
      kind = "projectile", projectile = "ghost_dart", count = 3, spread = 14, speed = 19, min_range = 6, range = 26,
      buildup = 0.9, recover = 0.8, cooldown = 4, mobility = 0,
      buildup_effect = { emitter = "ghost_sparks", sound = "ghost_gather" }, action_effect = { sound = "ghost_dart" },
    },
    knife_rain = {
      kind = "scripted", range = 24, buildup = 1, action = 0.4, recover = 1.4, cooldown = 11, mobility = 0,
      buildup_effect = { emitter = "ghost_sparks", sound = "ghost_gather" }, action_effect = { sound = "knife_rain" },
      on_attack = rain_knives,
    },
    dash = {
      kind = "dash", damage = 30, range = 3, angle = 60, knockback = 13, speed = 19, min_range = 7,
      buildup = 0.9, action = 0.6, recover = 1.3, cooldown = 6, mobility = 0,
      buildup_effect = { emitter = "dust", count = 20, sound = "greatsword_raise" },
      action_effect = { emitter = "ghost_sparks", sound = "greatsword_swing" },
      hit_effect = { emitter = "ghost_sparks", sound = "thud" },
    },
    roar = {
      kind = "shockwave", animation = "roar", manual = true, damage = 5, range = 10, knockback = 14, speed = 18,
      buildup = 0.9, action = 1, recover = 0.6, mobility = 0,
      buildup_effect = { sound = "ghost_gather" },
      action_effect = { emitter = "dust", count = 2, sound = "dullahan_roar" },
      on_attack = enrage,
    },
    quake = {
      kind = "shockwave", manual = true, damage = 20, range = 13, knockback = 9, speed = 11,
      buildup = 1.1, recover = 1.2, cooldown = 9, mobility = 0,
      buildup_effect = { sound = "greatsword_raise" },
      action_effect = { emitter = "wrath_wave", count = 3, sound = "quake" },
      hit_effect = { emitter = "impact", sound = "thud" },
    },
  },
})
