local workshop = require("tests.support.workshop")

---@param input string
---@param count integer
---@param fuel string
---@return ember.Entity
local function loaded(input, count, fuel)
  local furnace = ember.spawn("furnace", 0, 0, 2)
  furnace:give(input, count, "input")
  furnace:give(fuel, 1, "fuel")
  return furnace
end

test("a furnace shows its progress, glows while it burns, and then rests", function(t)
  local player = workshop.player(t, {})
  player.entity:set_stack(1, { item = "sand", count = 3 })
  player.entity:set_stack(2, { item = "planks" })
  local furnace = workshop.open(player, "furnace")
  player:move_stack(1, 37, nil, "input")
  t:truthy(player:sees("It needs fuel"))
  player:move_stack(2, 37, nil, "fuel")
  ember.wait(2.6)
  t:truthy(player:sees("Making: Glass"))
  t:near(player:value("progress"), 0.5, 0.06)
  t:near(player:value("fire"), 0.75, 0.03)
  t:equal({ furnace:model(), #furnace:attachments() }, { "base:furnace_lit", 2 })

  ember.wait(9)
  t:equal({ furnace:model(), #furnace:attachments() }, { "base:furnace", 0 })
  t:falsy(furnace:timer("smelt"))
  player:move_stack(37, 5, "output")
  t:equal({ player.entity:count("glass"), furnace:count("sand", "input") }, { 2, 1 })
end)

test("its slots refuse what is of no use there", function(t)
  local player = workshop.player(t, { apple = 1 })
  workshop.open(player, "furnace")
  for _, inventory in ipairs({ "input", "fuel", "output" }) do
    player:move_stack(1, 37, nil, inventory)
    t:equal(player.entity:count("apple"), 1, inventory)
  end
end)

test("it lights no fuel while its output is in the way, and goes on once that is taken", function(t)
  local furnace = loaded("sand", 1, "charcoal")
  furnace:give("iron_ingot", 1, "output")
  ember.wait(1)
  t:equal(furnace:count("charcoal", "fuel"), 1)
  t:falsy(furnace:timer("smelt"))
  furnace:take("iron_ingot", 1, "output")
  t:wait_until(function() return furnace:count("glass", "output") == 1 end, 5.5)
end)

test("progress on one thing does not count toward another", function(t)
  local furnace = loaded("iron_scrap", 1, "charcoal")
  ember.wait(8)
  furnace:set_stack(1, { item = "sand" }, "input")
  ember.wait(4)
  t:equal(furnace:count("glass", "output"), 0)
end)

test("it goes on through a reload and a save", function(t)
  local furnace = loaded("sand", 3, "wood")
  ember.wait(3)
  t:equal(furnace:count("glass", "output"), 0)
end, {
  after_reload = function(t)
    ember.wait(3)
    t:equal(ember.entities("furnace")[1]:count("glass", "output"), 1)
  end,
  after_reopen = function(t)
    t:player()
    ember.wait(5)
    t:equal(ember.entities("furnace")[1]:count("glass", "output"), 2)
  end,
})
