-- Tables as sets and dictionaries.
local rounds = ...

local names = {}
for i = 1, 1000 do names[i] = "name" .. i * 7 end

local total = 0
for round = 1, rounds do
  local by_name, by_cell, owners = {}, {}, {}
  for i, name in ipairs(names) do
    by_name[name], by_cell[i * 4099 + round] = i, name
    owners[names] = i
  end
  for _ = 1, 10 do
    for name, i in pairs(by_name) do
      if by_cell[i * 4099 + round] == name then total = total + by_name[name] + owners[names] end
    end
  end
  for cell in pairs(by_cell) do by_cell[cell] = nil end
end
print(total)
