-- Anything on two legs. Name a model's parts after these bones, and leave out those that it has no use for:
--
--   hips
--     torso
--       head
--       cape > cape_tail
--       arm_left > hand_left
--       arm_right > hand_right (holds things)
--     leg_left > shin_left
--     leg_right > shin_right
--
-- Draw the model with its arms hanging. Its attacks are in biped_attacks.lua.
local poses = require("rigs.poses")
local attacks = require("rigs.biped_attacks")

local gaits = {}

gaits.idle = poses.cycle({
  duration = 3,
  {
    torso = { 1, 0, 0 }, head = { 1, 3, 0 }, cape = { 4, 0, 0 }, cape_tail = { 6, 0, 2 },
    arm_left = { 2, 0, 6 }, arm_right = { -6, 0, -6 }, leg_left = { -3, 6, 3 }, leg_right = { 3, -6, -3 },
  },
  {
    torso = { -2, 0, 0, move = { 0, 0.008, 0 } }, head = { -1, -3, 0 }, cape = { 10, 0, 0 }, cape_tail = { 2, 0, -2 },
    arm_left = { -2, 0, 10 }, arm_right = { -10, 0, -10 }, leg_left = { -3, 6, 3 }, leg_right = { 3, -6, -3 },
  },
})

gaits.walk = poses.steps({
  duration = 0.6, stride = 1.6,
  { -- the left foot reaches out
    hips = { 0, -6, 0, move = { 0, 0.015, 0 } }, torso = { 7, 16, 0 }, head = { -5, -9, 0 },
    arm_left = { 40, 0, 10 }, arm_right = { -42, 0, -10 }, cape = { 24, 0, 4 }, cape_tail = { 8, 0, 0 },
    leg_left = { -44, 0, 0 }, shin_left = { 12, 0, 0 }, leg_right = { 34, 0, 0 }, shin_right = { 30, 0, 0 },
  },
  { -- and takes the weight
    hips = { 0, 0, 2, move = { 0, -0.015, 0 } }, torso = { 9, 0, -2 }, head = { -4, 0, 0 },
    arm_left = { 0, 0, 12 }, arm_right = { -4, 0, -12 }, cape = { 18, 0, 0 }, cape_tail = { 24, 0, 0 },
    leg_left = { -4, 0, 0 }, shin_left = { 12, 0, 0 }, leg_right = { -14, 0, 0 }, shin_right = { 75, 0, 0 },
  },
})

gaits.run = poses.steps({
  duration = 0.48, stride = 2.1,
  {
    hips = { 8, -8, 0, move = { 0, 0.045, 0 } }, torso = { 14, 22, 0 }, head = { -17, -13, 0 },
    arm_left = { 55, 0, 16 }, arm_right = { -75, 0, -12 }, cape = { 48, 0, 6 }, cape_tail = { 2, 0, 0 },
    leg_left = { -72, 0, 0 }, shin_left = { 30, 0, 0 }, leg_right = { 42, 0, 0 }, shin_right = { 45, 0, 0 },
  },
  {
    hips = { 8, 0, 2, move = { 0, -0.02, 0 } }, torso = { 17, 0, -2 }, head = { -16, 0, 0 },
    arm_left = { -6, 0, 20 }, arm_right = { -12, 0, -20 }, cape = { 36, 0, 0 }, cape_tail = { 30, 0, 0 },
    leg_left = { -14, 0, 0 }, shin_left = { 20, 0, 0 }, leg_right = { -30, 0, 0 }, shin_right = { 100, 0, 0 },
  },
})

gaits.jump = poses.animation({
  duration = 0.25,
  { 0, { arm_left = { 20, 0, 15 }, arm_right = { 20, 0, -15 } } },
  { 1, {
    torso = { -4, 10, 0 }, head = { -8, -8, 0 }, arm_left = { 30, 0, 35 }, arm_right = { -50, 0, -30 },
    leg_left = { -60, 0, 4 }, shin_left = { 75, 0, 0 }, leg_right = { 18, 0, -4 }, shin_right = { 25, 0, 0 },
    cape = { 12, 0, 0 },
  } },
})

gaits.fall = poses.steps({
  duration = 0.7,
  {
    torso = { 6, 0, 0 }, head = { 10, 0, 0 }, arm_left = { -15, 0, 85 }, arm_right = { 10, 0, -65 },
    leg_left = { -30, 0, 8 }, shin_left = { 40, 0, 0 }, leg_right = { 8, 0, -8 }, shin_right = { 25, 0, 0 },
    cape = { 80, 0, 8 }, cape_tail = { 35, 0, -12 },
  },
})

local afloat = { hips = { 58, 0, 0, move = { 0, 0.16, -0.1 } }, head = { -48, 0, 0 }, cape = { 14, 0, 0 } }
gaits.swim = poses.cycle({
  duration = 1.1,
  poses.merge(afloat, {
    arm_left = { -150, 0, 8 }, arm_right = { -150, 0, -8 }, leg_left = { 35, 0, 4 }, leg_right = { -5, 0, -4 },
  }),
  poses.merge(afloat, {
    arm_left = { -110, 0, 65 }, arm_right = { -110, 0, -65 }, leg_left = { -5, 0, 4 }, leg_right = { 35, 0, -4 },
    shin_right = { 30, 0, 0 },
  }),
  poses.merge(afloat, {
    arm_left = { -15, 0, 30 }, arm_right = { -15, 0, -30 }, leg_left = { 35, 0, 4 }, leg_right = { -5, 0, -4 },
    shin_left = { 30, 0, 0 },
  }),
  poses.merge(afloat, {
    arm_left = { -75, 0, -8 }, arm_right = { -75, 0, 8 }, leg_left = { -5, 0, 4 }, leg_right = { 35, 0, -4 },
  }),
})

gaits.sit = poses.steps({
  duration = 2.4,
  {
    torso = { -2, 0, 0 }, head = { 2, 0, 3 }, arm_left = { -35, 0, 2 }, arm_right = { -35, 0, -2 },
    leg_left = { -85, 6, 0 }, shin_left = { 55, 0, 0 }, leg_right = { -85, -6, 0 }, shin_right = { 80, 0, 0 },
    cape = { 6, 0, 0 },
  },
})

local astride = {
  leg_left = { -38, 0, 46 }, shin_left = { 42, 0, -34 }, leg_right = { -38, 0, -46 }, shin_right = { 42, 0, 34 },
  arm_left = { -52, 0, -12 }, arm_right = { -48, 0, 4 },
}
gaits.ride = poses.cycle({
  duration = 1.6,
  poses.merge(astride, { torso = { 6, 0, 0 }, head = { -5, 0, 0 }, cape = { 22, 0, 2 }, cape_tail = { 24, 0, 0 } }),
  poses.merge(astride, { torso = { 9, 0, 0 }, head = { -7, 0, 0 }, cape = { 28, 0, -2 }, cape_tail = { 14, 0, 0 } }),
})

---@param lean number Degrees forward.
---@param arms number Degrees: 0 hangs down, -90 points ahead.
---@return Pose
local function at_oars(lean, arms)
  return {
    torso = { lean, 0, 0 }, head = { -lean * 0.7, 0, 0 }, cape = { 12, 0, 0 }, cape_tail = { 30, 0, 0 },
    arm_left = { arms, 4, 0 }, arm_right = { arms, -4, 0 },
    leg_left = { -80, 8, 0 }, shin_left = { 35, 0, 0 }, leg_right = { -80, -8, 0 }, shin_right = { 35, 0, 0 },
  }
end

-- These two are for `animate`. The rower faces the bow, and so pushes the oars.
gaits.rest_oars = poses.cycle({ duration = 4, at_oars(2, -42), at_oars(5, -45) })
gaits.row = poses.cycle({ duration = 1.2, at_oars(-14, -42), at_oars(6, -80), at_oars(24, -96), at_oars(4, -52) })

local sprawled = {
  head = { 12, 30, 0 }, arm_left = { 0, 0, 70 }, arm_right = { 0, 0, -45 }, hand_right = { 0, -85, 0 },
  leg_left = { -25, 0, 14 }, shin_left = { 45, 0, 0 }, leg_right = { 0, 0, -10 },
}
gaits.dead = poses.animation({
  duration = 0.9,
  { 0, {} },
  { 0.3, {
    hips = { -18, 0, 0, move = { 0, -0.03, -0.04 } }, head = { -25, 0, 0 },
    arm_left = { -70, 0, 30 }, arm_right = { -80, 0, -30 }, leg_left = { -25, 0, 0 }, shin_left = { 50, 0, 0 },
  } },
  { 0.65, sprawled, { hips = { -88, 0, 0, move = { 0, -0.25, 0 } }, leg_right = { -40, 0, -10 } } },
  { 0.8, sprawled, { hips = { -80, 0, 0, move = { 0, -0.21, 0 } } } },
  { 1, sprawled, { hips = { -86, 0, 0, move = { 0, -0.24, 0 } } } },
})

-- Only the wrist, so that the arm goes on swinging.
gaits.hold = poses.animation({ { 0, { hand_right = { -38, -8, 0 } } } })

ember.rig("biped", {
  bones = {
    hips = "", torso = "hips", head = "torso", cape = "torso", cape_tail = "cape",
    arm_left = "torso", hand_left = "arm_left", arm_right = "torso", hand_right = "arm_right",
    leg_left = "hips", shin_left = "leg_left", leg_right = "hips", shin_right = "leg_right",
  },
  hand = "hand_right",
  head = "head",
  animations = poses.merge(gaits, attacks),
})
