-- Joining, formatting, patterns and single bytes.
local rounds = ...

local total = 0
for round = 1, rounds do
  local lines = {}
  for i = 1, 500 do lines[i] = "item_" .. i .. string.format(" = %d, %s;", i * round, "ok") end
  local page = table.concat(lines, "\n")
  for name, count in page:gmatch("([%w_]+) = (%d+)") do total = total + #name + tonumber(count) end
  total = total + #page:gsub("%s+", ""):upper()
  for i = 1, 5000 do
    if page:sub(i, i) == ";" then total = total + page:byte(i - 1) end
  end
end
print(total)
