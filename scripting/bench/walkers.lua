-- Solid characters cross ground strewn with steps and pillars, one for every nine square metres.
local count = ember.setting("count", { default = 1000 })
local scene = ember.setting("scene", { default = "walk", choices = { "walk", "busy", "pile" } })

ember.creature("walker", { size = { 0.8, 1.8, 0.8 }, speed = 2 })

ember.on("start", function()
  local side = math.ceil(math.sqrt(count))
  for i = 0, count - 1 do
    if scene == "pile" then
      ember.spawn("walker", 0, 0, 0)
    else
      local x, z = i % side * 3, math.floor(i / side) * 3
      ember.fill(x + 1, 0, z + 1, x + 1, i % 2 == 1 and 0 or 2, z + 1, "base:stone")
      ember.spawn("walker", x, 0, z):walk(math.cos(i * 2.4), math.sin(i * 2.4))
    end
  end
end)

-- Lua's share of a tick, for the solver to run beside.
if scene == "busy" then
  ember.on("tick", function()
    local sum = 0
    for i = 1, count * 16 do sum = sum + i % 7 end
  end)
end
