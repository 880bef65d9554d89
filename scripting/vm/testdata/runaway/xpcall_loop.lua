-- expected: stopped by the budget; host survives
local function spin() while true do end end
while true do xpcall(spin, spin) coroutine.resume(coroutine.create(spin)) load(spin) end
