ember.model("healing_potion", {
  resolution = 28,
  palette = { brew = { color = "#e8344e", glow = 0.35 }, glass = "#cfe9f2", cork = "#a8794a" },
  shapes = {
    { ball = { -4, 0, -4, 4, 8, 4 }, fill = "brew" },
    { box = { -4, 6, -4, 4, 8, 4 }, fill = "glass", paint = true },
    { box = { -1, 8, -1, 1, 10, 1 }, fill = "glass" },
    { cylinder = { -2, 10, -2, 2, 11, 2 }, fill = "glass" },
    { box = { -1, 11, -1, 1, 13, 1 }, fill = "cork" },
    { box = { 1, 4, 2, 2, 6, 4 }, fill = "#ffffff", paint = true },
  },
})

ember.sound("gulp", { range = 12, tones = {
  { from = 210, to = 420, duration = 0.1 },
  { from = 240, to = 500, delay = 0.15, duration = 0.1 },
  { wave = "triangle", from = 880, to = 1320, delay = 0.3, duration = 0.35, volume = 0.2 },
} })

ember.item("healing_potion", {
  description = "Restores 50 health.",
  model = "healing_potion",
  tags = "potion",
  stack = 8,
  heal = 50,
  consume_effect = { emitter = "healing", sound = "gulp" },
})
