-- Grazes, and bolts from whoever hurts it.

ember.model("sheep", {
  resolution = 18,
  palette = {
    wool = "#f4eee0", wool_light = "#fffdf6", wool_dark = "#d8cdb8", face = "#8a6f66", face_light = "#b0948a",
    pink = "#e89a9c", hoof = "#2e272c", white = "#ffffff",
  },
  parts = {
    body = {
      pivot = { 0, 11, 0 },
      shapes = {
        { box = { -6, 5, -9, 6, 17, 8 }, bevel = 2, fill = "wool" },
        -- Tufts break up the box.
        { box = { 3, 10, 2, 8, 16, 7 }, bevel = 1, fill = "wool_light", mirror = true },
        { box = { 3, 7, -3, 8, 13, 2 }, bevel = 1, fill = "wool", mirror = true },
        { box = { 3, 10, -8, 8, 16, -3 }, bevel = 1, fill = "wool_light", mirror = true },
        { box = { -4, 14, -7, 1, 19, -2 }, bevel = 1, fill = "wool_light" },
        { box = { -1, 14, -3, 5, 19, 3 }, bevel = 1, fill = "wool_light" },
        { box = { -5, 14, 1, 0, 19, 6 }, bevel = 1, fill = "wool" },
        { box = { -4, 7, 6, 4, 13, 10 }, bevel = 1, fill = "wool_light" },
        { box = { -8, 5, -9, 8, 8, 10 }, fill = "wool_dark", paint = true },
      },
    },
    head = {
      pivot = { 0, 13, 6 },
      shapes = {
        { box = { -4, 12, 7, 4, 20, 14 }, bevel = 1, fill = "face" },
        { box = { -2, 12, 13, 2, 16, 16 }, fill = "face_light" },
        { box = { -1, 15, 15, 1, 16, 16 }, fill = "pink" },
        { box = { 1, 16, 13, 3, 18, 14 }, fill = "white", mirror = true },
        { box = { 1, 16, 13, 2, 18, 14 }, fill = "hoof", mirror = true },
        { box = { -4, 18, 6, 4, 22, 13 }, bevel = 1, fill = "wool" },
        { box = { -2, 19, 10, 2, 23, 15 }, bevel = 1, fill = "wool_light" },
      },
    },
    jaw = { pivot = { 0, 12, 11 }, shapes = { { box = { -2, 11, 11, 2, 12, 15 }, fill = "face" } } },
    ear_left = {
      pivot = { 4, 17.5, 10 },
      shapes = {
        { box = { 4, 16, 9, 8, 18, 11 }, fill = "face" },
        { box = { 5, 16, 10, 7, 17, 11 }, fill = "pink" },
      },
    },
    tail = { pivot = { 0, 14, -9 }, shapes = { { box = { -2, 10, -12, 2, 15, -8 }, bevel = 1, fill = "wool" } } },
    front_leg_left = {
      pivot = { 3.5, 7, 4.5 },
      shapes = {
        { box = { 2, 1, 3, 5, 7, 6 }, fill = "face" },
        { box = { 2, 0, 3, 5, 1, 6 }, fill = "hoof" },
      },
    },
    back_leg_left = {
      pivot = { 3.5, 7, -5.5 },
      shapes = {
        { box = { 2, 1, -7, 5, 7, -4 }, fill = "face" },
        { box = { 2, 0, -7, 5, 1, -4 }, fill = "hoof" },
      },
    },
    ear_right = { mirror_of = "ear_left" },
    front_leg_right = { mirror_of = "front_leg_left" },
    back_leg_right = { mirror_of = "back_leg_left" },
  },
})

-- Two close pitches beat against each other, which makes the quaver.
ember.sound("sheep_bleat", {
  pitch = { 0.85, 1.2 }, range = 24,
  tones = {
    { wave = "saw", from = 330, to = 290, attack = 0.05, duration = 0.6, volume = 0.14 },
    { wave = "saw", from = 341, to = 300, attack = 0.05, duration = 0.6, volume = 0.14 },
  },
})

local rest = require("creatures.rest")

---Runs beside the timid brain, which does the strolling and the fleeing.
---@param self ember.Entity
local function graze(self)
  local data = self.data
  if not data.bites_left then
    rest(self, 3, 8)
    if self:target() or self:moving() then return end
    if math.random() < 0.2 then
      ember.play_sound("sheep_bleat", self:eye())
      return
    end
    data.bites_left = 12
    self:animate("graze")
  end
  repeat
    rest(self, 0.25)
    data.bites_left = data.bites_left - 1
  until data.bites_left == 0 or self:moving()
  data.bites_left = nil
  self:animate(nil)
end

ember.loot("sheep", { drops = {
  { item = "meat", count = { 1, 3 } }, { item = "wool", count = { 1, 3 } }, { item = "leather", chance = 0.5 },
} })

ember.creature("sheep", {
  description = "Wants only to be left to the grass.",
  model = "sheep",
  rig = "quadruped",
  ragdoll = true,
  size = { 0.9, 1.15, 0.9 },
  mass = 70,
  health = 24,
  speed = 1.4,
  sprint_speed = 5.2,
  turn_speed = 300,
  faction = "livestock",
  enemies = "wild", -- a timid brain runs from its enemies
  loot = "sheep",
  brain = { kind = "timid", sight = 9, roam = 9, run = graze },
  hurt_effect = { emitter = "puff", count = 4, sound = "sheep_bleat" },
  death_effect = { emitter = "puff", sound = "sheep_bleat" },
})

ember.spawner("sheep", {
  creature = "sheep", on = "grass", hours = { 6, 18 }, interval = 8, group = { 2, 3 }, limit = 5, distance = { 20, 50 },
})
