ember.model("meat", {
  resolution = 26,
  palette = { roast = "#a9512b", crust = "#7d3820", bone = "#f3ead3" },
  shapes = {
    { box = { -1, 1, -1, 1, 7, 1 }, fill = "bone" },
    { box = { -2, 0, -1, 2, 2, 1 }, fill = "bone" },
    { ball = { -2.5, 4, -2.5, 2.5, 10, 2.5 }, fill = "roast" },
    { ball = { -4, 6, -3.5, 4, 14, 3.5 }, fill = "roast" },
    { box = { -4, 8, -4, 4, 14, 4 }, fill = "crust", paint = true, chance = 0.25 },
    { box = { -4, 10, -4, 4, 14, 4 }, fill = "#cb7a3c", paint = true, chance = 0.25 },
  },
})

ember.sound("munch", { range = 12, pitch = { 0.9, 1.1 }, tones = {
  { wave = "noise", from = 1300, to = 500, duration = 0.09 },
  { wave = "noise", from = 1100, to = 450, delay = 0.16, duration = 0.09 },
  { wave = "noise", from = 900, to = 400, delay = 0.32, duration = 0.1, volume = 0.35 },
} })

ember.item("meat", {
  description = "Restores 25 health.",
  model = "meat",
  tags = "food",
  stack = 16,
  heal = 25,
  consume_effect = { emitter = "healing", count = 16, sound = "munch" },
})
