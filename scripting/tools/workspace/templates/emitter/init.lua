-- Save this file while the game runs, and the particles change in mid-air.

require("model")

ember.emitter("NAME", {
  description = "A whirl of violet fire.",
  rate = 260, -- a second
  lifetime = 2,

  shape = "ring", radius = 0.3,
  direction = { 0, 1, 0 }, spread = 18, speed = { 0.6, 1.6 },
  gravity = -0.3, drag = 0.5, swirl = 200, spin = 180, wander = 0.1,

  -- Each particle passes through these over its life.
  size = { 0.04, 0.1, 0.07, 0 },
  color = { "#58b8ff", "#6a4bff", "#b03cf0", "#ff4fa8" },
  glow = 0.8,
})

ember.light("violet", { color = "#a888ff", range = 7, flicker = 0.2 })

-- An emitter can be placed by itself, fired once with ember.burst, or attached to anything.
ember.furniture("fire-urn", {
  model = "urn",
  size = { 0.9, 0.8, 0.9 },
  attachments = { { emitter = "NAME", light = "violet", offset = { 0, 0.8, 0 } } },
  prompt = "Stir",
  on_use = function(self) ember.burst("NAME", 400, self:eye()) end,
})

-- Typed in the chat as /NAME:get.
ember.command("get", {
  description = "Lights the fire in front of you.",
  operators_only = true,
  on_run = function(player)
    local x, y, z = player:position()
    local dx, _, dz = player:aim()
    ember.spawn("fire-urn", x + 3 * dx, y, z + 3 * dz)
  end,
})
