-- A mount. `seat` is all that riding needs: the script here adds its hoofbeats, and its manners when it is left alone.
require("creatures.horse_model")
require("creatures.horse_rig")
local rest = require("creatures.rest")

local SPEED = 7
local TROT_METRES, GALLOP_METRES = 1.4, 6.5 -- between sounds, to suit the strides of its rig

---@param delay number
---@param pitch number In Hz.
---@return ember.Tone
local function clop(delay, pitch)
  return { wave = "triangle", from = pitch, to = pitch / 3, delay = delay, duration = 0.06, volume = 0.35 }
end

ember.sound("horse_step", { range = 16, pitch = { 0.85, 1.15 }, volume = 0.6, tones = { clop(0, 420) } })

ember.sound("horse_gallop", {
  pitch = { 0.93, 1.07 },
  tones = { clop(0, 380), clop(0.09, 460), clop(0.19, 330), { from = 110, to = 55, delay = 0.19, duration = 0.12 } },
})

-- A rising cry, and then a run of falling notes, which makes the whinny.
local whinny = { { wave = "saw", from = 620, to = 1050, attack = 0.08, duration = 0.25, volume = 0.14 } }
for i = 1, 8 do
  whinny[i + 1] = {
    wave = "saw", from = 1120 - 75 * i, to = 940 - 70 * i, delay = 0.1 + 0.085 * i, attack = 0.02, duration = 0.11,
    volume = 0.15 - 0.01 * i,
  }
end
ember.sound("horse_neigh", { pitch = { 0.9, 1.1 }, tones = whinny })

ember.sound("horse_snort", {
  range = 16, pitch = { 0.9, 1.1 },
  tones = {
    { wave = "noise", from = 900, to = 350, attack = 0.03, duration = 0.4, volume = 0.35 },
    { wave = "saw", from = 38, to = 26, attack = 0.03, duration = 0.4, volume = 0.2 },
  },
})

-- A brain strolls at the creature's `speed`, which for a horse is a rider's trot.
ember.status("ambling", { permanent = true, hidden = true, speed_scale = 0.25 })

---Runs beside the timid brain, which does the strolling and the fleeing. Both rest while it is ridden.
---@param self ember.Entity
local function amble(self)
  rest(self, 0.25)
  if self:target() then self:remove_status("ambling") else self:add_status("ambling") end
  if self:moving() then
    self:animate(nil)
  elseif not self:timer("graze") and math.random() < 0.03 then
    self:animate("graze")
    self:set_timer("graze", 4)
  end
end

ember.on_timer("graze", function(horse) horse:animate(nil) end)

---@param self ember.Entity
---@param dt number
local function hoofbeats(self, dt)
  if not self:on_ground() then return end
  local vx, _, vz = self:velocity()
  local speed = math.sqrt(vx * vx + vz * vz)
  local galloping = speed > 1.15 * SPEED -- as the rig judges it
  local stride = galloping and GALLOP_METRES or TROT_METRES
  self.data.travelled = (self.data.travelled or 0) + speed * dt
  if self.data.travelled < stride then return end
  self.data.travelled = self.data.travelled % stride
  ember.play_sound(galloping and "horse_gallop" or "horse_step", self:position())
  if galloping then ember.burst("dust", 4, self:position()) end
end

ember.creature("horse", {
  description = "Saddled and willing. Sprint to gallop.",
  model = "horse",
  rig = "horse",
  ragdoll = true,
  size = { 1.2, 1.8, 1.2 },
  seat = { 0, 1.55, -0.03 },
  mass = 400,
  health = 80,
  regeneration = 0.5,
  speed = SPEED,
  sprint_speed = 14,
  swim_speed = 3,
  acceleration = 22,
  turn_speed = 240,
  jump_height = 2.2,
  faction = "livestock",
  enemies = "wild",
  brain = { kind = "timid", sight = 9, roam = 4, run = amble },
  hurt_effect = { sound = "horse_neigh" },
  death_effect = { emitter = "puff", count = 50, sound = "horse_neigh" },
  tick_interval = 0.05,
  on_tick = hoofbeats,
  on_spawn = function(self) self:add_status("ambling") end,
  on_mount = function(self)
    self:remove_status("ambling")
    self:animate(nil)
    ember.play_sound("horse_snort", self:eye())
  end,
})

-- Without `hours`, so that a horse which someone has left outside is still there in the morning.
ember.spawner("horses", {
  creature = "horse", on = "grass", interval = 45, group = { 1, 2 }, limit = 2, distance = { 35, 60 }, safe_radius = 70,
})
