-- Anything that swims with its tail. Name a model's parts after these bones, and leave out those it has no use for:
--
--   body
--     fin_left, fin_right
--     tail > tail_fin
--
-- Out of water it lies on its side and flaps. Besides its gaits it has `attack`, a lunge.
local poses = require("rigs.poses")

local stranded = { 0, 0, 88, move = { 0, -0.25, 0 } }

ember.rig("fish", {
  bones = { body = "", fin_left = "body", fin_right = "body", tail = "body", tail_fin = "tail" },
  animations = {
    -- A wave runs from nose to tail.
    swim = poses.steps({
      duration = 0.7, stride = 3,
      { body = { 0, -7, 0 }, tail = { 0, 24, 0 }, fin_left = { 0, 20, -25 }, fin_right = { 0, 0, 10 } },
      { tail_fin = { 0, 35, 0 }, fin_left = { 0, 10, -20 }, fin_right = { 0, -10, 20 } },
    }),
    idle = poses.cycle({
      duration = 0.5,
      { body = stranded, tail = { 0, -30, 0 }, tail_fin = { 0, -25, 0 } },
      { body = { 12, 0, 80, move = { 0, 0.05, 0 } }, tail = { 0, 20, 0 }, tail_fin = { 0, 25, 0 } },
    }),
    dead = poses.animation({ duration = 0.6, { 0, {} }, { 1, { body = { 0, 0, 180 } } } }),
    attack = poses.animation({
      { 0, {} },
      { 0.38, { body = { 0, -15, 0, move = { 0, 0, -0.3 } }, tail = { 0, 45, 0 }, tail_fin = { 0, 35, 0 } } },
      { 0.55, { body = { 0, 8, 0, move = { 0, 0, 0.7 } }, tail = { 0, -30, 0 }, tail_fin = { 0, -30, 0 } } },
      { 1, {} },
    }),
  },
})
