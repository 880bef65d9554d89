-- Every sound is a list of tones. A range of pitch keeps a repeated one from sounding mechanical.

ember.sound("water_splash", { pitch = { 0.85, 1.15 }, tones = {
  { wave = "noise", from = 2600, to = 700, attack = 0.02, duration = 0.55, volume = 0.55 },
  { from = 170, to = 70, duration = 0.18, volume = 0.4 },
  { from = 480, to = 950, delay = 0.2, duration = 0.07, volume = 0.14 },
  { from = 620, to = 1300, delay = 0.33, duration = 0.06, volume = 0.1 },
} })

ember.sound("rainfall", { volume = 0.4, tones = {
  { wave = "noise", from = 4200, attack = 0.02, duration = 3, volume = 0.3 },
  { wave = "noise", from = 3600, delay = 0.3, attack = 1.2, duration = 2.7, volume = 0.25 },
  { wave = "noise", from = 4200, attack = 2.95, duration = 3, volume = 0.3 },
} })

ember.sound("pickup", { range = 12, pitch = { 0.95, 1.15 }, tones = {
  { wave = "triangle", from = 660, duration = 0.08, volume = 0.3 },
  { wave = "triangle", from = 990, delay = 0.06, duration = 0.16, volume = 0.3 },
} })

ember.sound("place", { range = 20, pitch = { 0.9, 1.1 }, tones = {
  { from = 190, to = 85, duration = 0.12, volume = 0.6 },
  { wave = "noise", from = 900, to = 400, duration = 0.07, volume = 0.3 },
} })

ember.sound("break_stone", { pitch = { 0.85, 1.15 }, tones = {
  { wave = "noise", from = 1900, to = 500, duration = 0.22, volume = 0.55 },
  { wave = "triangle", from = 210, to = 90, duration = 0.1, volume = 0.4 },
  { wave = "noise", from = 1300, delay = 0.11, duration = 0.07, volume = 0.25 },
} })

ember.sound("break_soil", { pitch = { 0.85, 1.15 }, tones = {
  { wave = "noise", from = 620, to = 220, attack = 0.015, duration = 0.2, volume = 0.6 },
  { from = 115, to = 60, duration = 0.12, volume = 0.4 },
} })

ember.sound("break_wood", { pitch = { 0.85, 1.15 }, tones = {
  { wave = "triangle", from = 340, to = 170, duration = 0.1, volume = 0.5 },
  { wave = "noise", from = 1500, to = 700, duration = 0.09, volume = 0.4 },
  { wave = "triangle", from = 240, to = 140, delay = 0.07, duration = 0.1, volume = 0.3 },
} })

ember.sound("break_leaves", { range = 16, pitch = { 0.85, 1.2 }, tones = {
  { wave = "noise", from = 4200, to = 2200, attack = 0.03, duration = 0.22, volume = 0.35 },
} })

ember.sound("break_glass", { pitch = { 0.9, 1.15 }, tones = {
  { wave = "noise", from = 6500, to = 4000, duration = 0.16, volume = 0.35 },
  { from = 2900, duration = 0.22, volume = 0.18 },
  { from = 3850, delay = 0.06, duration = 0.2, volume = 0.14 },
  { from = 3300, delay = 0.14, duration = 0.25, volume = 0.1 },
} })
