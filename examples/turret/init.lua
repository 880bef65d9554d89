-- A turret guards whoever placed it. One that a script spawns has no owner, and stands idle.

require("model")

local RANGE = 18 -- metres
local TURN_SPEED = 240 -- degrees a second
local SHOT_INTERVAL = 0.8 -- seconds
local BOLT_SPEED = 45 -- m/s
local MUZZLE_HEIGHT = 0.95 -- metres

---@param creature ember.Entity
---@param owner ember.Entity
---@return boolean
local function threatens(creature, owner)
  if not creature:alive() or creature:is_player() then return false end
  return creature:hostile_to(owner) or creature:target() == owner
end

---Gives the line from the muzzle to the middle of a creature.
---@param self ember.Entity
---@param creature ember.Entity
---@return number dx, number dy, number dz
local function line_to(self, creature)
  local x, y, z = self:position()
  local cx, cy, cz = creature:position()
  local _, height = creature:size()
  return cx - x, cy + height / 2 - y - MUZZLE_HEIGHT, cz - z
end

---Finds the nearest threat with nothing in the way. A ray notices friends and furniture, which can_see does not.
---@param self ember.Entity
---@return ember.Entity?
local function find_target(self)
  local x, y, z = self:position()
  for _, other in ipairs(ember.nearby(x, y, z, RANGE)) do
    if threatens(other, self.data.owner) then
      local dx, dy, dz = line_to(self, other)
      local hit = ember.raycast(x, y + MUZZLE_HEIGHT, z, dx, dy, dz, RANGE, self)
      if hit and hit.entity == other then return other end
    end
  end
end

---Turns a little toward the nearest threat, and shoots once it is lined up.
---@param self ember.Entity
---@param dt number
local function guard(self, dt)
  local target = self.data.owner and find_target(self)
  if not target then return end

  local dx, dy, dz = line_to(self, target)
  local off = (math.deg(math.atan2(dx, dz)) - self:yaw() + 180) % 360 - 180
  local step = TURN_SPEED * dt
  local yaw = math.rad(self:yaw() + math.max(-step, math.min(step, off)))
  local level = math.sqrt(dx * dx + dz * dz)
  local ex, ey, ez = self:eye()
  self:face(ex + math.sin(yaw) * level, ey + dy, ez + math.cos(yaw) * level) -- unlike set_yaw, this also tilts
  if math.abs(off) > step or ember.time() < (self.data.ready_at or 0) then return end

  self.data.ready_at = ember.time() + SHOT_INTERVAL
  local x, y, z = self:position()
  dx, dy, dz = self:aim()
  ember.launch("bolt", x, y + MUZZLE_HEIGHT, z, dx * BOLT_SPEED, dy * BOLT_SPEED, dz * BOLT_SPEED, self)
  ember.play_sound("base:bow_loose", x, y, z)
  self:animate("recoil")
end

ember.projectile("bolt", { extends = "base:arrow", hidden = true, gravity_scale = 0, lifetime = 1, damage = 9 })

ember.furniture("turret", {
  description = "Shoots the enemies of whoever placed it.",
  model = "turret",
  rig = "turret",
  size = { 0.5, 1.2, 0.5 },
  tick_interval = 0.05,
  on_place_furniture = function(self, player) self.data.owner = player end,
  on_tick = guard,
})

-- Someone may step in the way after a bolt has left.
ember.on("damage", function(victim, _, attacker)
  local owner = attacker and attacker.data.owner
  if owner and not threatens(victim, owner) then return false end
end)
