-- Emitters, a light and a sound, and an item that lets them loose.

local SECONDS = 8

-- A particle is born on the ring and flies outward. A gravity below 0 lifts it while `swirl` carries it round.
ember.emitter("petals", {
  rate = 420, lifetime = 2.2, shape = "ring", radius = 0.2,
  speed = { 0.55, 0.75 }, gravity = -1.5, swirl = 320, spin = 400, wander = 0.06,
  size = { 0.03, 0.1, 0.12, 0.1, 0 },
  color = { "#fff6d8", "#ffc2dc", "#ff74ae", "#b45cf0" },
  glow = 0.5,
})

-- With no rate, it only comes in bursts.
ember.emitter("scatter", {
  extends = "petals",
  rate = 0, lifetime = 1.2, speed = { 3, 7 }, drag = 2, swirl = 60,
})

ember.light("blush", { color = "#ff8cc0", range = 7, intensity = 1.5, flicker = 0.2 })

ember.sound("wind", {
  tones = {
    { wave = "noise", from = 300, to = 900, attack = 0.7, duration = 1.6, volume = 0.3 },
    { wave = "sine", from = 880, to = 1320, delay = 0.3, attack = 0.4, duration = 1.2, volume = 0.06 },
  },
})

ember.model("jar", {
  resolution = 24,
  palette = { petal = { color = "#ff74ae", glow = 0.5 }, glass = "#d8eef8", cork = "#a87848" },
  shapes = {
    { ball = { -5, 0, -5, 5, 10, 5 }, fill = "petal" },
    { box = { -5, 0, -5, 5, 10, 5 }, fill = "glass", paint = true, chance = 0.2 },
    { cylinder = { -3, 9, -3, 3, 12, 3 }, fill = "glass" },
    { cylinder = { -2, 12, -2, 2, 14, 2 }, fill = "cork" },
  },
})

ember.item("jar", {
  name = "Jar of Wind",
  model = "jar",
  on_consume = function(player)
    local x, y, z = player:position()
    local dx, _, dz = player:aim()
    local whirlwind = ember.spawn("petals", x + 3 * dx, y, z + 3 * dz)
    whirlwind:attach({ light = "blush", sound = "wind", offset = { 0, 1.5, 0 } })
    whirlwind:set_timer("die_down", SECONDS)
  end,
})

-- A reload would cancel `ember.after` and leave the whirlwind for ever. A named timer is kept, in a saved world too.
ember.on_timer("die_down", function(whirlwind)
  ember.burst("scatter", 200, whirlwind:position())
  whirlwind:remove()
end)
