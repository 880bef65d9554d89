-- The mod that is broken, mended, taken away and put back, and that must lose nothing by it.
local note = require("keeper:ledger").note

ember.furniture("statue", {
  model = "statue.vox",
  solid = false,
  tick_interval = 0.1,
  on_tick = function(self) note(self, "ticked") end,
})

ember.on("start", function()
  ember.state.statue = ember.state.statue or ember.spawn("statue", 4, 0, 4)
end)
