---@param x number
---@param y number
---@param z number
---@return ember.Part
local function apple(x, y, z)
  return {
    pivot = { x, y + 2, z }, -- it swells from its stalk
    shapes = { { ball = { x - 2, y - 2, z - 2, x + 2, y + 2, z + 2 }, fill = "apple" } },
  }
end

ember.model("apple_pot", {
  resolution = 18,
  palette = {
    clay = "#c8663a", glaze = "#f4e8cc", soil = "#4a3324", bark = "#684a2e",
    leaf = "#3f8f35", young_leaf = "#7db73a", apple = "#e0302c",
  },
  parts = {
    tree = { shapes = {
      { cylinder = { -5, 0, -5, 5, 3, 5 }, fill = "clay" },
      { cylinder = { -6, 3, -6, 6, 7, 6 }, fill = "clay" },
      { cylinder = { -7, 7, -7, 7, 9, 7 }, fill = "glaze" },
      { cylinder = { -5, 8, -5, 5, 9, 5 }, fill = "soil" },
      { box = { -1, 9, -1, 1, 20, 1 }, fill = "bark" },
      { line = { 0, 14, 0, 5, 20, 0 }, thickness = 1.6, fill = "bark", mirror = true },
      { ball = { -10, 17, -8, 10, 30, 8 }, fill = "leaf" },
      { ball = { -6, 24, -6, 6, 34, 6 }, fill = "leaf" },
      { box = { -10, 22, -8, 10, 34, 8 }, fill = "young_leaf", paint = true, chance = 0.3 },
    } },
    apple_1 = apple(-5, 21, 7),
    apple_2 = apple(8, 21, 5),
    apple_3 = apple(2, 28, 7),
  },
})

-- One pose for each number of apples. A scale of 0 hides a part, and furniture stays in its last pose.
local animations = {}
for ripe = 0, 3 do
  local bones = {}
  for i = 1, 3 do bones["apple_" .. i] = { { scale = i <= ripe and 1 or 0 } } end
  animations["ripe_" .. ripe] = { duration = 0.3, bones = bones }
end

ember.rig("apple_pot", {
  bones = { tree = "", apple_1 = "tree", apple_2 = "tree", apple_3 = "tree" },
  animations = animations,
})
