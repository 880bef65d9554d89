-- The quadruped, with a neck and knees. Only the animations that use those are its own.
local poses = require("rigs.poses")

---Each leg is `{ degrees that it swings back, degrees that its knee bends }`.
---@param front_left number[]
---@param front_right number[]
---@param back_left number[]
---@param back_right number[]
---@param rest Pose The other bones.
---@return Pose
local function legs(front_left, front_right, back_left, back_right, rest)
  return poses.merge(rest, {
    front_leg_left = { front_left[1], 0, 0 }, front_shin_left = { front_left[2], 0, 0 },
    front_leg_right = { front_right[1], 0, 0 }, front_shin_right = { front_right[2], 0, 0 },
    back_leg_left = { back_left[1], 0, 0 }, back_shin_left = { back_left[2], 0, 0 },
    back_leg_right = { back_right[1], 0, 0 }, back_shin_right = { back_right[2], 0, 0 },
  })
end

---@param pitch number Degrees that the body tips forward.
---@param lift number In body heights.
---@param neck number Degrees that the neck reaches forward.
---@return Pose
local function galloping(pitch, lift, neck)
  return {
    body = { pitch, 0, 0, move = { 0, lift, 0 } }, neck = { neck, 0, 0 }, head = { -neck / 3, 0, 0 },
    tail = { 62 + 2 * pitch, 0, 0 }, ear_left = { -35, 0, 0 }, ear_right = { -35, 0, 0 },
  }
end

local grazing = { body = { 5, 0, 0 }, neck = { 88, 0, 0 }, front_leg_left = { -16, 0, 0 } }

ember.rig("horse", {
  extends = "quadruped",
  bones = {
    neck = "body", head = "neck",
    front_shin_left = "front_leg_left", front_shin_right = "front_leg_right",
    back_shin_left = "back_leg_left", back_shin_right = "back_leg_right",
  },
  animations = {
    walk = poses.steps({
      duration = 0.8, stride = 1.3,
      legs({ -30, 8 }, { 24, 14 }, { 26, 12 }, { -24, 4 }, {
        body = { 0, 0, 1 }, neck = { 4, 0, 0 }, head = { 10, 0, 0 }, tail = { 16, 10, 0 },
      }),
      legs({ 0, 0 }, { -30, 75 }, { -20, 55 }, { 2, 0 }, {
        body = { move = { 0, 0.012, 0 } }, neck = { 9, 0, 0 }, head = { 8, 0, 0 }, tail = { 22, 0, 0 },
      }),
    }),
    -- The hind legs push, it stretches out, the forelegs land, and all four gather under it.
    run = poses.cycle({
      duration = 0.5, stride = 3,
      legs({ -62, 70 }, { -40, 95 }, { 22, 0 }, { 2, 5 }, galloping(-7, 0.01, 14)),
      legs({ -50, 0 }, { -66, 20 }, { 52, 25 }, { 42, 10 }, galloping(0, 0.04, 26)),
      legs({ 18, 0 }, { -8, 0 }, { 5, 70 }, { 25, 65 }, galloping(6, 0, 30)),
      legs({ 20, 90 }, { 42, 45 }, { -36, 20 }, { -44, 50 }, galloping(0, 0.03, 18)),
    }),
    jump = poses.animation({ { 0, legs({ -70, 110 }, { -60, 105 }, { 45, 15 }, { 52, 10 }, galloping(-14, 0, 24)) } }),
    fall = poses.animation({ { 0, legs({ -42, 10 }, { -30, 25 }, { 15, 60 }, { 25, 55 }, galloping(8, 0, 6)) } }),
    graze = poses.animation({
      duration = 4,
      { 0, {} },
      { 0.22, grazing, { head = { -22, 0, 0 } } },
      { 0.36, grazing, { head = { -28, 5, 0 }, jaw = { 12, 0, 0 }, tail = { 10, 0, 25 } } },
      { 0.5, grazing, { head = { -20, 0, 0 }, tail = { 10, 0, -25 } } },
      { 0.64, grazing, { head = { -28, -5, 0 }, jaw = { 12, 0, 0 } } },
      { 0.78, grazing, { head = { -22, 0, 0 } } },
      { 1, {} },
    }),
  },
})
