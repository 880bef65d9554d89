-- Small tables with metamethods, and methods that are inherited.
local rounds = ...

local Point = {}
Point.__index = Point
local function point(x, y) return setmetatable({ x = x, y = y }, Point) end
function Point.__add(a, b) return point(a.x + b.x, a.y + b.y) end
function Point.__mul(a, scale) return point(a.x * scale, a.y * scale) end
function Point.__eq(a, b) return a.x == b.x and a.y == b.y end
function Point:squared() return self.x * self.x + self.y * self.y end

local Body = {}
Body.__index = Body
function Body:move(dt) self.at = self.at + self.speed * dt end
local Ball = setmetatable({}, Body)
Ball.__index = Ball

local total = 0
for _ = 1, rounds do
  for i = 1, 200 do
    local ball = setmetatable({}, Ball)
    ball.at, ball.speed = point(0, 0), point(i, 1)
    for _ = 1, 10 do ball:move(0.5) end
    if ball.at ~= ball.speed then total = total + ball.at:squared() end
  end
end
print(total)
