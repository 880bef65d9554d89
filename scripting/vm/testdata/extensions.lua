-- What LuaJIT and Lua 5.3 give, which lua5.1 cannot be asked about.
local function same(want, ...)
  local got = table.pack(...)
  for i = 1, got.n do got[i] = tostring(got[i]) end
  got = table.concat(got, " ")
  if got ~= want then error(("got %q, want %q"):format(got, want), 2) end
end

local odd, getters = {}, {}
for i = 1, 5 do
  do
    local own = i
    getters[i] = function() return own end
    if i % 2 == 0 then goto continue end
  end
  local late = i
  odd[#odd + 1] = late
  ::continue::
end
same("1 3 5 2 4", odd[1], odd[2], odd[3], getters[2](), getters[4]())

local turn = 0
::again::
local fresh = turn
turn = turn + 1
getters[turn] = function() return fresh end
if turn < 3 then goto again end
same("0 1 2", getters[1](), getters[2](), getters[3]())

for a = 1, 3 do
  for b = 1, 3 do
    turn = a * 10 + b
    if a * b == 4 then goto found end
  end
end
::found::
same("22", turn)
do
  goto again
  error("not reached")
  ::again::
end

same("-1 0 5 2", bit.tobit(0xffffffff), bit.tobit(2 ^ 32), bit.tobit(2 ^ 40 + 5), bit.tobit(1.5))
same("120 15 6 -1", bit.band(0x12345678, 0xff), bit.bor(1, 2, 4, 8), bit.bxor(5, 3), bit.bnot(0))
same("-2147483648 256 16777215 -1", bit.lshift(1, 31), bit.lshift(1, 40), bit.rshift(-256, 8), bit.arshift(-256, 8))
same("45678123 67812345", bit.tohex(bit.rol(0x12345678, 12)), bit.tohex(bit.ror(0x12345678, 12)))
same("78563412 FFFF 21", bit.tohex(bit.bswap(0x12345678)), bit.tohex(-1, -4), bit.tohex(0x21, 2))

local text = utf8.char(104, 233, 8364, 128512)
same("hé€😀 4 3", text, utf8.len(text), utf8.len(text, 2))
same("nil 2", utf8.len("a\255b"))
same("104 233 8364 128512", utf8.codepoint(text, 1, -1))
same("1 4 11 nil", utf8.offset(text, 1), utf8.offset(text, 3), utf8.offset(text, 5), utf8.offset(text, 6))
same("7 1 nil 4", utf8.offset(text, -1), utf8.offset(text, -4), utf8.offset(text, -5), utf8.offset(text, 0, 6))
local seen = {}
for at, code in utf8.codes(text) do seen[#seen + 1] = at .. ":" .. code end
same("1:104 2:233 4:8364 7:128512", table.unpack(seen))
same("[h][é][€][😀] 4", text:gsub(utf8.charpattern, "[%0]"))
same("false false", pcall(utf8.char, -1), (pcall(function() for _ in utf8.codes("é\169") do end end)))

same("3 nil 3", table.pack(1, nil, 3).n, table.unpack(table.pack(1, nil, 3), 2, 3))
same("true 1 nil 3", xpcall(function(...) return ... end, print, 1, nil, 3))
same("false no!", xpcall(error, function(message) return message .. "!" end, "no", 0))
same("1970-01-02 01:00:00 nil", os.date("%F %T"), os.date("%c", 1e300))
same("nil x.txt: a mod cannot reach files or programs, but it can require its own", io.open("x.txt", "w"))
same("true own", require("bit") == bit, require("utf8"))
io.write("no newline")
