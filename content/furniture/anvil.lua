ember.model("anvil", {
  resolution = 16,
  palette = require("furniture.palette"),
  shapes = {
    { cylinder = { -6, 0, -6, 6, 6, 6 }, fill = "dark_wood" },
    { cylinder = { -5, 5, -5, 5, 6, 5 }, fill = "pale_wood" },
    { box = { -4, 6, -3, 4, 8, 3 }, fill = "iron" },
    { box = { -2, 8, -2, 2, 11, 2 }, fill = "iron" },
    { box = { -7, 11, -3, 5, 14, 3 }, fill = "iron" },
    { box = { -7, 14, -3, 5, 15, 3 }, fill = "steel" },
    { box = { 5, 12, -2, 8, 15, 2 }, fill = "iron" },
    { box = { 8, 13, -1, 11, 15, 1 }, fill = "iron" },
  },
})

-- Overtones that are not multiples of the lowest are what make it sound like metal.
ember.sound("anvil_ring", { pitch = { 0.97, 1.03 }, tones = {
  { from = 1180, duration = 0.9, volume = 0.3 },
  { from = 2710, duration = 0.5, volume = 0.2 },
  { from = 4130, duration = 0.25, volume = 0.12 },
  { wave = "noise", from = 3500, duration = 0.03, volume = 0.4 },
} })

ember.furniture("anvil", {
  model = "anvil",
  size = { 1, 0.95, 0.75 },
  prompt = "Strike",
  on_use = function(self)
    local x, y, z = self:position()
    ember.burst("sparks", 30, x, y + 1, z)
    ember.play_sound("anvil_ring", x, y, z)
  end,
})
