-- luacheck: globals name global
-- Keeps its memory in all the places that only a rewind can bring back.
local count, objects = 0, setmetatable({}, { __index = function(_, key) return key end })
local words = ("ab cd ef gh "):rep(2000):gmatch("%a+")
local function deep(levels, value)
  if levels > 0 then return (deep(levels - 1, value + 1)) end
  while true do value = value + coroutine.yield(value) end
end
local generator = coroutine.wrap(function() deep(30, 0) end)
local function global_name() return name end
local last_timer, listener

ember.creature("thinker", { brain = { run = function(self)
  local steps = 0
  local function more() steps = steps + 1 end
  while steps < 50 do
    pcall(function()
      ember.wait(math.random() / 2)
      more()
      if steps % 7 == 0 then error("on purpose") end
    end)
    self.data.steps = steps
    print("thinks", self, steps)
  end
  self:remove()
end } })

ember.every(0.35, function()
  local thinker = ember.spawn("thinker", math.random(9), 0, math.random(9))
  objects[#objects + 1], objects[thinker] = { thinker }, count
  if last_timer and math.random(2) == 1 then last_timer:cancel() end
  last_timer = ember.after(0.5, function() print("after", count, thinker.data.steps) end)
  if listener then listener:cancel() end
  listener = ember.on("tick", function() count = count + 0.5 end)
  setfenv(global_name, { name = count })
  ember.set_widget("count", { text = tostring(count) })
  ember.task(function()
    for i = 1, 3 do
      ember.wait(0.7)
      print("task", i, tostring(objects[math.random(#objects)]), words(), generator(i), global_name(),
        collectgarbage("count"))
    end
  end)
end)

ember.on("tick", function()
  count, global = count + 1, (global or "") .. count % 2
  if count > 900 and count < 902 then error("a handler that fails") end
end)
