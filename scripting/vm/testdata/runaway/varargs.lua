-- expected: catchable stack overflow
local function f(...) return f(1, 2, 3, 4, 5, 6, 7, 8, ...) end
local function g(...) return 1 + g(unpack({}, 1, 7000)) end
print(pcall(g))
f()
