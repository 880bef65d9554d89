local sparse = { 1, 2, 3 }
sparse[100], sparse[1e7] = true, true
print(#sparse, table.maxn(sparse), #{ 1, nil, 3 }, #{ 1, nil, 3, nil }, #{ nil, nil }, #setmetatable({}, { __len = print }))
local backwards = {}
for i = 5000, 1, -1 do backwards[i] = i end
print(#backwards, select("#", unpack(backwards)))
local queue, head = {}, 1
for tail = 1, 20000 do
  queue[tail] = tail
  if tail > 10 then queue[head], head = nil, head + 1 end
end
local sum = 0
for k, v in pairs(queue) do sum = sum + k + v end
print(sum)
local set, drained = {}, 0
for i = 1, 2000 do set["k" .. i] = true end
while next(set) do set[next(set)], drained = nil, drained + 1 end
print(drained)
table.foreachi({ "a", "b" }, print)
print(table.foreach({ x = 1 }, function(k) return k end), table.getn({ 1, 2 }))
print(math.log10(1000), 5 % -3, -5 % 3, 5.5 % 2, math.ldexp(1, 4), math.mod(-7, 2), os.difftime(5, 3))
print(os.time({ year = 2001, month = 1, day = 2 }) - os.time({ year = 2001, month = 1, day = 1 }))
