-- Anything on four legs. Name a model's parts after these bones, and leave out those that it has no use for:
--
--   body
--     head > jaw, ear_left, ear_right
--     tail
--     front_leg_left, front_leg_right, back_leg_left, back_leg_right
--
-- Besides its gaits it has `attack` (a bite), `leap`, and `graze` and `howl` for `animate`.
local poses = require("rigs.poses")

---@param front number Degrees that both front legs swing back.
---@param back number The same for the back legs.
---@param rest Pose The other bones.
---@return Pose
local function bounding(front, back, rest)
  -- One side leads a little, or it would hop like a toy.
  return poses.merge(rest, {
    front_leg_left = { front - 7, 0, 0 }, front_leg_right = { front + 7, 0, 0 },
    back_leg_left = { back + 7, 0, 0 }, back_leg_right = { back - 7, 0, 0 },
  })
end

local diagonal = {
  front_leg_left = { -32, 0, 0 }, back_leg_right = { -30, 0, 0 },
  front_leg_right = { 28, 0, 0 }, back_leg_left = { 30, 0, 0 },
}
local flattened = { ear_left = { -40, 0, 0 }, ear_right = { -40, 0, 0 } }
local crouched = bounding(-28, -28, poses.merge(flattened, {
  body = { 7, 0, 0, move = { 0, -0.07, -0.14 } }, head = { -14, 0, 0 }, jaw = { 35, 0, 0 }, tail = { 40, 0, 0 },
}))
local stretched = bounding(-65, 55, poses.merge(flattened, {
  body = { -12, 0, 0 }, head = { 4, 0, 0 }, jaw = { 25, 0, 0 }, tail = { 25, 0, 0 },
}))
local grazing = { body = { 9, 0, 0 }, front_leg_left = { -14, 0, 0 }, front_leg_right = { -9, 0, 0 } }
local howling = bounding(20, -20, { body = { -20, 0, 0 }, head = { -42, 0, 0 }, jaw = { 28, 0, 0 } })

ember.rig("quadruped", {
  bones = {
    body = "", head = "body", jaw = "head", ear_left = "head", ear_right = "head", tail = "body",
    front_leg_left = "body", front_leg_right = "body", back_leg_left = "body", back_leg_right = "body",
  },
  head = "head",
  hand = "jaw",
  animations = {
    idle = poses.steps({
      duration = 4,
      { head = { 0, 12, 3 }, tail = { 0, 16, 0 }, ear_left = { 0, 0, -14 } },
      { head = { 4, 8, 0, move = { 0, -0.012, 0 } }, tail = { 6, -12, 0 }, jaw = { 8, 0, 0 } },
    }),
    walk = poses.steps({
      duration = 0.7, stride = 1.4,
      poses.merge(diagonal, { body = { 0, 2, 2, move = { 0, -0.02, 0 } }, head = { 5, -3, 0 }, tail = { 8, 14, 0 } }),
      { body = { move = { 0, 0.01, 0 } }, head = { -1, 0, 0 }, tail = { 14, 0, 0 }, jaw = { 6, 0, 0 } },
    }),
    run = poses.cycle({
      duration = 0.45, stride = 3,
      poses.merge(stretched, { body = { -8, 0, 0, move = { 0, 0.12, 0 } } }),
      bounding(-10, 20, { body = { 10, 0, 0, move = { 0, 0.03, 0 } }, head = { -6, 0, 0 }, tail = { 45, 0, 0 } }),
      bounding(45, -50, { body = { 4, 0, 0 }, head = { 6, 0, 0 }, jaw = { 12, 0, 0 }, tail = { 35, 0, 0 } }),
      bounding(-20, 0, { body = { -12, 0, 0, move = { 0, 0.03, 0 } }, head = { 12, 0, 0 }, tail = { 15, 0, 0 } }),
    }),
    jump = poses.animation({ { 0, stretched } }),
    fall = poses.animation({ { 0, bounding(-35, -10, { body = { 12, 0, 0 }, tail = { 55, 0, 0 } }) } }),
    swim = poses.steps({
      duration = 0.6,
      poses.merge(diagonal, { body = { -14, 0, 2 }, head = { -6, 0, 0 }, tail = { 30, 15, 0 } }),
    }),
    dead = poses.animation({
      duration = 0.6,
      { 0, {} },
      { 0.4, { body = { -10, 0, 30, move = { 0, 0.1, 0 } } } },
      { 1, bounding(-20, 20, { body = { 0, 0, 90, move = { 0, -0.28, 0 } }, jaw = { 20, 0, 0 } }) },
    }),
    attack = poses.animation({
      { 0, {} },
      { 0.36, crouched },
      { 0.48, stretched, { body = { -6, 0, 0, move = { 0, 0.08, 0.3 } }, jaw = { 45, 0, 0 } } },
      { 0.6, bounding(-10, 25, { body = { 5, 0, 0, move = { 0, 0, 0.3 } }, head = { 12, 12, 10 } }) },
      { 0.75, { body = { move = { 0, 0, 0.15 } }, head = { 6, -14, -10 } } },
      { 1, {} },
    }),
    leap = poses.animation({
      { 0, {} }, { 0.2, crouched }, { 0.39, crouched }, { 0.44, stretched }, { 0.58, stretched },
      { 0.66, crouched, { body = { 10, 0, 0, move = { 0, -0.06, 0 } }, jaw = {} } }, { 1, {} },
    }),
    graze = poses.animation({
      duration = 3,
      { 0, {} },
      { 0.2, grazing, { head = { 55, 0, 0 } } },
      { 0.35, grazing, { head = { 45, 6, 0 }, jaw = { 15, 0, 0 }, tail = { 0, 25, 0 } } },
      { 0.5, grazing, { head = { 56, 0, 0 }, tail = { 0, -25, 0 } } },
      { 0.65, grazing, { head = { 45, -6, 0 }, jaw = { 15, 0, 0 }, tail = { 0, 25, 0 } } },
      { 0.8, grazing, { head = { 55, 0, 0 } } },
      { 1, {} },
    }),
    howl = poses.animation({ duration = 2.2, { 0, {} }, { 0.2, howling }, { 0.8, howling }, { 1, {} } }),
  },
})
