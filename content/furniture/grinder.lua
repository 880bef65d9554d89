local DAMAGE = 30 -- a second

ember.model("grinder", {
  resolution = 16,
  palette = require("furniture.palette"),
  parts = {
    base = { shapes = {
      { cylinder = { -12, 0, -12, 12, 2, 12 }, fill = "iron" },
      { cylinder = { -11, 1, -11, 11, 2, 11 }, fill = "gold" },
      { cylinder = { -10, 1, -10, 10, 2, 10 }, fill = "stone" },
      { cylinder = { -4, 2, -4, 4, 4, 4 }, fill = "iron" },
    } },
    blades = { shapes = {
      { cylinder = { -2, 4, -2, 2, 13, 2 }, fill = "dark_wood" },
      { cone = { -3, 13, -3, 3, 17, 3 }, fill = "red" },
      { at = { -12, 6, -4 }, key = { s = "steel", e = "#f2f6fa" }, layers = { {
        "e.......................",
        "ee......................",
        "seeeeeeeee..............",
        ".sssssssssssssssssssss..",
        "..sssssssssssssssssssss.",
        "..............eeeeeeeees",
        "......................ee",
        ".......................e",
      } } },
      { box = { -1, 10, -11, 1, 11, 11 }, fill = "steel" },
      { box = { 1, 10, -12, 2, 11, -2 }, fill = "#f2f6fa" },
      { box = { 2, 10, -12, 4, 11, -10 }, fill = "#f2f6fa" },
      { box = { -2, 10, 2, -1, 11, 12 }, fill = "#f2f6fa" },
      { box = { -4, 10, 10, -2, 11, 12 }, fill = "#f2f6fa" },
    } },
  },
})

-- An animation called `idle` plays by itself.
ember.rig("grinder", {
  bones = { base = "", blades = "base" },
  animations = {
    idle = { duration = 0.5, loop = true, bones = { blades = { {}, { rotate = { 0, -360, 0 } } } } },
  },
})

local whirr = {}
for i = 0, 3 do
  whirr[i + 1] = { wave = "noise", from = 500, to = 900, delay = i / 8, attack = 0.06, duration = 1 / 8, volume = 0.2 }
end
ember.sound("grinder_whirr", { range = 10, tones = whirr })

ember.sound("grinder_bite", { range = 20, pitch = { 0.85, 1.2 }, tones = {
  { wave = "saw", from = 900, to = 500, duration = 0.12, volume = 0.18 },
  { wave = "noise", from = 4500, to = 2500, duration = 0.14, volume = 0.3 },
} })

ember.furniture("grinder", {
  description = "Its blades cut whatever stands in them.",
  model = "grinder",
  rig = "grinder",
  size = { 1.5, 1, 1.5 },
  solid = false,
  attachments = { { sound = "grinder_whirr" } },
  on_touch = function(self, other, dt)
    other:damage(DAMAGE * dt)
    -- This runs sixty times a second, which is too often for sparks and noise.
    if ember.time() >= (self.data.next_bite or 0) then
      self.data.next_bite = ember.time() + 0.2
      local x, y, z = self:position()
      ember.burst("sparks", 14, x, y + 0.6, z)
      ember.play_sound("grinder_bite", x, y, z)
    end
  end,
})
