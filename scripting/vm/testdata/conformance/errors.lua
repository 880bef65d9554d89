local function blame() error("caller's fault", 2) end
print(pcall(function()
  blame()
end))
print(pcall(function() return blame() end))
print(pcall(error, 12))
print(pcall(nil))
print(xpcall(error, nil))
print(xpcall(function() error("a") end, function() error("b") end))
print(pcall(function() ("x"):rep({}) end))
print(pcall(function() local t = { rep = string.rep } t:rep(2) end))
print(pcall(function() return ipairs() end))
print(pcall(next, {}, "absent"))
print(pcall(setmetatable, setmetatable({}, { __metatable = 1 }), {}))
local loop = {}
setmetatable(loop, { __index = loop, __newindex = loop })
print(pcall(function() return loop.x end))
print(pcall(function() loop[1] = 1 end))
print(pcall(function() return setmetatable({}, { __index = 5 }).x end))
print(pcall(function() local t = {} t[0 / 0] = 1 end))
print(pcall(table.sort, { 1, "x", 2 }) == false, pcall(table.concat, { 1, {} }))
local function deep() return 1 + deep() end
print(pcall(deep))
local function count(n) return n == 0 and 0 or 1 + count(n - 1) end
print(count(15000))
for _ = 1, 3 do print(xpcall(deep, function(e) return count(150) .. e end)) end
