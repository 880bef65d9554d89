ember.creature("dummy", { on_tick = function(self) self.data.ticks = (self.data.ticks or 0) + 1 end })

test("waiting moves the world on by just so much", function(t)
  local dummy = ember.spawn("dummy", 0, 0, 0)
  ember.wait(0.5)
  t:near(ember.time(), 0.5)
  t:equal(t:wait_until(function() return ember.time() > 0.99 and dummy end), dummy)
  t:near(ember.time(), 1)
end)

test("tables that hold themselves can be compared", function(t)
  local a, b = { 1, deep = { "x" } }, { 1, deep = { "x" } }
  a.self, b.self = a, b
  t:equal(a, b)
  t:fails(function() t:equal(a, { 1 }) end, "expected nil")
end)

test("a player walks until told to stop", function(t)
  local player = t:player()
  player:walk(1, 0)
  ember.wait(2)
  player:walk(0, 0)
  ember.wait(1)
  t:near(player.entity:position(), 8, 0.2)
end)

test("a held button charges, and the aim follows face", function(t)
  local player, dummy = t:player(), ember.spawn("dummy", -2, 0, 0)
  player.entity:equip("bow")
  player.entity:face(dummy:position())
  player:press("primary", 1.5)
  ember.wait(0.5)
  t:near(dummy:health(), 80)
end)

test("an input, a command and a dialog take no time", function(t)
  local player = t:player()
  player:hold("wave")
  t:equal(player:widget("hand"), { text = "up", bar = 0.5, anchor = "top_right" })
  player:release("wave")
  t:equal(player:widget("hand"), nil)
  player:chat("/ask")
  t:equal(player:dialog(), { title = "", text = "Well?", buttons = { "Yes", "No" } })
  player:answer("No")
  player:chat("/ask")
  player:answer()
  local lines = player:chat_lines()
  t:equal({ lines[#lines - 1], lines[#lines] }, { "No", "nothing" })
  t:equal(ember.time(), 0)
end)

test("a player selects a slot and fills a container", function(t)
  local player, box = t:player(), ember.spawn("box", 0, 0, 2)
  player.entity:give("pebble", 3)
  player:move_stack(1, 2)
  player:select(2)
  t:equal(player.entity:held(), "probe:pebble")
  t:equal(player:slots()[1], { count = 0 })
  player:face(box:eye())
  player:press("use")
  player:move_stack(2, 38)
  t:equal(player:container(), { { count = 0 }, { item = "probe:pebble", count = 3 } })
  player:close_container()
  t:equal(player:container(), nil)
end)

test("players die, respawn, leave and return", function(t)
  local ada, lin = t:player("Ada"), t:player("Lin")
  ada.entity:kill()
  ada:respawn()
  t:truthy(ada.entity:alive())
  ada:leave()
  t:equal(ember.players(), { lin.entity })
  t:fails(function() ada:chat("hello") end, "has left")
  t:equal(t:player("Ada").entity, ada.entity)
end)

local upvalue = "fresh"
test("a reload keeps data and nothing else", function(t)
  upvalue = "spoiled"
  ember.state.dummy = ember.spawn("dummy", 0, 0, 0)
  ember.state.player = t:player().entity
  ember.state.dummy.data.mark = 7
end, {
  after_reload = function(t)
    t:equal({ upvalue, ember.state.starts_seen, ember.state.dummy.data.mark }, { "fresh", 0, 7 })
    t:equal(t:player().entity, ember.state.player)
    t:wait_until(function() return ember.state.dummy.data.ticks end)
  end,
})

test("the land is real when asked for", function(t)
  local heights = {}
  for x = 0, 400, 100 do heights[ember.ground_height(x, 0)] = true end
  t:truthy(next(heights, (next(heights))), "a second height")
end, { terrain = true, seed = 5 })

test("a reopened world has what was saved", function(t)
  upvalue = "spoiled"
  ember.state.dummy = ember.spawn("dummy", 3, 0, 0)
  ember.state.dummy.data.mark = 7
  t:player("Ada").entity.data.mark = 8
end, {
  after_reload = function() ember.state.reloaded = true end,
  after_reopen = function(t)
    t:equal({ upvalue, ember.state.reloaded, #ember.players() }, { "fresh", true, 0 })
    t:equal(t:player("Ada").entity.data.mark, 8)
    t:equal({ ember.state.dummy.data.mark, (ember.state.dummy:position()) }, { 7, 3 })
  end,
})
