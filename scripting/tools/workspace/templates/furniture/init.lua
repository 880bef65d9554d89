-- Save this file while the game runs, and every one that has been placed changes at once.

require("model")

local REACH = 3 -- metres
local HEALING = 5 -- health a second

ember.light("crystal", { color = "#6dffb0", range = 6, flicker = 0.1 })

ember.emitter("green-motes", {
  rate = 10, lifetime = 1.6, shape = "ball", radius = 0.4, speed = 0.1, gravity = -0.5, swirl = 120, glow = 1,
  size = { 0, 0.07, 0 }, color = { "#e8fff0", "#4fe090" },
})

ember.furniture("NAME", {
  description = "A shrine that heals whoever stands near.",
  model = "shrine",
  size = { 1, 1.7, 1 },
  attachments = { { light = "crystal", emitter = "green-motes", offset = { 0, 1.3, 0 } } },

  tick_interval = 0.5,
  on_tick = function(self, dt)
    local x, y, z = self:position()
    for _, other in ipairs(ember.nearby(x, y, z, REACH)) do
      other:heal(HEALING * dt)
    end
  end,

  prompt = "Touch",
  on_use = function(self, user)
    ember.burst("green-motes", 60, self:eye())
    user:heal(user:max_health())
  end,
})

-- Typed in the chat as /NAME:get.
ember.command("get", {
  description = "Puts the furniture in your hand, to place with the right button.",
  operators_only = true,
  on_run = function(player) player:equip("NAME") end,
})
