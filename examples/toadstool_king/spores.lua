ember.emitter("spores", {
  rate = 25, burst = 40, lifetime = 1.2, shape = "ball", radius = 0.3, speed = { 0.3, 1.5 }, drag = 1, wander = 0.15,
  size = { 0.04, 0.11, 0 }, color = { "#f0ffb0", "#a8e02a" }, glow = 0.8,
})

ember.emitter("spore_fall", { extends = "spores", shape = "disc", radius = 1.4, direction = { 0, -1, 0 } })

ember.status("poisoned", {
  duration = 4, damage = 2, speed_scale = 0.8, color = "#a8e02a", tint = "#d0f0a0",
  attachments = { { emitter = "spores", offset = { 0, 1, 0 } } },
})

ember.model("puffball", {
  shapes = {
    { ball = { -3, -3, -3, 3, 3, 3 }, fill = "#a8e02a" },
    { box = { -3, -3, -3, 3, 3, 3 }, fill = "#8a3cc8", paint = true, chance = 0.2 },
  },
})

ember.projectile("puffball", {
  model = "puffball", radius = 0.3, gravity_scale = 0.2, damage = 6, status = "poisoned",
  attachments = { { emitter = "spores" } },
  impact_effect = { emitter = "spores", sound = "base:thud" },
})
