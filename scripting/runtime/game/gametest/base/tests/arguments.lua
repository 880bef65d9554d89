local nan, huge = 0 / 0, math.huge

test("bad arguments are refused by name, and change nothing", function(t)
  local dummy = ember.spawn("dummy", 0, 0, 0)
  local cyclic = {}
  cyclic.text = cyclic
  for text, action in pairs({
    ["x must be from -1000000 to 1000000, not"] = function() ember.spawn("dummy", nan, 0, 0) end,
    ["y must be from -1024 to 1024, not 1e+300"] = function() dummy:teleport(0, 1e300, 0) end,
    ["vz must be from -1000 to 1000, not inf"] = function() dummy:push(0, 0, huge) end,
    ["amount must be from"] = function() dummy:damage(nan) end,
    ['dx must be a number, not the string "1"'] = function() dummy:walk("1", 0) end,
    ["degrees must be finite"] = function() dummy:set_yaw(huge) end,
    ["other must be an entity, not a table"] = function() dummy:can_see({}) end,
    ["call it with a colon"] = function() dummy.position() end,
    ['unknown block "base:ston"; did you mean "base:stone"?'] = function() ember.set_block(0, 0, 0, "ston") end,
    ['did you mean "base:dummy"?'] = function() ember.entities("dumy") end,
    ['"base:dummy" is a creature'] = function() dummy:equip("dummy") end,
    ["count must be a whole number"] = function() dummy:give("stone", 1.5) end,
    ["contains itself"] = function() ember.set_widget("x", cyclic) end,
    ["belongs at the top level"] = function() ember.weapon("late", {}) end,
    ['unknown event "tik"; did you mean "tick"?'] = function() ember.on("tik", print) end,
    ["keep your own values in its data"] = function() dummy.age = 1 end,
    ["only plain data and entities pass between mods"] = function() ember.emit("x", { print }) end,
    ["only a task or a brain can wait"] = function() ember.wait(1) end,
    ["cannot wait inside a coroutine"] = function() coroutine.wrap(function() ember.wait(1) end)() end,
  }) do
    t:fails(action, text)
  end
  ember.wait(0.5)
  t:equal({ #ember.entities(), dummy:health(), dummy:position() }, { 1, 100, 0, 0, 0 })
end)

test("timers run in order of time, and then of asking", function(t)
  local log = {}
  local function note(word) return function() log[#log + 1] = word end end
  ember.after(0.5, note("b"))
  ember.after(0.5, note("c"))
  ember.after(0.1, note("a"))
  ember.after(0.2, note("never")):cancel()
  local every = ember.every(0.4, note("+"))
  ember.task(function()
    note("task")()
    ember.wait(0.9)
    every:cancel()
  end)
  ember.wait(2)
  t:equal(table.concat(log, " "), "task a + b c +")
  t:falsy(every:active())
end)
