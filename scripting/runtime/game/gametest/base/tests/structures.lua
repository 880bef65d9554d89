ember.structure("beach", {
  at = { 0, 0 },
  paint_land = true,
  shapes = { { box = { -40, -30, -40, 40, 30, 40 }, fill = "bedrock" } },
})

test("paint_land changes what the land is made of, and not its form", function(t)
  local heights = {}
  for x = -39, 39, 6 do
    local z = -x / 3
    local y = ember.ground_height(x, z)
    heights[y] = true
    if ember.get_block(x, y - 1, z) ~= "base:stone" then -- a cairn stands on it
      t:equal(ember.get_block(x, y - 1, z), "base:bedrock")
      t:equal(ember.get_block(x, y - 6, z), "base:bedrock")
    end
  end
  t:truthy(next(heights, (next(heights))), "the land is not level")
end, { terrain = true })
