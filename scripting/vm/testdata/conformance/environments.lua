x = "global"
local function read() return x end
print(setfenv(read, { x = "own" })(), getfenv(read).x, getfenv(print) == _G, getfenv(0) == _G, getfenv() == _G)
local function isolate() setfenv(2, setmetatable({ x = "caller" }, { __index = _G })) end
local function inner() isolate() y = 1 return x, (function() return x end)() end
print(inner(), y)
local function tail() return (function() return getfenv(2) end)() end
print(pcall(tail))
print(pcall(getfenv, 50))
print(pcall(getfenv, -1))
print(pcall(setfenv, print, {}))
coroutine.wrap(function()
  setfenv(0, { x = "thread", tostring = tostring })
  print(loadstring("return x")())
end)()
print(loadstring("return x")(), _G._G == _G, _VERSION)
setmetatable(_G, { __index = function(_, name) error("undeclared " .. name, 2) end })
print(pcall(function() return absent end))
print(debug.getinfo(1, "S").what, debug.getinfo(print, "S").what, debug.getinfo(1, "l").currentline, debug.getinfo(40))
