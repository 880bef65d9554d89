-- The left button throws the hook, and the right one lets go. All state is in entity.data, so a reload drops nobody.

require("model")

local PULL_SPEED = 16 -- m/s
local HANG_DISTANCE = 1.1 -- metres from the eyes to the hook
local ROPE_LENGTH = 45 -- metres; a teleport beyond it parts the rope

---Takes away a climber's hook, whether it is flying or stuck.
---@param climber ember.Entity
local function let_go(climber)
  if climber.data.hook then climber.data.hook:remove() end
  climber.data.hook = nil
end

---Makes a hook its shooter's only one, and shows the rope.
---@param hook ember.Entity
local function tie(hook)
  local climber = hook:shooter()
  if not climber then return hook:remove() end
  let_go(climber)
  climber.data.hook = hook
  hook:tether(climber)
end

---Finds the top of the wall that the hook is in.
---@param hook ember.Entity
---@param climber ember.Entity
---@return number? y nil if there is no ledge within reach
local function ledge_top(hook, climber)
  local x, y, z = hook:position()
  local yaw = math.rad(hook:yaw())
  -- Looking down from above the hook finds the top, and a ray that starts inside the wall has no length.
  local top = ember.raycast(x + math.sin(yaw) * 0.6, y + 2, z + math.cos(yaw) * 0.6, 0, -1, 0, 2.5, climber)
  if top and top.block and top.distance > 0 then return top.y end
end

---Reels the climber in, and at the end either hangs them there or lifts them over the ledge.
---@param hook ember.Entity
local function pull(hook)
  local climber = hook:shooter()
  if not climber or not climber:alive() then return hook:remove() end
  if climber:held() ~= "grappling_hook:grappling_hook" or hook:distance(climber) > ROPE_LENGTH then
    return let_go(climber)
  end

  local x, y, z = hook:position()
  local ex, ey, ez = climber:eye()
  local dx, dy, dz = x - ex, y - ey, z - ez
  local distance = math.sqrt(dx * dx + dy * dy + dz * dz)
  climber.data.soft_landing = true

  -- Slowing down near the hook keeps the climber from bouncing about it.
  local rate = math.min(8, PULL_SPEED / math.max(distance, 0.01))
  climber:set_velocity(dx * rate, dy * rate, dz * rate)
  if distance > HANG_DISTANCE and hook:distance(climber) > HANG_DISTANCE then return end

  local top = ledge_top(hook, climber)
  if top then
    climber.data.vault = { yaw = hook:yaw(), top = top, ends = ember.time() + 0.6 }
    let_go(climber)
  end
end

ember.projectile("hook", {
  model = "claw",
  hidden = true,
  hits_creatures = false,
  gravity_scale = 0,
  sticks = true,
  lifetime = 0,
  impact_effect = { emitter = "base:sparks", sound = "base:clang" },
  on_spawn = tie,
  on_impact = function(self) self.data.stuck = true end,
  on_tick = function(self)
    local climber = self:shooter()
    if self.data.stuck then
      pull(self)
    elseif not climber or self:distance(climber) > ROPE_LENGTH then
      self:remove()
    end
  end,
})

ember.weapon("grappling_hook", {
  description = "The left button throws it, and the right one lets go.",
  model = "grappling_hook",
  primary = {
    kind = "projectile", projectile = "hook", speed = 55, buildup = 0.1, recover = 0.1, animation = "stab",
    action_effect = { sound = "base:whoosh" },
  },
  secondary = { kind = "scripted", buildup = 0, action = 0.05, recover = 0, on_attack = let_go },
})

-- Lifts climbers until their feet clear the ledge, and then nudges them onto it.
ember.on("tick", function()
  for _, player in ipairs(ember.players()) do
    local vault = player.data.vault
    if vault then
      local yaw, clear = math.rad(vault.yaw), select(2, player:position()) > vault.top
      player:set_velocity(math.sin(yaw) * 4, clear and 3 or 8, math.cos(yaw) * 4)
      if clear or ember.time() > vault.ends then player.data.vault = nil end
    end
  end
end)

-- The first landing after a pull never hurts.
ember.on("land", function(creature)
  if not creature.data.soft_landing then return end
  creature.data.soft_landing = nil
  return false
end)

ember.on("leave", let_go)
