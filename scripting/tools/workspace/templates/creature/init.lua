-- Save this file while the game runs, and every one of these creatures changes at once.

require("model")

ember.emitter("spore-cloud", {
  burst = 40, lifetime = 1.4, shape = "ball", radius = 0.5, speed = { 0.5, 2 }, drag = 2, wander = 0.2, glow = 0.7,
  size = { 0.1, 0.14, 0 }, color = { "#fff2a0", "#a0e060" },
})

ember.creature("NAME", {
  description = "A walking mushroom. It minds its own business until it is hit.",
  model = "mushroom",
  rig = "mushroom",
  size = { 0.8, 1.2, 0.8 },
  health = 60,
  speed = 3,

  -- A hunter attacks the factions in `enemies`, and whoever hurts it. Try enemies = "player".
  brain = "hunter",
  abilities = {
    primary = { kind = "melee", damage = 6, range = 1.6, buildup = 0.4, recover = 0.8 },
  },
  hurt_effect = { emitter = "spore-cloud", count = 12 },
  death_effect = { emitter = "spore-cloud" },

  prompt = "Pat",
  on_use = function(self, user)
    -- Each creature has its own `data`, which outlasts reloads and saves.
    self.data.pats = (self.data.pats or 0) + 1
    ember.burst("spore-cloud", 20, self:eye())
    user:say("Pats so far: " .. self.data.pats)
  end,
})

-- Typed in the chat as /NAME:get.
ember.command("get", {
  description = "Calls the creature.",
  operators_only = true,
  on_run = function(player)
    local x, y, z = player:position()
    local dx, _, dz = player:aim()
    ember.spawn("NAME", x + 3 * dx, y + 1, z + 3 * dz, math.deg(math.atan2(-dx, -dz)))
  end,
})
