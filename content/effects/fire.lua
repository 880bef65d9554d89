-- A particle passes through its sizes and colours in order. A colour that ends in 00 has faded out.

ember.emitter("fire", {
  rate = 70, burst = 45, lifetime = 0.75, shape = "ball", radius = 0.28,
  direction = { 0, 1, 0 }, spread = 55, speed = { 0.2, 1.9 }, gravity = -3.8, drag = 1.8,
  wander = 0.06, spin = 160, glow = 1,
  size = { 0.14, 0.27, 0.2, 0.11, 0.02 },
  color = { "#ffe07a", "#ffae2a", "#f8761a", "#e04212", "#a8201090" },
})

ember.emitter("smoke", {
  rate = 9, burst = 22, lifetime = 4.5, shape = "ball", radius = 0.22,
  direction = { 0.15, 1, 0 }, spread = 45, speed = { 0.6, 2 }, gravity = -0.8, drag = 1,
  wander = 0.22, spin = 35,
  size = { 0.12, 0.34, 0.5, 0.66 },
  color = { "#77726e70", "#a9a6a470", "#cfcfd240", "#e6e8ee00" },
})

ember.emitter("sparks", {
  rate = 45, burst = 26, lifetime = 0.5,
  direction = { 0, 1, 0 }, spread = 105, speed = { 2.5, 7 }, gravity = 13, drag = 1.6,
  stretch = 0.035, glow = 1, collide = "bounce", bounce = 0.5,
  size = { 0.055, 0.045, 0.01 },
  color = { "#ffffff", "#ffe27a", "#ffa02e", "#f0501a" },
})

ember.emitter("embers", {
  rate = 9, burst = 36, lifetime = 2.4, shape = "ball", radius = 0.35,
  direction = { 0, 1, 0 }, spread = 45, speed = { 0.8, 2.6 }, gravity = -0.7, drag = 1.1,
  wander = 0.28, swirl = 50, spin = 240, glow = 1,
  size = { 0.06, 0.055, 0.04, 0 },
  color = { "#ffe9a0", "#ffa632", "#ff6a1e", "#d03014" },
})

ember.emitter("torch_fire", {
  extends = "fire", rate = 26, burst = 12, lifetime = 0.5, radius = 0.07, speed = { 0.1, 0.5 }, wander = 0.02,
  size = { 0.08, 0.14, 0.09, 0.01 },
})

ember.light("firelight", { color = "#ffa04a", range = 11, intensity = 1.5, flicker = 0.3 })
ember.light("lamplight", { color = "#ffcf8a", range = 11, intensity = 1.6, flicker = 0.04 })
