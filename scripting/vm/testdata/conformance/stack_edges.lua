-- Calls into Go work alike at every depth, which includes the edges of the call stack's segments, and while the
-- registers move to a larger array.
local function at_depth(depth, f)
  if depth == 0 then return f() end
  local results = { at_depth(depth - 1, f) }
  return unpack(results)
end

local many = {}
for i = 1, 5000 do many[i] = i end

local cases = {
  function()
    local before, sum = "kept", 0
    local function read() return before end
    for i = 1, 3 do
      sum = sum + select("#", unpack(many, 1, i * 1500))
      before = before .. i
    end
    return sum, read()
  end,
  function()
    local a, b, c = math.max(1, 2)
    local d = coroutine.yield(a, b, c)
    return d, coroutine.yield()
  end,
  function() return coroutine.yield("tail") end,
  function()
    local ok, message = pcall(string.rep)
    local _, placed = pcall(function() local n = math.floor({}) return n end)
    return ok, type(message), placed
  end,
  function()
    local inner = coroutine.wrap(function(x) error(coroutine.yield(x + 1)) end)
    local first = inner(1)
    return first, pcall(inner, "thrown")
  end,
  function()
    local list = { 3, 1, 2 }
    table.sort(list, function(a, b) return at_depth(9, function() return select("#", unpack(many)) > 0 and a < b end) end)
    return table.concat(list), (("abc"):gsub(".", function(c) return c:upper() end))
  end,
  function()
    local tostring, setfenv = tostring, setfenv
    local before = tostring(shadowed)
    setfenv(1, setmetatable({ shadowed = 1 }, { __index = _G }))
    local after = shadowed + math.abs(-1)
    setfenv(1, _G)
    return before, after
  end,
}

for depth = 0, 18 do
  for _, case in ipairs(cases) do
    local thread = coroutine.create(at_depth)
    print(coroutine.resume(thread, depth, case))
    while coroutine.status(thread) == "suspended" do print(coroutine.resume(thread, "back", depth)) end
  end
end
