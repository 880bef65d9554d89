-- A whole weapon in one file: a model, an effect, an attack and a hook.

local ARC_RANGE = 4
local ARC_DAMAGE = 6

-- A weapon points up from its grip, which is at the origin. Shapes are measured in voxels.
ember.model("thunder_mace", {
  resolution = 20,
  palette = { iron = "#4c556c", gold = "#e0a63e", grip = "#35608f", spark = { color = "#7fe0ff", glow = 1 } },
  shapes = {
    { box = { -1, -4, -1, 1, 16, 1 }, fill = "iron" },
    { box = { -1, -3, -1, 1, 4, 1 }, fill = "grip" },
    { box = { -2, -6, -2, 2, -3, 2 }, bevel = 1, fill = "gold" },
    { box = { -2, 10, -2, 2, 13, 2 }, bevel = 1, fill = "gold" },
    { ball = { -5, 12, -5, 5, 22, 5 }, fill = "iron" },
    { box = { -5, 16, -5, 5, 18, 5 }, fill = "spark", paint = true },
    { box = { -7, 16, -1, 7, 18, 1 }, fill = "gold" },
    { box = { -1, 16, -7, 1, 18, 7 }, fill = "gold" },
    { box = { -1, 22, -1, 1, 25, 1 }, fill = "gold" },
  },
})

ember.emitter("static", {
  rate = 60, lifetime = 0.15, shape = "ball", radius = 0.3, speed = { 1, 2 }, stretch = 0.08,
  size = { 0.04, 0.01 }, color = { "#ffffff", "#7fe0ff" }, glow = 1,
})

ember.weapon("thunder_mace", {
  description = "Lightning leaps from whatever it hits to all that stand near.",
  model = "thunder_mace",
  attachments = { { emitter = "static", offset = { 0, 0.85, 0 } } },
  primary = {
    kind = "melee", animation = "smash", damage = 14, angle = 40, knockback = 7, buildup = 0.25,
    action_effect = { sound = "base:whoosh" }, hit_effect = { emitter = "static", count = 40, sound = "base:clang" },
  },
  on_hit = function(attacker, target)
    local x, y, z = target:position()
    for _, other in ipairs(ember.nearby(x, y, z, ARC_RANGE)) do
      if other:alive() and other ~= attacker and other ~= target then
        ember.burst("static", 40, other:eye())
        other:damage(ARC_DAMAGE, attacker)
      end
    end
  end,
})
