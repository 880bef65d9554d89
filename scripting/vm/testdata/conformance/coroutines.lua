local co
co = coroutine.create(function(...)
  print(coroutine.status(co), coroutine.running() == co, ...)
  print(coroutine.wrap(function() return coroutine.status(co), coroutine.resume(co) end)())
  print(coroutine.resume(co))
  return coroutine.yield(1, nil)
end)
print(coroutine.resume(co, "a", nil))
print(coroutine.resume(co, "b", "c"))
print(coroutine.status(co), coroutine.running(), coroutine.resume(co))
local function walk(depth) if depth > 0 then walk(depth - 1) coroutine.yield(depth) walk(depth - 1) end end
local sum = 0
for n in coroutine.wrap(function() walk(10) end) do sum = sum + n end
print(sum)
print(coroutine.resume(coroutine.create(function() table.sort({ 1, 2 }, coroutine.yield) end)))
print(coroutine.resume(coroutine.create(function() for _ in coroutine.yield do end end)))
print(pcall(function() coroutine.wrap(function() error("inside") end)() end))
print(pcall(coroutine.create, print))
local shared
coroutine.resume(coroutine.create(function() local n = 1 shared = function() n = n + 1 return n end error() end))
print(shared(), shared())
