local FUSE = 1.1 -- seconds
local CLIMB = 18 -- m/s

ember.model("firework", {
  resolution = 26,
  shapes = {
    { box = { 0, 0, 0, 1, 7, 1 }, fill = "#b98a52" },
    { cylinder = { -2, 6, -2, 3, 13, 3 }, fill = "#d83a3a" },
    { box = { -2, 8, -2, 3, 10, 3 }, fill = "#fff0d0", paint = true },
    { cone = { -3, 13, -3, 4, 18, 4 }, fill = "#f5c242" },
  },
})

ember.emitter("starburst", {
  rate = 120, burst = 400, lifetime = 1.9, speed = { 11, 14 }, gravity = 3, drag = 2, stretch = 0.07, glow = 1,
  size = { 0.2, 0.16, 0.12, 0 },
  color = { "#ffffff", "#ffd75a", "#ff5a8a", "#9a6bff" },
})

ember.sound("firework_whistle", { tones = { { from = 900, to = 2400, attack = 0.2, duration = FUSE, volume = 0.2 } } })
ember.sound("firework_bang", { range = 120, tones = {
  { wave = "noise", from = 900, to = 120, duration = 0.7, volume = 0.8 },
  { from = 110, to = 40, duration = 0.4, volume = 0.7 },
  { wave = "noise", from = 5000, delay = 0.4, attack = 0.2, duration = 0.8, volume = 0.12 },
} })

ember.item("firework", {
  description = "Best after dark.",
  model = "firework",
  stack = 16,
  consume_effect = { sound = "firework_whistle" },
  on_consume = function(player)
    local x, y, z = player:eye()
    local dx, _, dz = player:aim()
    ember.task(function()
      -- It leans the way the player looks, so that it bursts in view.
      for _ = 1, FUSE * 20 do
        x, y, z = x + dx * CLIMB / 20, y + CLIMB / 20, z + dz * CLIMB / 20
        ember.burst("sparks", 6, x, y, z)
        ember.wait(1 / 20)
      end
      ember.burst("starburst", 400, x, y, z)
      ember.play_sound("firework_bang", x, y, z)
    end)
  end,
})
