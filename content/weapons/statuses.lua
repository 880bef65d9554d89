-- A status cannot know the shape of whoever has it, so its particles are placed to suit a person.

ember.emitter("burning", {
  rate = 30, lifetime = 0.6, shape = "ball", radius = 0.4, direction = { 0, 1, 0 }, speed = { 1, 2 }, spin = 200,
  size = { 0.2, 0.14, 0.03 }, color = { "#ffe27a", "#ff8a24", "#c8321c" }, glow = 1,
})

ember.status("burning", {
  duration = 3, interval = 0.5, damage = 1.5, damage_type = "fire", color = "#ff8a24",
  attachments = { { emitter = "burning", light = "firelight", offset = { 0, 0.8, 0 } } },
  on_pulse = function(target)
    if target:in_water() then target:remove_status("burning") end
  end,
})

ember.emitter("bleeding", {
  rate = 12, lifetime = 0.5, shape = "ball", radius = 0.35, gravity = 9, size = { 0.09, 0.05 }, color = "#c4222e",
})

ember.status("bleeding", {
  duration = 5, damage = 2, color = "#e0414b",
  attachments = { { emitter = "bleeding", offset = { 0, 0.9, 0 } } },
})

ember.emitter("chilled", {
  rate = 16, lifetime = 0.9, shape = "ball", radius = 0.55, speed = 0.2, gravity = 1, spin = 120,
  size = { 0.04, 0.11, 0.02 }, color = { "#ffffff", "#8fd8ff" }, glow = 0.7,
})

ember.status("chilled", {
  duration = 2, speed_scale = 0.55, color = "#8fd8ff", tint = "#a8d4ff",
  attachments = { { emitter = "chilled", offset = { 0, 0.9, 0 } } },
})

ember.emitter("stunned", {
  rate = 10, lifetime = 0.7, shape = "ring", radius = 0.45, speed = 0, swirl = 360, spin = 300,
  size = { 0.04, 0.12, 0.04 }, color = "#ffe45c", glow = 1,
})

ember.status("stunned", {
  duration = 1.5, speed_scale = 0, stuns = true, color = "#ffe45c",
  attachments = { { emitter = "stunned", bone = "head", offset = { 0, 0.7, 0 } } },
})
