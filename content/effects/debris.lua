-- What flies when a block breaks or lands.

ember.emitter("stone_chips", {
  burst = 26, lifetime = 1, shape = "box", extent = { 0.8, 0.8, 0.8 },
  direction = { 0, 1, 0 }, spread = 70, speed = { 1.5, 4 }, gravity = 16, spin = 320, collide = "bounce",
  size = { 0.2, 0.17, 0.12, 0 },
  color = "#9a9ca3",
})
ember.emitter("soil_chips", { extends = "stone_chips", color = "#86603c" })
ember.emitter("wood_chips", { extends = "stone_chips", color = "#b0804a" })
ember.emitter("pale_chips", { extends = "stone_chips", color = "#efe6cf" })
ember.emitter("glass_chips", { extends = "stone_chips", color = "#d5f1ffc0", size = { 0.13, 0.1, 0 }, glow = 0.4 })
ember.emitter("leaf_chips", {
  extends = "stone_chips", lifetime = 1.3, gravity = 5, drag = 3, wander = 0.2, bounce = 0,
  size = { 0.13, 0.12, 0.1, 0 }, color = { "#7cc142", "#4e9a38" },
})

ember.emitter("dust_puff", {
  burst = 14, lifetime = 0.5, shape = "ring", radius = 0.55, speed = { 0.6, 1.5 }, drag = 4, gravity = -0.8, spin = 90,
  size = { 0.1, 0.22, 0.26 },
  color = { "#e6dcc8b0", "#e6dcc800" },
})
