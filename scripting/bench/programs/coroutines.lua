-- Making and switching between coroutines.
local rounds = ...

local function numbers(last)
  return coroutine.wrap(function()
    for i = 1, last do coroutine.yield(i) end
  end)
end

local sum = 0
for _ = 1, rounds do
  for _ = 1, 100 do
    local doubler = coroutine.create(function(n)
      while true do n = coroutine.yield(n * 2) end
    end)
    for n in numbers(50) do
      local _, doubled = coroutine.resume(doubler, n)
      sum = sum + doubled
    end
  end
end
print(sum)
