-- Arithmetic on the fields of records.
local rounds = ...

local beads = {}
for i = 1, 50 do beads[i] = { x = i, y = i % 3, vx = 0, vy = 0, mass = 1 + i % 4 } end

for _ = 1, rounds * 100 do
  for i = 2, #beads do
    local a, b = beads[i - 1], beads[i]
    local dx, dy = b.x - a.x, b.y - a.y
    local length = math.sqrt(dx * dx + dy * dy)
    local pull = (length - 1) * 0.1 / length
    a.vx, a.vy = a.vx + dx * pull / a.mass, a.vy + dy * pull / a.mass
    b.vx, b.vy = b.vx - dx * pull / b.mass, b.vy - dy * pull / b.mass
  end
  for _, bead in ipairs(beads) do
    bead.vx, bead.vy = bead.vx * 0.98, bead.vy * 0.98
    bead.x, bead.y = bead.x + bead.vx, bead.y + bead.vy
  end
end
print(("%.2f"):format(beads[50].x))
