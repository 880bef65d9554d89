-- The biped's abilities. In each, 0.4 is the top of the wind-up and 0.6 the end of the blow, however long they take.
-- Most leave the legs alone, so that a fighter can walk meanwhile.
local poses = require("rigs.poses")

local attacks = {}

local ready = { arm_left = { 0, 0, 8 }, arm_right = { -8, 0, -8 }, hand_right = { -38, -8, 0 } }

---Winds up, strikes, lingers so that the eye can catch the blow, and relaxes.
---@param wound Pose
---@param struck Pose
---@return ember.Animation
local function blow(wound, struck)
  return poses.animation({
    { 0, ready }, { 0.34, wound }, { 0.38, wound }, { 0.58, struck }, { 0.72, struck }, { 1, ready },
  })
end

---Brings both hands together on the grip.
---@param arms number Degrees: 0 hangs down, -90 points ahead.
---@param wrist number Degrees that the weapon tips on from there.
---@param rest Pose The other bones.
---@return Pose
local function two_handed(arms, wrist, rest)
  -- The arms slant inward, so the wrist has to undo that slant to keep the weapon straight.
  local slant = 36
  local undo, tip = math.rad(-slant), math.rad(wrist)
  return poses.merge(rest, {
    arm_left = { arms, 0, -slant },
    arm_right = { arms, 0, slant },
    hand_right = {
      math.deg(math.asin(math.cos(undo) * math.sin(tip))),
      math.deg(math.atan2(math.sin(undo) * math.sin(tip), math.cos(tip))),
      math.deg(math.atan2(math.sin(undo), math.cos(undo) * math.cos(tip))),
    },
  })
end

attacks.attack = blow(
  { torso = { -8, -30, 0 }, head = { 4, 26, 0 }, arm_left = { -35, 0, 20 }, arm_right = { -150, 0, -38 } },
  {
    torso = { 18, 28, 0 }, head = { -12, -24, 0 },
    arm_left = { 30, 0, 22 }, arm_right = { -58, -18, 0 }, hand_right = { 55, 0, 0 },
  }
)

attacks.slash = blow(
  {
    torso = { -4, -48, 0 }, head = { 0, 40, 0 },
    arm_left = { -50, 0, 18 }, arm_right = { -112, -62, 0 }, hand_right = { 10, -62, 0 },
  },
  {
    torso = { 12, 46, 0 }, head = { -8, -36, 0 },
    arm_left = { 35, 0, 30 }, arm_right = { -76, 34, 0 }, hand_right = { 82, -75, 0 },
  }
)

attacks.backhand = blow(
  {
    torso = { 6, 50, 0 }, head = { 0, -40, 0 },
    arm_left = { 25, 0, 20 }, arm_right = { -78, 48, 0 }, hand_right = { 20, 80, 0 },
  },
  {
    torso = { 2, -42, 0 }, head = { 0, 32, 0 },
    arm_left = { -40, 0, 35 }, arm_right = { -98, -55, 0 }, hand_right = { 80, 80, 0 },
  }
)

local whirling = { arm_left = { 0, 0, 70 }, arm_right = { -88, -70, 0 }, hand_right = { 75, -90, 0 } }
attacks.spin = poses.animation({
  { 0, ready },
  { 0.4, whirling, { hips = { 0, -60, 0, move = { 0, -0.03, 0 } }, torso = { 12, -30, 0 }, head = { 0, 55, 0 } } },
  { 0.6, whirling, { hips = { 0, 370, 0, move = { 0, 0.04, 0 } }, torso = { -5, 20, 0 }, cape = { 70, 0, 0 } } },
  { 0.75, whirling, { hips = { 0, 385, 0 }, torso = { 10, 30, 0 }, head = { 0, -40, 0 }, cape = { 35, 0, 0 } } },
  { 1, ready, { hips = { 0, 360, 0 } } },
})

attacks.stab = blow(
  {
    torso = { 0, -38, 0 }, head = { 0, 34, 0 },
    arm_left = { -55, 0, 10 }, arm_right = { 20, 30, -20 }, hand_right = { -25, 0, 0 },
  },
  {
    torso = { 14, 38, 0 }, head = { -10, -34, 0 }, arm_left = { 35, 0, 20 },
    arm_right = { -98, -32, 0, move = { 0, 0, 0.05 } }, hand_right = { 84, 0, 0 },
  }
)

-- Over the shoulder, since short arms cannot lift a weapon clear of a big head.
local raised = {
  torso = { -16, -25, 0 }, head = { 8, 22, 0 }, cape = { 22, 0, 0 },
  arm_left = { -105, -55, 0 }, arm_right = { -135, 0, -28 }, hand_right = { -8, 0, 0 },
}
local smashed = two_handed(-76, 48, { torso = { 34, 0, 0 }, head = { -24, 0, 0 }, cape = { 20, 0, 0 } })
attacks.smash = blow(raised, smashed)

local crouched = {
  hips = { move = { 0, -0.06, 0 } },
  leg_left = { -62, 0, 8 }, shin_left = { 66, 0, 0 }, leg_right = { 8, 0, -8 }, shin_right = { 62, 0, 0 },
}
local airborne = {
  leg_left = { -55, 0, 6 }, shin_left = { 85, 0, 0 }, leg_right = { 20, 0, -6 }, shin_right = { 55, 0, 0 },
}

attacks.shockwave = poses.animation({
  { 0, ready },
  { 0.3, raised, airborne, { hips = { move = { 0, 0.16, 0 } } } },
  { 0.4, smashed, crouched }, -- the wave sets out as the action begins, so the blow has to land by then
  { 0.75, smashed, crouched },
  { 1, ready },
})

attacks.leap = poses.animation({
  { 0, ready },
  { 0.38, two_handed(-20, -10, { torso = { 28, 0, 0 }, head = { -24, 0, 0 } }), crouched },
  { 0.46, raised, airborne },
  { 0.56, raised, airborne, { cape = { 75, 0, 0 } } },
  { 0.62, smashed, crouched },
  { 0.8, smashed, crouched },
  { 1, ready },
})

local lunging = {
  hips = { 16, 0, 0, move = { 0, -0.04, 0 } }, torso = { 14, 35, 0 }, head = { -24, -30, 0 }, cape = { 65, 0, 0 },
  arm_left = { 50, 0, 25 }, arm_right = { -116, -32, 0 }, hand_right = { 86, 0, 0 },
  leg_left = { 35, 0, 0 }, shin_left = { 25, 0, 0 }, leg_right = { -75, 0, 0 }, shin_right = { 55, 0, 0 },
}
attacks.dash = poses.animation({
  { 0, ready },
  { 0.38, crouched, {
    torso = { 20, -40, 0 }, head = { -15, 35, 0 },
    arm_left = { -60, 0, 10 }, arm_right = { 25, 30, -20 }, hand_right = { -40, 0, 0 },
  } },
  { 0.44, lunging },
  { 0.68, lunging },
  { 1, ready },
})

local aiming = { torso = { 0, 55, 0 }, head = { 0, -52, 0 }, arm_right = { -90, -52, 0 } }
attacks.shoot = poses.animation({
  { 0, ready },
  { 0.2, aiming, { arm_left = { -88, -72, 0, move = { -0.06, 0, 0.08 } } } },
  { 0.4, aiming, { arm_left = { -92, -88, 0, move = { 0.03, 0, 0.1 } } } },
  { 0.5, aiming, { arm_left = { -95, 15, 0 }, hand_right = { 12, 0, 0 } } },
  { 0.72, aiming, { arm_left = { -70, 30, 0 } } },
  { 1, ready },
})

-- For a crossbow or a gun, which is drawn along +Z. The shot leaves at 0.4, and kicks.
local levelled = {
  torso = { 2, 20, 0 }, head = { 4, -18, 0 }, arm_left = { -84, -62, 0 }, arm_right = { -86, -18, 0 }, hand_right = {},
}
attacks.fire = poses.animation({
  { 0, ready },
  { 0.3, levelled },
  { 0.4, levelled },
  { 0.6, levelled, { torso = { -6, 16, 0 }, arm_right = { -92, -14, 0 }, hand_right = { -12, 0, 0 } } },
  { 0.7, levelled },
  { 0.92, levelled },
  { 1, ready },
})

-- The weapon points at the ground, and the left hand winds it three times.
local lowered = { torso = { 14, 14, 0 }, head = { 20, -16, 0 }, arm_right = { -52, 16, 0 }, hand_right = { -6, 0, 0 } }
local reached, drawn = { arm_left = { -66, -52, 0 } }, { arm_left = { -30, -36, 14 }, torso = { 8, 22, 0 } }
attacks.reload = poses.animation({
  { 0, ready },
  { 0.08, lowered, reached }, { 0.14, lowered, drawn },
  { 0.2, lowered, reached }, { 0.26, lowered, drawn },
  { 0.32, lowered, reached }, { 0.39, lowered, drawn },
  { 0.6, lowered, reached, { arm_right = { -70, 10, 0 }, hand_right = { -30, 0, 0 }, head = { 6, -10, 0 } } },
  { 1, ready },
})

local pointing = {
  torso = { 10, 26, 0 }, head = { -8, -24, 0 }, cape = { 25, 0, 0 },
  arm_left = { 25, 0, 35 }, arm_right = { -85, -22, 0 }, hand_right = { 50, 0, 0 },
}
attacks.projectile = poses.animation({
  { 0, ready },
  { 0.28, {
    torso = { -8, -28, 0 }, head = { 4, 26, 0 },
    arm_left = { -65, 0, 10 }, arm_right = { -85, -25, 0 }, hand_right = { -35, 0, 0 },
  } },
  { 0.42, pointing },
  { 0.7, pointing },
  { 1, ready },
})

local braced = { torso = { 10, 0, 0 }, head = { -8, 0, 0 }, cape = { 40, 0, 0 }, cape_tail = { 20, 0, 0 } }
attacks.beam = poses.animation({
  { 0, ready },
  { 0.25, two_handed(-70, -25, { torso = { -10, 0, 0 } }) },
  { 0.4, two_handed(-78, 42, braced) },
  { 0.62, two_handed(-82, 46, braced) },
  { 1, ready },
})

local summoning = {
  torso = { -12, 0, 0 }, head = { -18, 0, 0 }, cape = { 35, 0, 0 },
  arm_left = { -140, 0, 40 }, arm_right = { -155, 0, -30 }, hand_right = { 70, 0, 0 },
}
attacks.scripted = poses.animation({
  { 0, ready },
  { 0.25, two_handed(-50, -45, { torso = { 14, 0, 0 }, head = { 14, 0, 0 } }) },
  { 0.42, summoning },
  { 0.7, summoning },
  { 1, ready },
})

local guarding = {
  torso = { 8, 10, 0 }, head = { 4, -10, 0 },
  arm_left = { -80, -12, 0 }, arm_right = { -82, -5, 0 }, hand_right = { 0, 68, 0 },
}
attacks.block = poses.animation({ { 0, ready }, { 0.4, guarding }, { 0.6, guarding }, { 1, ready } })

local tucked = {
  torso = { 48, 0, 0 }, head = { 38, 0, 0 }, cape_tail = { -25, 0, 0 },
  arm_left = { -65, 0, 5 }, arm_right = { -65, 0, -5 }, hand_right = { 0, -80, 0 },
  leg_left = { -85, 0, 6 }, shin_left = { 105, 0, 0 }, leg_right = { -85, 0, -6 }, shin_right = { 105, 0, 0 },
}
attacks.roll = poses.animation({
  { 0, ready },
  { 0.4, tucked, { hips = { 15, 0, 0, move = { 0, -0.04, 0 } } } },
  { 0.46, tucked, { hips = { 115, 0, 0, move = { 0, 0.15, 0 } } } },
  { 0.53, tucked, { hips = { 235, 0, 0, move = { 0, -0.1, 0 } } } },
  { 0.6, tucked, { hips = { 340, 0, 0, move = { 0, -0.14, 0 } } } },
  { 1, ready, { hips = { 360, 0, 0 } } },
})

-- An ability that names no animation plays the one called after its kind.
attacks.combo = attacks.slash
attacks.charged = attacks.smash
attacks.hitscan = attacks.fire

return attacks
