ember.structure("camp", {
  at = { 5, 10 },
  shapes = {
    { cylinder = { -3, 0, -3, 4, 1, 4 }, fill = "air" },
    { cylinder = { -3, -1, -3, 4, 0, 4 }, fill = "path", chance = 0.6 },
    { cylinder = { -2, -1, -2, 3, 0, 3 }, fill = "path" },
  },
  spawns = {
    { id = "campfire", at = { 0.5, 0, 0 } },
    { id = "bench", at = { 0.2, 0, 2.8 }, yaw = 180 },
    { id = "stool", at = { 2.8, 0, -0.6 }, yaw = -90 },
    { id = "fireflies", at = { 2, 1.4, 4 } },
    { id = "training_dummy", at = { -10.8, 0, 0.5 }, yaw = 150 },
    { id = "anvil", at = { -14.5, 0, 6 }, yaw = 20 },
  },
})
