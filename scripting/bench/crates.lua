-- One-metre crates that never sleep stand in towers of ten. Every other tower leans, and falls on its neighbours.
local count = ember.setting("count", { default = 1000 })
local scene = ember.setting("scene", { default = "towers", choices = { "towers", "asleep" } })

ember.furniture("crate", { loose = true, sleeps = scene == "asleep", friction = 0.6, mass = 1000 })
ember.patch("base:world", { physics = { gravity = 9.81 } })

ember.on("start", function()
  local side = math.ceil(math.sqrt(count / 10))
  for i = 0, count - 1 do
    local tower, level = math.floor(i / 10), i % 10
    local lean = scene == "towers" and tower % 2 == 1 and 0.2 * level or 0
    ember.spawn("crate", math.floor(tower / side) * 3 + lean, level, tower % side * 3)
  end
end)
