ember.emitter("splash", {
  rate = 80, burst = 70, lifetime = 0.8, shape = "disc", radius = 0.45,
  direction = { 0, 1, 0 }, spread = 32, speed = { 2, 6.2 }, gravity = 14, spin = 200, glow = 0.25,
  size = { 0.17, 0.13, 0.09, 0.03 },
  color = { "#ffffff", "#d2f1ffe8", "#86cdf5c0" },
})

-- It covers only thirty metres, so attach it above a player rather than placing many.
ember.emitter("rain", {
  rate = 3400, burst = 500, lifetime = 1.2, shape = "box", extent = { 30, 4, 30 },
  direction = { 0.08, -1, 0 }, spread = 1, speed = { 15, 19 }, stretch = 0.035, glow = 0.2,
  size = 0.016,
  color = { "#cfe4ff00", "#cfe4ffb0", "#cfe4ffb0", "#cfe4ff90" },
})
