-- A creature with a state machine: hide -> chase -> go_home -> hide.
--
-- Each state is a function that may wait, and that returns the name of the next. The engine finds the target, from
-- `enemies` and `sight`, and does the walking.
require("model")

local WAKING_DISTANCE = 4

---@param self ember.Entity
---@return string
local function hide(self)
  self:stop()
  self:animate("hide")
  repeat
    ember.wait(0.25)
    local target = self:target()
  until target and self:distance(target) < WAKING_DISTANCE
  ember.burst("base:stone_chips", 16, self:position())
  self:jump()
  return "chase"
end

---@param self ember.Entity
---@return string|nil next With nil, this state begins again.
local function chase(self)
  self:animate(nil)
  local target = self:target()
  if not target then return "go_home" end
  self:follow(target, 0.5)
  if self:distance(target) < 2 then self:attack() end
  ember.wait(0.2)
  return nil
end

---@param self ember.Entity
---@return string
local function go_home(self)
  self:move_to(self:home())
  while self:moving() do
    if self:target() then return "chase" end
    ember.wait(0.25)
  end
  return "hide"
end

ember.loot("rock_crab", { drops = { "base:meat", { item = "base:stone", count = { 1, 3 } } } })

ember.creature("rock_crab", {
  description = "Sits like a stone until you come close. Its shell is hard while it hides.",
  model = "rock_crab",
  rig = "rock_crab",
  size = { 1.1, 1, 1.1 },
  health = 30,
  speed = 3.2,
  jump_height = 0.6,
  faction = "wild",
  enemies = "player",
  loot = "rock_crab",
  brain = { sight = 10, memory = 3, start = "hide", states = { hide = hide, chase = chase, go_home = go_home } },
  abilities = {
    primary = {
      damage = 7, range = 1.6, buildup = 0.45, cooldown = 0.5,
      hit_effect = { emitter = "base:impact", sound = "base:cut" },
    },
  },
  hurt_effect = { emitter = "base:stone_chips", count = 5, sound = "base:thud" },
  death_effect = { emitter = "base:stone_chips", count = 40, sound = "base:break_stone" },
  on_damage = function(self, amount)
    return self:brain_state() == "hide" and amount / 4 or amount
  end,
})

ember.spawner("rock_crabs", { creature = "rock_crab", on = "base:sand", limit = 3 })
