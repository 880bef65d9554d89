-- Changes another mod without touching its files. Take this mod away, and the mace is as it was.

-- Named fields merge, so the mace keeps its damage, its timing and its `on_hit`.
ember.patch("thunder_mace:thunder_mace", {
  name = "Fire Mace",
  description = "Sets fire to whatever it hits, and scorches all that stand near.",
  primary = { status = "base:burning" },
})

-- The model has the same id as the weapon, so this patch names its kind.
ember.patch("thunder_mace:thunder_mace", {
  palette = { iron = "#3a2c30", grip = "#a8281c", spark = { color = "#ff8a24" } },
}, "model")

-- A list is replaced whole.
ember.patch("thunder_mace:static", {
  rate = 70, lifetime = 0.5, speed = { 0.2, 0.8 }, gravity = -4, stretch = 0,
  size = { 0.1, 0.02 }, color = { "#ffe27a", "#ff8a24", "#c8321c" },
})

-- To add to a hook rather than replace it, listen for its event.
ember.on("hit", function(attacker, target)
  if attacker:held() == "thunder_mace:thunder_mace" then ember.burst("base:embers", 20, target:eye()) end
end)
