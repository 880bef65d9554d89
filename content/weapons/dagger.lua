-- Short and very quick. Dash past an enemy, turn, and stab it in the back.

local BACKSTAB_DAMAGE = 12

ember.model("dagger", {
  resolution = 22,
  palette = {
    edge = "#f1f6fb", steel = "#9fb0c6", gold = "#f2c14a", grip = "#3c2f52", wrap = "#66508a",
    gem = { color = "#6dff7a", glow = 0.6 },
  },
  shapes = {
    {
      at = { 0, 4, -2 },
      key = { e = "edge", s = "steel" },
      side = { "e....", "ee...", "see..", ".see.", ".ssee", ".ssee", "..see", ".ssee", ".sse.", ".sse.", ".sse." },
    },
    {
      at = { -1, -4, -3 }, depth = 2,
      key = { g = "gold", h = "grip", w = "wrap", o = "gem" },
      side = { "......g", ".ggoggg", "g.ggg..", "...h...", "...w...", "...h...", "...w...", "..ggg..", "...o..." },
    },
  },
})

---@param attacker ember.Entity
---@param target ember.Entity
local function backstab(attacker, target)
  local x, _, z = attacker:position()
  local target_x, _, target_z = target:position()
  local facing = math.rad(target:yaw())
  local ahead = (x - target_x) * math.sin(facing) + (z - target_z) * math.cos(facing)
  -- Within 60 degrees of straight behind.
  if ahead < -0.5 * attacker:distance(target) then
    ember.burst("bleeding", 16, target:eye())
    target:damage(BACKSTAB_DAMAGE, attacker)
  end
end

ember.weapon("dagger", {
  description = "Very quick, and three times as deadly from behind. The other button dashes, and draws blood.",
  model = "dagger",
  tags = { "melee", "blade" },
  primary = {
    kind = "melee", animation = "stab", damage = 6, range = 2, angle = 40, knockback = 0.5,
    buildup = 0.07, action = 0.06, recover = 0.12, mobility = 1,
    action_effect = { sound = "swish" }, hit_effect = { emitter = "impact", count = 6, sound = "cut" },
    on_hit = backstab,
  },
  secondary = {
    kind = "dash", damage = 10, range = 1.6, angle = 90, knockback = 1, status = "bleeding", speed = 22,
    buildup = 0.12, action = 0.28, recover = 0.2, cooldown = 2,
    action_effect = { emitter = "dust", sound = "whoosh" }, hit_effect = { emitter = "impact", sound = "cut" },
  },
})
