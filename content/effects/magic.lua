ember.emitter("magic", {
  rate = 60, burst = 60, lifetime = 1.2, shape = "ring", radius = 0.45,
  direction = { 0, 1, 0 }, spread = 35, speed = { 0.3, 2 }, gravity = -0.8, drag = 1,
  swirl = 260, spin = 300, glow = 1,
  size = { 0.03, 0.12, 0.08, 0.1, 0 },
  color = { "#ffffff", "#7fe3ff", "#8a7bff", "#dc66ff", "#ff8ad8" },
})

ember.emitter("healing", { extends = "magic", burst = 40, color = { "#ffffff", "#b9ff8a", "#4fe07c", "#2cc9a0" } })

-- Going in and out of transparency makes each one blink.
ember.emitter("fireflies", {
  rate = 6, burst = 30, lifetime = 7, shape = "box", extent = { 9, 2, 9 },
  speed = { 0.02, 0.15 }, wander = 0.6, glow = 1,
  size = 0.07,
  color = { "#e8ff7000", "#f4ff8a", "#b8f04a30", "#f4ff8a", "#e8ff70", "#b8f04a30", "#f4ff8a", "#e8ff7000" },
})

ember.emitter("glint", {
  rate = 8, burst = 10, lifetime = 0.45, shape = "ball", radius = 0.15, speed = { 0.8, 1.8 }, drag = 3, glow = 1,
  size = { 0.03, 0.08, 0 },
  color = { "#ffffff", "#ffe48a" },
})
