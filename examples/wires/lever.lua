ember.block("lever", {
  description = "Powers what touches it.",
  tags = "wired",
  prompt = "Pull",
  model = "lever",
  boxes = { { 0.1875, 0, 0.125, 0.8125, 0.75, 0.875 } },
  solid = false,
  facing = "player",
  support = "below",
  states = { on = { false, true } },
  variants = { { when = { on = true }, model = "lever_on", light = 5, light_color = "#ff6a3a" } },
  on_use = function(x, y, z)
    ember.set_block_state(x, y, z, { on = not ember.block_state(x, y, z, "on") })
    ember.play_sound("base:lamp_click", x + 0.5, y + 0.5, z + 0.5)
  end,
})
