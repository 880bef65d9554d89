-- It starts on the meadow and runs along +X, level with the grass, to where the lake is deep.
local shapes = { { box = { 0, 0, 0, 12, 1, 2 }, fill = "air" }, { box = { 0, -1, 0, 12, 0, 2 }, fill = "planks" } }
for x = 7, 11, 4 do
  shapes[#shapes + 1] = { box = { x, -8, -1, x + 1, 0, 0 }, fill = "wood" }
  shapes[#shapes + 1] = { box = { x, -8, 2, x + 1, 0, 3 }, fill = "wood" }
end

ember.structure("jetty", {
  at = { 6, 20 },
  shapes = shapes,
  spawns = {
    { id = "lantern", at = { 11.5, 0, 2.5 }, yaw = 180 },
    { id = "barrel", at = { 7.5, 0, 2.5 } },
    { id = "rowboat", at = { 11, -1.35, -2.6 }, yaw = 90 },
    { id = "fireflies", at = { 6, 1, 7 } },
  },
})
