local breakable = require("physics.breakable")

ember.furniture("keg", breakable(50, {
  description = "A barrel that tumbles. What is in it spills when it breaks.",
  model = "barrel",
  loose = true,
  size = { 0.85, 1.05, 0.85 },
  -- Two boxes in a cross are round enough to roll a little way.
  boxes = { { -0.43, 0, -0.2, 0.43, 1.05, 0.2 }, { -0.2, 0, -0.43, 0.2, 1.05, 0.43 } },
  mass = 35,
  buoyancy = 2.5,
  slots = 9,
  collide_effect = { sound = "wood_knock" },
}))

ember.define("base:recipe", "keg", {
  result = "keg", pattern = { "PSP", "P.P", "PSP" }, key = { P = "#planks", S = "stick" },
})
