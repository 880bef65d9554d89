-- Recursion, tail calls and several results.
local rounds = ...

local function tak(x, y, z)
  if y >= x then return z end
  return tak(tak(x - 1, y, z), tak(y - 1, z, x), tak(z - 1, x, y))
end

local function split(n) return n % 7, n % 11 end

local sum = 0
for round = 1, rounds do
  sum = sum + tak(15, 10, 5) + tak(14, 9, 4)
  for i = 1, 5000 do
    local a, b = split(i + round)
    sum = sum + a * b
  end
end
print(sum)
