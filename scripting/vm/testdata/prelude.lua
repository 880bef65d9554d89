-- What generated programs stand on. It hides only what Lua leaves unspecified: addresses and key order.
local function describe(value, depth)
  local kind = type(value)
  if kind == "number" then return value ~= value and "nan" or ("%.17g"):format(value) end
  if kind == "string" then return "'" .. value:gsub("[%c\128-\255]", function(c) return "\\" .. c:byte() end) .. "'" end
  if kind == "nil" or kind == "boolean" then return tostring(value) end
  if kind ~= "table" or depth == 0 then return kind end
  local entries = {}
  for k, v in pairs(value) do entries[#entries + 1] = describe(k, 0) .. "=" .. describe(v, depth - 1) end
  table.sort(entries)
  return "{" .. table.concat(entries, ",") .. "}"
end

local pause = pause or function() end
local fuel

function show(...)
  pause()
  local parts = {}
  for i = 1, select("#", ...) do parts[i] = describe((select(i, ...)), 2) end
  print(table.concat(parts, " "))
  return ...
end

function tired()
  fuel = fuel - 1
  return fuel < 0
end

function same(...) pause() return ... end
function none() end
function relay(...) return coroutine.yield(...) end
function upto(n) return function(_, i) i = (i or 0) + 1 if i <= n then return i, i * i end end end

local logged = {}
for _, event in ipairs { "add", "sub", "mul", "div", "mod", "pow", "concat", "eq", "lt", "index", "newindex", "call" } do
  logged["__" .. event] = function(a, b, c)
    show(event, type(a), type(b), type(c))
    return fuel % 3 > 0 and fuel or nil
  end
end
logged.__unm = function() return show("unm") end
logged.__len = function() return show("len") end
logged.__tostring = function() return "object" end
function object() return setmetatable({}, logged) end

function run(source)
  fuel = 60
  local program, message = loadstring(source, "=program")
  if program then
    show(pcall(setfenv(program, setmetatable({}, { __index = _G })), 1, nil, "three"))
  else
    show(message)
  end
  print("=====")
end

function check(source)
  local _, message = loadstring(source, "=program")
  -- Ours say where a long string starts, and quote a string as it was written, up to 80 bytes.
  show(message and (message:gsub(" %(starting at line %d+%)", ""):gsub("( near '[\"']).*", "%1")))
  print("=====")
end
