local made_of = require("building.made_of")

local boxes = { { 0.125, 0, 0, 0.25, 1, 0.125 }, { 0.75, 0, 0, 0.875, 1, 0.125 } }
for rung = 0, 3 do
  boxes[#boxes + 1] = { 0.25, 0.0625 + rung / 4, 0.03125, 0.75, 0.15625 + rung / 4, 0.09375 }
end

ember.block("ladder", made_of("wood", {
  description = "Walk into it or jump to climb.",
  color = "#96693c",
  facing = "wall",
  support = "behind",
  solid = false,
  climbable = true,
  boxes = boxes,
}))
