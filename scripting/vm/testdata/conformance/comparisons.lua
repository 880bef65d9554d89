local meta = { __lt = function(a, b) return a.n < b.n end, __eq = function(a, b) return a.n == b.n end }
local one, two, other = setmetatable({ n = 1 }, meta), setmetatable({ n = 2 }, meta), setmetatable({ n = 1 }, meta)
print(one <= two, two <= one, one >= other, one == other, one ~= two, one == { n = 1 })
print(pcall(function() return one < {} end))
print(pcall(function() return "1" < 2 end))
local adder = setmetatable({}, { __add = setmetatable({}, { __call = function(_, a, b) return type(a), b end }) })
print(adder + 1, "2" + adder, "0x10" * "2", -"3", 2 ^ 2, (-0.1) ^ 2)
local function tail(...) return adder(...) end
getmetatable(adder).__call = function(self, ...) return self == adder, select("#", ...), ... end
print(tail(1, nil, 3))
for a, b in adder, 1, 2 do print(a, b) break end

-- A number in the middle of an expression outlasts the metamethods and calls that interrupt it.
local kept = {}
local keeper = setmetatable({}, {
  __add = function(a) kept[#kept + 1] = a return a * 0.5 + a * 0.25 end,
  __index = function(_, key) return #key * 0.5 + #key * 0.125 end,
})
local function halves(x) return x * 0.5 + coroutine.yield(x * 0.25 + x) end
for x = 1.5, 3 do
  print(x * 3.5 + keeper.abc * (x * 1.25 + keeper) - x / 4)
  local first, second = coroutine.wrap(halves), coroutine.wrap(halves)
  print(first(x), second(x + 4), first(0), second(0))
end
print(unpack(kept))
