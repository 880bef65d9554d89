-- expected: stopped by the budget; host survives
local function f() local a, b, c = 1, 2, 3 local g = function() return a, b, c end return g, f() end
while true do pcall(f) end
