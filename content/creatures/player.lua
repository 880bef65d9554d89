require("creatures.player_model")
local slots = require("armor.slots")

ember.sound("player_hurt", {
  pitch = { 0.9, 1.1 },
  tones = {
    { wave = "triangle", from = 260, to = 150, duration = 0.16 },
    { wave = "noise", from = 700, to = 300, duration = 0.08, volume = 0.3 },
  },
})

ember.sound("player_death", {
  tones = {
    { wave = "triangle", from = 330, duration = 0.25 },
    { wave = "triangle", from = 262, delay = 0.2, duration = 0.25 },
    { wave = "triangle", from = 220, to = 196, delay = 0.4, duration = 0.8 },
  },
})

ember.sound("roll", { tones = { { wave = "noise", from = 500, to = 180, attack = 0.08, duration = 0.35 } } })

ember.creature("player", {
  name = "Adventurer",
  model = "player",
  rig = "biped",
  faction = "player",
  speed = 5.5,
  sprint_speed = 8.5,
  acceleration = 70,
  turn_speed = 900,
  regeneration = 1,
  inventories = slots.inventories,
  hurt_effect = { sound = "player_hurt" },
  death_effect = { emitter = "puff", sound = "player_death" },
  abilities = {
    primary = {
      kind = "melee", animation = "stab", damage = 4, range = 2, angle = 45, knockback = 3,
      buildup = 0.1, action = 0.08, recover = 0.22, mobility = 0.9,
      action_effect = { sound = "swish" }, hit_effect = { emitter = "impact", count = 5, sound = "thud" },
    },
    roll = { kind = "roll", speed = 11, cooldown = 0.25, action_effect = { emitter = "dust", sound = "roll" } },
  },
})
