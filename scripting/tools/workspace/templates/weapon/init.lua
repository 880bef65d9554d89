-- Save this file while the game runs, and the weapon changes in your hand.

require("model")

ember.emitter("frost", {
  rate = 14, burst = 30, lifetime = 0.7, shape = "ball", radius = 0.2, speed = { 0.2, 1.2 }, gravity = 1.5, glow = 1,
  size = { 0.06, 0 }, color = { "#ffffff", "#7fd8ff" },
})

ember.status("frozen", { duration = 2, speed_scale = 0.3, color = "#7fd8ff", tint = "#9fdcff" })

ember.weapon("NAME", {
  description = "A blade of ice. The right button sends out a freezing wave.",
  model = "blade",
  attachments = { { emitter = "frost", offset = { 0, 0.8, 0 } } },

  primary = { kind = "melee", damage = 15, range = 3, knockback = 5, hit_effect = { emitter = "frost" } },
  secondary = {
    kind = "shockwave", damage = 5, range = 6, buildup = 0.4, cooldown = 3, status = "frozen",
    action_effect = { emitter = "frost" },
  },

  -- Each hit heals whoever holds it.
  on_hit = function(attacker, target)
    attacker:heal(2)
  end,
})

-- Typed in the chat as /NAME:get.
ember.command("get", {
  description = "Puts the weapon in your hand.",
  operators_only = true,
  on_run = function(player) player:equip("NAME") end,
})
