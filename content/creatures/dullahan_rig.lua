-- The biped, made heavy. Dullahan stands still to attack, so his blows can use the whole body, and his left hand is
-- never free: it carries his head, which hangs level whatever the arm does.
local poses = require("rigs.poses")

local ready = {
  leg_left = { -6, 10, 6 }, shin_left = { 6, 0, -6 }, leg_right = { 6, -10, -6 }, shin_right = { 0, 0, 6 },
  arm_left = { -22, 0, 14 }, hand_left = { 22, 0, -14 }, arm_right = { -14, 0, -16 }, hand_right = { -32, -22, 0 },
  cape = { 6, 0, 0 },
}
local rearing = {
  hips = { -4, 0, 0, move = { 0, -0.012, -0.04 } },
  leg_left = { -24, 10, 6 }, shin_left = { 18, 0, 0 }, leg_right = { 4, -10, -8 }, shin_right = { 18, 0, 0 },
}
local lunging = {
  hips = { 6, 0, 0, move = { 0, -0.07, 0.08 } },
  leg_left = { 20, 0, 8 }, shin_left = { 22, 0, 0 }, leg_right = { -55, 0, -8 }, shin_right = { 50, 0, 0 },
}

---Reaches the wind-up early and holds it, so that a player has time to read it.
---@param wound Pose
---@param struck Pose
---@param lands number When the blow is complete: within the action for a cut, and at 0.4 to set something off.
---@return ember.Animation
local function telegraphed(wound, struck, lands)
  wound, struck = poses.merge(ready, rearing, wound), poses.merge(ready, lunging, struck)
  return poses.animation({
    { 0, ready }, { 0.22, wound }, { 0.36, wound }, { lands, struck }, { 0.82, struck }, { 1, ready },
  })
end

local overhead = {
  torso = { -16, -22, 0 }, cape = { 24, 0, 0 }, arm_left = { -50, 0, 30 }, hand_left = { 65, 0, -30 },
  arm_right = { -172, 0, -12 }, hand_right = { 25, 0, 0 },
}
local buried = {
  torso = { 24, 24, 0 }, cape = { 12, 0, 0 }, cape_tail = { 20, 0, 0 }, arm_left = { 10, 0, 35 },
  hand_left = { -35, 0, -35 }, arm_right = { -72, -10, 0 }, hand_right = { 68, 0, 0 },
}

local charging = poses.merge(lunging, {
  torso = { 20, 35, 0 }, cape = { 60, 0, 0 }, cape_tail = { 15, 0, 0 }, arm_left = { 35, 0, 25 },
  arm_right = { -85, -30, 0 }, hand_right = { 68, 0, 0 },
})

local howling = poses.merge(rearing, {
  torso = { -22, 0, 0 }, cape = { 60, 0, 0 }, cape_tail = { 25, 0, 0 }, hand_left = { 110, 0, -40 },
  arm_left = { -110, 0, 50 }, arm_right = { -30, 0, -75 }, hand_right = { 20, -30, 0 },
})

local strides = poses.steps({
  {
    hips = { 0, -7, 0, move = { 0, -0.025, 0 } }, torso = { 6, 13, 0 }, cape = { 16, 0, 3 }, cape_tail = { 4, 0, 0 },
    leg_left = { -30, 0, 3 }, shin_left = { 10, 0, 0 }, leg_right = { 20, 0, -3 }, shin_right = { 16, 0, 0 },
    arm_left = { 6, 0, 15 }, arm_right = { -26, 0, -15 },
  },
  {
    hips = { 0, 0, -3 }, torso = { 4, 0, 1 }, cape = { 12, 0, 0 }, cape_tail = { 16, 0, 0 },
    leg_left = { -2, 0, 4 }, shin_left = { 4, 0, 0 }, leg_right = { -22, 0, 0 }, shin_right = { 52, 0, 0 },
    arm_left = { -10, 0, 16 }, arm_right = { -10, 0, -16 },
  },
  duration = 1.3, stride = 0.85,
})

ember.rig("dullahan", {
  extends = "biped",
  animations = {
    idle = poses.cycle({
      duration = 4,
      poses.merge(ready, { torso = { 2, 0, 0 }, cape_tail = { 10, 0, 3 } }),
      poses.merge(ready, {
        torso = { -2, 0, 0, move = { 0, 0.008, 0 } }, cape = { 14, 0, 0 }, cape_tail = { 0, 0, -3 },
        arm_left = { -26, 0, 17 }, hand_left = { 24, 14, -17 }, arm_right = { -17, 0, -19 },
      }),
    }),
    walk = strides,
    run = strides,
    hold = poses.animation({ { 0, { hand_right = ready.hand_right } } }),

    slash = telegraphed(
      { torso = { -6, -55, 0 }, arm_right = { -105, -60, 0 }, hand_right = { 20, -60, 0 }, cape = { 16, 0, -10 } },
      {
        torso = { 20, 50, 0 }, arm_right = { -62, 25, 0 }, hand_right = { 80, -80, 0 }, cape = { 30, 0, 20 },
        arm_left = { 20, 0, 35 }, hand_left = { -30, 0, -35 },
      },
      0.52
    ),
    smash = telegraphed(overhead, buried, 0.48),
    shockwave = telegraphed(overhead, buried, 0.4),

    -- He holds up his head to aim.
    projectile = telegraphed(
      { torso = { -8, 30, 0 }, arm_left = { -135, 0, 15 }, hand_left = { 145, -20, 0 } },
      { torso = { 8, -28, 0 }, arm_left = { -105, 22, 0 }, hand_left = { 90, 0, 0 }, arm_right = { 15, 0, -25 } },
      0.4
    ),
    scripted = telegraphed(
      { torso = { -12, 0, 6 }, arm_right = { -165, 0, -12 }, hand_right = { 88, 0, 0 }, cape = { 35, 0, 0 } },
      { torso = { 6, 25, 0 }, arm_right = { -112, -22, 0 }, hand_right = { 80, 0, 0 }, cape = { 20, 0, 0 } },
      0.4
    ),
    dash = poses.animation({
      { 0, ready },
      { 0.2, ready, lunging, { torso = { 22, -45, 0 }, arm_right = { 20, 35, -25 }, hand_right = { -35, 0, 0 } } },
      { 0.39, ready, lunging, { torso = { 28, -52, 0 }, arm_right = { 28, 40, -25 }, hand_right = { -45, 0, 0 } } },
      { 0.44, charging },
      { 0.6, charging },
      { 0.8, charging, { cape = { 5, 0, 0 }, arm_right = { -60, -30, 0 } } },
      { 1, ready },
    }),
    roar = poses.animation({
      { 0, ready },
      { 0.34, ready, lunging, { torso = { 38, 0, 0 }, arm_left = { -55, 0, -15 }, arm_right = { -50, 0, 10 } } },
      { 0.42, howling },
      { 0.48, howling, { torso = { -18, 5, 3 }, cape = { 45, 0, 8 } } },
      { 0.54, howling, { torso = { -25, -5, -3 }, cape = { 70, 0, -8 } } },
      { 0.66, howling },
      { 1, ready },
    }),
  },
})
