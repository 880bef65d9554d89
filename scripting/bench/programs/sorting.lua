-- The table library.
local rounds = ...

local seed, sum = 1, 0
for _ = 1, rounds do
  local numbers, records = {}, {}
  for _ = 1, 1000 do
    seed = seed * 16807 % 2147483647
    table.insert(numbers, seed)
    table.insert(records, { score = seed })
  end
  table.sort(numbers)
  table.sort(records, function(a, b) return a.score > b.score end)
  while #numbers > 0 do sum = (sum * 3 + table.remove(numbers) + table.remove(records).score) % 1000003 end
end
print(sum)
