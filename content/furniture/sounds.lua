ember.sound("creak", { range = 16, pitch = { 0.9, 1.1 }, tones = {
  { wave = "saw", from = 170, to = 290, attack = 0.08, duration = 0.28, volume = 0.1 },
  { wave = "saw", from = 310, to = 240, delay = 0.2, attack = 0.04, duration = 0.2, volume = 0.07 },
  { wave = "noise", from = 1800, duration = 0.04, volume = 0.25 },
} })

ember.sound("wood_knock", { range = 16, pitch = { 0.9, 1.1 }, tones = {
  { wave = "triangle", from = 150, to = 75, duration = 0.16, volume = 0.6 },
  { wave = "noise", from = 700, to = 300, duration = 0.08, volume = 0.35 },
} })

-- A loop: a low rush, with snaps at uneven times so that the repeat is hard to hear.
local crackle = {
  { wave = "noise", from = 320, duration = 3, volume = 0.2 },
  { wave = "noise", from = 380, attack = 1.5, duration = 3, volume = 0.15 },
  { wave = "noise", from = 320, attack = 2.95, duration = 3, volume = 0.2 },
}
for i, delay in ipairs({ 0.1, 0.34, 0.41, 0.9, 1.22, 1.3, 1.36, 1.85, 2.2, 2.51, 2.58, 2.86 }) do
  crackle[#crackle + 1] = { wave = "noise", from = 1500 + i * 830 % 2900, delay = delay, duration = 0.03, volume = 0.3 }
end
ember.sound("crackle", { range = 14, volume = 0.7, tones = crackle })
