-- Many short-lived tables beside some that stay.
local rounds = ...

local function grow(depth)
  if depth == 0 then return {} end
  return { grow(depth - 1), grow(depth - 1) }
end

local function count(tree)
  if not tree[1] then return 1 end
  return 1 + count(tree[1]) + count(tree[2])
end

local kept, total = grow(13), 0
for _ = 1, rounds * 2 do total = total + count(grow(10)) end
print(total + count(kept))
