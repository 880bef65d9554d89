-- The particles and sounds that many weapons and creatures share.

ember.emitter("impact", {
  rate = 0, burst = 12, lifetime = 0.3, shape = "ball", radius = 0.1, speed = { 4, 9 }, drag = 6, stretch = 0.03,
  size = { 0.09, 0.02 }, color = { "#ffffff", "#ffd66b", "#ff8a3c" }, glow = 1,
})

ember.emitter("dust", {
  rate = 0, burst = 8, lifetime = 0.6, shape = "disc", radius = 0.4, speed = { 1, 2.5 }, drag = 3, gravity = -1,
  spin = 120, size = { 0.15, 0.3, 0.1 }, color = { "#d9c9a6", "#c4b59600" },
})

ember.emitter("rubble", {
  rate = 0, burst = 24, lifetime = 0.6, shape = "disc", radius = 0.6, direction = { 0, 1, 0 }, spread = 35,
  speed = { 3, 7 }, gravity = 22, spin = 400, size = { 0.22, 0.18, 0.05 }, color = { "#b09872", "#76624a" },
})

ember.emitter("puff", {
  rate = 0, burst = 26, lifetime = 0.8, shape = "ball", radius = 0.45, speed = { 1, 3 }, drag = 3, gravity = -2,
  spin = 150, size = { 0.25, 0.38, 0.05 }, color = { "#ffffff", "#d5d9e2" },
})

ember.sound("swish", {
  pitch = { 0.9, 1.15 },
  tones = { { wave = "noise", from = 2600, to = 700, attack = 0.04, duration = 0.16, volume = 0.4 } },
})

ember.sound("whoosh", {
  pitch = { 0.9, 1.1 },
  tones = {
    { wave = "noise", from = 1100, to = 220, attack = 0.08, duration = 0.32 },
    { from = 150, to = 70, attack = 0.08, duration = 0.3, volume = 0.2 },
  },
})

ember.sound("cut", {
  pitch = { 0.9, 1.15 },
  tones = {
    { wave = "noise", from = 3800, to = 1200, duration = 0.09 },
    { wave = "triangle", from = 210, to = 80, duration = 0.12 },
  },
})

ember.sound("thud", {
  pitch = { 0.85, 1.1 },
  tones = {
    { from = 150, to = 50, duration = 0.16, volume = 0.7 },
    { wave = "noise", from = 600, to = 200, duration = 0.07, volume = 0.3 },
  },
})

-- Partials that are out of tune with each other are what make it metal.
ember.sound("clang", {
  pitch = { 0.92, 1.08 },
  tones = {
    { from = 820, duration = 0.4, volume = 0.3 },
    { from = 1370, duration = 0.3, volume = 0.22 },
    { from = 2310, duration = 0.2, volume = 0.16 },
    { wave = "noise", from = 5000, duration = 0.04, volume = 0.3 },
  },
})

ember.sound("quake", {
  range = 48,
  tones = {
    { from = 95, to = 30, duration = 0.7, volume = 0.7 },
    { wave = "noise", from = 500, to = 70, duration = 0.8, volume = 0.4 },
  },
})
