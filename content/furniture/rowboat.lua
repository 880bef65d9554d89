local poses = require("rigs.poses")

local STROKE_SECONDS = 1.2 -- as long as the biped's `row`
local ROWING_SPEED = 0.5 -- in m/s; any slower, and the oars rest

ember.model("rowboat", {
  resolution = 12,
  palette = require("furniture.palette"),
  parts = {
    body = {
      pivot = { 0, 4, 0 },
      shapes = {
        { ball = { -10, 0, -22, 10, 18, 22 }, fill = "blue" },
        { box = { -10, 7, -22, 10, 9, 22 }, fill = "linen", paint = true },
        { ball = { -9, 1, -20, 9, 17, 20 }, fill = "wood" },
        { cylinder = { -7, 5, -17, 7, 9, 17 }, carve = true },
        { cylinder = { -7, 4, -17, 7, 5, 17 }, fill = "wood", paint = true }, -- or the blue would look like a leak
        { box = { -10, 9, -22, 10, 18, 22 }, carve = true },
        { box = { -8, 7, -4, 8, 8, 0 }, fill = "pale_wood" },
        { box = { -6, 7, 9, 6, 8, 12 }, fill = "pale_wood" },
        { box = { 8, 9, 2, 9, 11, 5 }, fill = "iron", mirror = true }, -- rowlocks
      },
    },
    oar_left = {
      pivot = { 8.5, 11.5, 3.5 },
      shapes = {
        { box = { 3, 11, 3, 21, 12, 4 }, fill = "pale_wood" },
        { box = { 3, 11, 3, 6, 12, 4 }, fill = "dark_wood" },
        { box = { 20, 10, 3, 27, 13, 4 }, fill = "pale_wood" },
        { box = { 25, 10, 3, 27, 13, 4 }, fill = "red" },
      },
    },
    oar_right = { mirror_of = "oar_left" },
  },
})

---@param back number Degrees that the blades are swung toward the stern.
---@param dip number Degrees that they are lowered.
---@param body table The hull's joint.
---@return Pose
local function oars(back, dip, body)
  return { body = body, oar_left = { 0, back, -dip }, oar_right = { 0, -back, dip } }
end

ember.rig("rowboat", {
  bones = { body = "", oar_left = "body", oar_right = "body" },
  animations = {
    -- It hardly rocks, since its floor is only just above the water.
    idle = poses.cycle({ duration = 5, oars(68, 6, { 0, 0, -1.5 }), oars(68, 8, { 0.5, 0, 1.5 }) }),
    swim = poses.cycle({
      duration = STROKE_SECONDS,
      oars(-32, 20, { 0.5, 0, 0 }), oars(2, 32, { -0.5, 0, 0 }), oars(36, 20, { -1, 0, 0 }), oars(2, 4, {}),
    }),
  },
})

ember.sound("oar_stroke", {
  range = 20, pitch = { 0.9, 1.1 },
  tones = {
    { wave = "noise", from = 1500, to = 500, attack = 0.12, duration = 0.6, volume = 0.25 },
    { wave = "saw", from = 120, to = 170, delay = 0.35, attack = 0.08, duration = 0.2, volume = 0.04 },
  },
})

---The oars move by themselves. This has the rower pull on them, and makes the sound.
---@param self ember.Entity
local function row(self)
  local rower = self:sitter()
  if not rower then return end
  local vx, _, vz = self:velocity()
  local rowing = vx * vx + vz * vz > ROWING_SPEED ^ 2
  if rowing == self.data.rowing then return end
  self.data.rowing = rowing
  pcall(rower.animate, rower, rowing and "row" or "rest_oars") -- a rig that is no biped has neither
  self:set_timer("stroke", rowing and 0 or nil)
end

ember.on_timer("stroke", function(boat)
  if boat:in_water() then ember.play_sound("oar_stroke", boat:position()) end
  return STROKE_SECONDS
end)

ember.furniture("rowboat", {
  description = "Sit in it and row. On land it barely drags along.",
  model = "rowboat",
  rig = "rowboat",
  -- Three quarters of the box float under water, so this height keeps the floor dry. It is square, as it does not turn.
  size = { 1.9, 0.46, 1.9 },
  seat = { 0, 0.72, -0.15 },
  prompt = "Row",
  vehicle = {
    mass = 150, speed = 1, swim_speed = 5, acceleration = 8, turn_speed = 100,
    jump_height = 0, step_height = 0, buoyancy = 3,
  },
  tick_interval = 0.1,
  on_tick = row,
  on_dismount = function(self, rower)
    self.data.rowing = nil
    rower:animate(nil)
    self:set_timer("stroke", nil)
  end,
})
