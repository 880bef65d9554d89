local marks = require("marks")
local survey = require("survey")

local MIDDLE = survey.PIXELS / 2 + 1
local PASS = 56 -- ticks

---@param land Survey
---@param x number
---@param ticks integer
local function run(land, x, ticks)
  for _ = 1, ticks do survey.step(land, x, 0) end
end

test("the map is on the HUD, and tells where the player is", function(t)
  local player = t:player()
  player.entity:teleport(12.5, 0, -7.5)
  t:wait_until(function() return player:sees("12, 0, -8") end, 1)
end)

test("the land is read a row at a time, with east to the right and north up", function(t)
  ember.set_block(5, -1, -3, "base:sand")
  ember.set_block(-4, -1, 6, "base:water")
  local land = survey.new(1)
  run(land, 0, 10)
  t:equal(survey.pixels(land, 0, 0)[MIDDLE][MIDDLE], false)
  run(land, 0, PASS)
  local pixels = survey.pixels(land, 0, 0)
  t:equal(pixels[MIDDLE - 3][MIDDLE + 5], "#e6d39a")
  t:equal(pixels[MIDDLE + 6][MIDDLE - 4], "#2b93cf")
end)

test("what is built shows within a few passes, and new land within one", function(t)
  local land = survey.new(1)
  run(land, 0, PASS)
  ember.set_block(0, -1, 0, "base:sand")
  run(land, 0, 8 * PASS)
  t:equal(survey.pixels(land, 0, 0)[MIDDLE][MIDDLE], "#e6d39a")
  run(land, 30, PASS)
  t:truthy(survey.pixels(land, 30, 0)[MIDDLE][survey.PIXELS])
  t:falsy(land.rows[0].colors[-10], "what is left behind")
end)

test("land that cannot be read is left clear", function(t)
  local land = survey.new(1)
  run(land, 1e6 - 5, PASS)
  local row = survey.pixels(land, 1e6 - 5, 0)[MIDDLE]
  t:truthy(row[MIDDLE])
  t:equal(row[survey.PIXELS], false)
end)

test("an enemy is a red dot, and furniture and what is far away are not shown", function(t)
  local me = t:player().entity
  me:teleport(0, 0, 0)
  ember.spawn("base:wolf", 20, 0, -10)
  ember.spawn("base:chair", 4, 0, 4)
  ember.spawn("base:sheep", 55, 0, 0)
  local dots = marks.creatures(me, 2)
  t:equal(#dots, 1)
  t:equal({ dots[1][2].points, dots[1][2].color }, { { 34, 19 }, "#ff4a3c" })
end)

test("the arrow points the way that the player looks", function(t)
  local player = t:player()
  player:face(50, 1.5, 0)
  local wing_x, _, tip_x, tip_y = unpack(marks.arrow(player.entity, 2)[2].points)
  t:above(tip_x, wing_x + 3)
  t:near(tip_y, 24, 0.1)
end)
