-- Closures, iterators, varargs and pcall.
local rounds = ...

local function range(last)
  local i = 0
  return function()
    i = i + 1
    if i <= last then return i end
  end
end

local function add(...)
  local sum = 0
  for i = 1, select("#", ...) do sum = sum + select(i, ...) end
  return sum
end

local function risky(n)
  if n % 50 == 0 then error("a multiple of fifty") end
  return n
end

local total = 0
for _ = 1, rounds do
  for i in range(2000) do
    local function scaled(n) return n * i end
    for j in range(3) do total = total + scaled(j) end
    local ok, n = pcall(risky, i)
    if ok then total = total + add(n, 1, 2) end
  end
end
print(total)
