-- Lists and grids of numbers.
local rounds = ...

local size, count = 40, 0
for _ = 1, rounds do
  local composite = {}
  for i = 1, 10000 do composite[i] = false end
  for i = 2, 10000 do
    if not composite[i] then
      count = count + 1
      for multiple = i * i, 10000, i do composite[multiple] = true end
    end
  end
  local grid = {}
  for y = 1, size do
    local row = {}
    for x = 1, size do row[x] = (x * y) % 5 end
    grid[y] = row
  end
  for _ = 1, 8 do
    for y = 2, size - 1 do
      local above, row, below = grid[y - 1], grid[y], grid[y + 1]
      for x = 2, size - 1 do row[x] = (above[x] + below[x] + row[x - 1] + row[x + 1]) % 9 end
    end
  end
  count = count + grid[20][20]
end
print(count)
