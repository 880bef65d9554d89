-- Anything with wings. Draw them spread, name the parts after these bones, and leave out those that it has no use for:
--
--   body
--     head
--     tail
--     wing_left > wing_tip_left
--     wing_right > wing_tip_right
--
-- Besides its gaits it has `attack`, a swoop.
local poses = require("rigs.poses")

---@param lift number Degrees that the wings are raised.
---@param tips number Degrees that their tips are raised beyond that.
---@param sweep number Degrees that both are swept back.
---@param rest Pose The other bones.
---@return Pose
local function wings(lift, tips, sweep, rest)
  local left = { wing_left = { 0, sweep, lift }, wing_tip_left = { 0, sweep / 3, tips } }
  return poses.merge(left, poses.mirror(left), rest)
end

-- The tips trail a quarter of a beat behind, and the body rises as the wings push down.
local flapping = poses.cycle({
  duration = 0.4,
  wings(50, -5, 6, { body = { 4, 0, 0, move = { 0, -0.07, 0 } }, tail = { 10, 0, 0 } }),
  wings(5, 30, -8, { body = { 7, 0, 0 }, head = { -4, 0, 0 } }),
  wings(-38, -18, 0, { body = { 2, 0, 0, move = { 0, 0.09, 0 } }, tail = { -12, 0, 0 } }),
  wings(8, -48, 14, { head = { 4, 0, 0 } }),
})

local folded = wings(-25, -10, 70, {})
local hopping = poses.cycle({
  duration = 0.3,
  poses.merge(folded, { body = { 6, 0, 0 } }),
  poses.merge(folded, { body = { -8, 0, 0, move = { 0, 0.2, 0 } }, tail = { 15, 0, 0 } }),
})

ember.rig("flyer", {
  bones = {
    body = "", head = "body", tail = "body",
    wing_left = "body", wing_tip_left = "wing_left", wing_right = "body", wing_tip_right = "wing_right",
  },
  head = "head",
  animations = {
    idle = poses.steps({ duration = 3, poses.merge(folded, { head = { 0, 30, 8 }, tail = { 8, 0, 0 } }) }),
    walk = hopping,
    fly = flapping,
    jump = flapping,
    swim = flapping,
    dead = poses.animation({ duration = 0.5, { 0, {} }, { 1, wings(-30, -50, 10, { body = { 0, 0, 170 } }) } }),
    attack = poses.animation({
      { 0, {} },
      { 0.15, wings(-30, -20, 0, { body = { -15, 0, 0, move = { 0, 0.2, -0.2 } } }) },
      { 0.38, wings(60, 15, -10, { body = { -30, 0, 0, move = { 0, 0.35, -0.4 } }, head = { 25, 0, 0 } }) },
      { 0.55, wings(15, 0, 55, { body = { 35, 0, 0, move = { 0, -0.15, 0.6 } }, head = { -25, 0, 0 } }) },
      { 0.75, wings(-40, -25, -15, { body = { -15, 0, 0, move = { 0, 0, 0.3 } } }) },
      { 1, wings(40, 0, 0, {}) },
    }),
  },
})
