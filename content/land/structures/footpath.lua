local shapes = {}

---Lays a path through some points, with nothing growing on it.
---@param points number[][] The x and z of each.
---@param width number
local function lay(points, width)
  for i = 2, #points do
    local x1, z1, x2, z2 = points[i - 1][1], points[i - 1][2], points[i][1], points[i][2]
    local steps = math.ceil(math.max(math.abs(x2 - x1), math.abs(z2 - z1)))
    for step = 0, steps do
      local x, z, r = x1 + (x2 - x1) * step / steps, z1 + (z2 - z1) * step / steps, width / 2
      shapes[#shapes + 1] = { cylinder = { x - r, 0, z - r, x + r, 1, z + r }, fill = "air" }
      shapes[#shapes + 1] = { cylinder = { x - r, -1, z - r, x + r, 0, z + r }, fill = "path" }
    end
  end
end

lay({ { 0, -1 }, { -1, 6 }, { -2, 13 }, { -3, 20 }, { -1, 27 }, { -1, 33 } }, 3)
lay({ { -1, 6 }, { -8, 8 }, { -15, 9.5 }, { -17.5, 11 } }, 2.2)
lay({ { -2, 20 }, { 5, 21 } }, 2.2)

ember.structure("footpath", {
  at = { 0, 0 },
  shapes = shapes,
  spawns = {
    { id = "lantern", at = { -4.8, 0, 17 }, yaw = 90 },
    { id = "fence", at = { -11, 0, 26.5 } },
    { id = "fence", at = { -9, 0, 26.5 } },
    { id = "fence", at = { -7, 0, 26.5 } },
  },
  on_generate = function(x, y, z)
    local sign = ember.spawn("signpost", x + 1.8, y, z + 17, 200)
    sign.data.text = ember.translate("The old keep. Its lord has lost his head, but not his temper.")
  end,
})
