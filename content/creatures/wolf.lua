-- Hunts in pairs by night. It howls when it finds prey, pounces from afar and bites from near.

ember.model("wolf", {
  resolution = 18,
  palette = {
    fur = "#7f8aa0", fur_dark = "#535b74", fur_light = "#aab3c4", cream = "#e9e6dc", nose = "#23222c",
    gum = "#c85a66", tooth = "#ffffff", eye = { color = "#ffc83a", glow = 0.9 },
  },
  parts = {
    body = {
      pivot = { 0, 12, 0 },
      shapes = {
        { box = { -4, 9, -11, 4, 17, 2 }, bevel = 2, fill = "fur" },
        { box = { -5, 7, -2, 5, 19, 8 }, bevel = 2, fill = "fur" },
        { box = { -5, 7, -11, 5, 10, 8 }, fill = "fur_light", paint = true },
        { box = { -6, 10, 3, 6, 18, 8 }, bevel = 2, fill = "fur_light" }, -- the ruff
        { box = { -3, 7, 6, 3, 14, 10 }, bevel = 1, fill = "cream" },
        { box = { -1, 5, 6, 1, 8, 8 }, fill = "cream" },
        {
          at = { -5, 13, -11 }, depth = 10, paint = true, key = { d = "fur_dark" },
          side = {
            ".........ddddddddd",
            ".........ddddddddd",
            "ddddddddddddddd.d.",
            "ddddddddddddd.....",
            ".ddd.ddd.dd.d.....",
            "..d...d...d.......",
          },
        },
        { at = { -1, 19, 0 }, depth = 2, key = { d = "fur_dark" }, side = { "d..d..", "dd.ddd" } },
      },
    },
    head = {
      pivot = { 0, 15, 7 },
      shapes = {
        { box = { -5, 13, 7, 5, 21, 14 }, bevel = 1, fill = "fur" },
        { box = { 4, 13, 8, 6, 16, 12 }, fill = "cream", mirror = true },
        { box = { 6, 14, 8, 7, 15, 10 }, fill = "cream", mirror = true },
        { box = { -1, 18, 7, 1, 21, 14 }, fill = "fur_dark", paint = true },
        {
          at = { -4, 15, 13 }, key = { e = "eye", k = "nose", d = "fur_dark", c = "cream" },
          front = { "ddd..ddd", "keeddeek", ".kk..kk.", "cc....cc", "cccccccc" },
        },
        { box = { -2, 14, 14, 2, 17, 19 }, fill = "cream" },
        { box = { -1, 16, 14, 1, 17, 18 }, fill = "fur" },
        { box = { -1, 16, 18, 1, 18, 20 }, fill = "nose" },
        { box = { 1, 13, 18, 2, 14, 19 }, fill = "tooth", mirror = true },
      },
    },
    jaw = {
      pivot = { 0, 13.5, 12 },
      shapes = {
        { box = { -2, 12, 11, 2, 14, 18 }, fill = "fur_light" },
        { box = { -1, 13, 12, 1, 14, 18 }, fill = "gum" },
      },
    },
    ear_left = {
      pivot = { 3, 20, 9 },
      shapes = {
        { at = { 2, 20, 8 }, depth = 2, key = { d = "fur_dark" }, front = { "..d", ".dd", "ddd", "ddd", "ddd" } },
        { box = { 3, 21, 9, 4, 23, 10 }, fill = "gum" },
      },
    },
    tail = {
      pivot = { 0, 15, -10 },
      shapes = {
        { line = { 0, 15, -10, 0, 13, -14 }, thickness = 3, fill = "fur_dark" },
        { line = { 0, 13, -14, 0, 10, -17 }, thickness = 4.6, fill = "fur" },
        { line = { 0, 9, -18, 0, 8, -20 }, thickness = 3, fill = "cream" },
      },
    },
    front_leg_left = {
      pivot = { 3.5, 10, 4 },
      shapes = {
        { box = { 2, 6, 2, 6, 12, 7 }, bevel = 1, fill = "fur" },
        { box = { 2, 2, 3, 5, 7, 6 }, fill = "fur" },
        { box = { 2, 0, 3, 5, 2, 7 }, fill = "cream" },
      },
    },
    back_leg_left = {
      pivot = { 3.5, 11, -8 },
      shapes = {
        { box = { 2, 6, -11, 6, 14, -4 }, bevel = 1, fill = "fur" },
        { box = { 2, 2, -11, 5, 8, -8 }, fill = "fur" },
        { box = { 2, 0, -11, 5, 2, -7 }, fill = "cream" },
      },
    },
    ear_right = { mirror_of = "ear_left" },
    front_leg_right = { mirror_of = "front_leg_left" },
    back_leg_right = { mirror_of = "back_leg_left" },
  },
})

ember.sound("wolf_howl", {
  range = 70, pitch = { 0.9, 1.1 },
  tones = {
    { wave = "triangle", from = 300, to = 520, attack = 0.35, duration = 0.7, volume = 0.3 },
    { wave = "triangle", from = 510, to = 400, delay = 0.35, attack = 0.25, duration = 1.7, volume = 0.35 },
  },
})

ember.sound("wolf_growl", {
  pitch = { 0.9, 1.1 },
  tones = {
    { wave = "saw", from = 85, to = 110, attack = 0.1, duration = 0.45, volume = 0.25 },
    { wave = "saw", from = 103, to = 128, attack = 0.1, duration = 0.45, volume = 0.2 },
  },
})

ember.sound("wolf_yelp", {
  pitch = { 0.9, 1.15 },
  tones = { { wave = "triangle", from = 950, to = 520, duration = 0.18 } },
})

local rest = require("creatures.rest")

---Runs beside the hunter brain, and gives fair warning of each hunt.
---@param self ember.Entity
local function howl_at_prey(self)
  rest(self, 0.5)
  local hunting = self:target() ~= nil
  if hunting and not self.data.hunting then ember.play_sound("wolf_howl", self:eye()) end
  self.data.hunting = hunting
  if not hunting and not self:moving() and math.random() < 0.01 then
    self:animate("howl")
    ember.play_sound("wolf_howl", self:eye())
  end
end

ember.loot("wolf", { drops = { { item = "meat", count = { 1, 2 } }, { item = "leather", count = { 1, 2 } } } })

ember.creature("wolf", {
  description = "Hunts by night. It crouches before it pounces.",
  model = "wolf",
  rig = "quadruped",
  ragdoll = true,
  size = { 0.9, 1.15, 0.9 },
  mass = 55,
  health = 45,
  speed = 3.6,
  sprint_speed = 7,
  faction = "wild",
  enemies = "player",
  loot = "wolf",
  brain = { kind = "hunter", sight = 18, sight_angle = 120, roam = 12, run = howl_at_prey },
  hurt_effect = { sound = "wolf_yelp" },
  death_effect = { emitter = "puff", sound = "wolf_yelp" },
  abilities = {
    primary = {
      kind = "melee", damage = 8, range = 1.7, angle = 50, buildup = 0.4, recover = 0.5, cooldown = 0.4,
      buildup_effect = { sound = "wolf_growl" }, hit_effect = { emitter = "impact", count = 6, sound = "cut" },
    },
    pounce = {
      kind = "leap", damage = 10, range = 1.5, min_range = 4, speed = 10, lift = 6.5, status = "bleeding",
      buildup = 0.55, action = 0.55, recover = 0.7, cooldown = 5, mobility = 0,
      buildup_effect = { sound = "wolf_growl" },
      action_effect = { emitter = "dust" }, hit_effect = { emitter = "impact", sound = "cut" },
    },
  },
})

ember.spawner("wolves", {
  creature = "wolf", on = "grass", hours = { 19.5, 4.5 }, interval = 25, group = { 1, 2 }, limit = 3, safe_radius = 45,
})
