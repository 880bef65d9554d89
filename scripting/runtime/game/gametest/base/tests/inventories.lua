ember.item("coal", { tags = "fuel" })
ember.item("ore", {})
ember.item("helm", { stack = 5, worn = { armor = 0.5, speed_scale = 0.5, extra_health = 100 } })
ember.furniture("kiln", {
  inventories = {
    fuel = {
      accepts = "#fuel", stack = 8, on_change = function(self) self.data.changes = (self.data.changes or 0) + 1 end,
    },
    output = { take_only = true, on_take = function(self) return not self.data.hot end },
    input = { slots = 2, on_put = function(_, stack) return stack.item == "base:ore" end },
    secret = { hidden = true },
  },
})
ember.patch("player", { inventories = { head = { equipment = true, accepts = "helm", stack = 1 } } })

local FIRST = 37 -- slot of the container

local function at_kiln(t)
  local player, kiln = t:player(), ember.spawn("kiln", 0, 0, 2)
  player.entity:give("coal", 20)
  player.entity:give("ore", 5)
  player.entity:use(kiln)
  return player, kiln
end

test("a filter, a limit and a hook decide what a player may put in", function(t)
  local player, kiln = at_kiln(t)
  for _, name in ipairs({ "fuel", "input", "output", "secret" }) do
    player:move_stack(1, FIRST, nil, name)
    player:move_stack(2, FIRST, nil, name)
  end
  t:equal({ kiln:count("coal", "fuel"), kiln:count("ore", "input"), player.entity:count("coal") }, { 8, 5, 12 })
  t:equal({ kiln:stack(1, "output"), kiln:stack(1, "secret"), kiln.data.changes }, { nil, nil, 1 })
end)

test("a script fills an output, and a hook decides when a player may empty it", function(t)
  local player, kiln = at_kiln(t)
  t:equal({ kiln:give("ore", 1, "output"), kiln:give("ore", 1, "fuel") }, { 0, 1 })
  kiln.data.hot = true
  player:move_stack(FIRST, 9, "output")
  t:equal(player.entity:stack(9), nil)
  kiln.data.hot = false
  player:move_stack(FIRST, 9, "output")
  t:equal(player.entity:stack(9).item, "base:ore")
  t:fails(function() kiln:stack(1, "feul") end, 'did you mean "fuel"')
end)

test("equipment changes its wearer for as long as it is worn", function(t)
  local player = t:player()
  local me = player.entity
  me:give("helm", 3)
  player:move_stack(1, 1, nil, "head")
  t:equal({ me:count("helm"), me:max_health(), me:damage(20) }, { 2, 200, 10 })
  player:walk(1, 0)
  ember.wait(0.5)
  t:near(me:velocity(), 2)
end, {
  after_reopen = function(t)
    local player = t:player()
    t:equal({ player.entity:health(), player.entity:max_health() }, { 190, 200 })
    player:move_stack(1, 1, "head")
    t:equal({ player.entity:health(), player.entity:damage(20) }, { 95, 20 })
  end,
})
