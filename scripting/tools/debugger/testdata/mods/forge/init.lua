local anvil = require("anvil")
local heat = 20
ember.state.ticks = ember.state.ticks or 0

ember.on("start", function()
  ember.state.smith = ember.spawn("base:dummy", 1, 0, 2)
  ember.state.smith.data.skill = 7
  ember.task(function()
    for lap = 1, math.huge do
      ember.wait(0.05) -- waiting
      ember.state.lap = lap -- awake
    end
  end)
end)

ember.on("tick", function()
  ember.state.ticks = ember.state.ticks + 1
  local smith = ember.state.smith
  -- blank
  local blows = anvil.strike(heat, "twice") -- striking
  ember.emit("struck", blows) -- emitting
  if ember.state.cracked then anvil.crack(smith) end -- cracking
end)
