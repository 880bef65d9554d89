local teams = require("teams")

-- The cloth flies along -Z, and so behind whoever carries it.
for _, team in ipairs(teams.ALL) do
  ember.model(team.flag, {
    resolution = 12,
    palette = { cloth = { color = team.color, glow = 0.3 }, wood = "#6f4728", gold = "#f0bf45", linen = "#f5ecd8" },
    parts = {
      pole = { shapes = {
        { box = { 0, 0, 0, 1, 30, 1 }, fill = "wood" },
        { ball = { -1, 29, -1, 2, 32, 2 }, fill = "gold" },
      } },
      cloth = { pivot = { 0.5, 24, 0 }, shapes = {
        { at = { 0, 19, -9 }, key = { c = "cloth", w = "linen" }, side = {
          "ccccccccc", "ccccccccc", "ccccwcccc", "cccwwwccc", "ccwwwwwcc", "cccwwwccc", "ccccwcccc", "ccccccccc",
          "ccccccccc",
        } },
      } },
      tails = { pivot = { 0.5, 24, -9 }, shapes = {
        { at = { 0, 19, -15 }, key = { c = "cloth" }, side = {
          "cccccc", ".ccccc", "..cccc", "...ccc", "....cc", "...ccc", "..cccc", ".ccccc", "cccccc",
        } },
      } },
    },
  })
end

local LEFT, RIGHT = { rotate = { 0, 18, 0 } }, { rotate = { 0, -18, 0 } }

ember.rig("flag", {
  bones = { pole = "", cloth = "pole", tails = "cloth" },
  animations = {
    idle = { duration = 1.6, loop = true, bones = { cloth = { LEFT, RIGHT, LEFT }, tails = { RIGHT, LEFT, RIGHT } } },
  },
})
