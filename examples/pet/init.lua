-- Hold meat and press E on a fox to tame it. Its owner is kept in self.data, which is saved with the world.

require("model")

local FOOD = "base:meat"
local MEALS_TO_TAME = 3
local LEASH = 14 -- metres from its owner at which it gives up a fight
local LOST = 30 -- metres from its owner at which it is fetched

---@param self ember.Entity
---@param player ember.Entity
local function feed(self, player)
  if player:held() ~= FOOD or not player:take(FOOD) then return player:say("The fox would like some meat.") end
  self:heal(15)
  ember.play_sound("base:munch", self:position())
  ember.burst("affection", 12, self:eye())
  if self.data.owner then return end

  self.data.meals = (self.data.meals or 0) + 1
  if self.data.meals < MEALS_TO_TAME then return end
  self.data.owner = player
  self:set_faction(player:faction())
  self:set_name(player:name() .. "'s fox")
  self:set_brain_state("heel")
  player:say("The fox is yours.")
end

---Strolls. A built-in wanderer would go on giving its own orders once the fox is tame.
---@param self ember.Entity
local function roam(self)
  local x, y, z = self:home()
  ember.wait(math.random(3, 7))
  self:move_to(x + math.random(-4, 4), y, z + math.random(-4, 4))
end

---Keeps to its owner and fights for them, or waits while they are away or dead.
---@param self ember.Entity
local function heel(self)
  local owner, target = self.data.owner, self:target()
  if not (owner:online() and owner:alive()) then
    self:stop()
  elseif target and target ~= owner and self:distance(owner) < LEASH then
    self:set_sprinting(true)
    self:follow(target, 0.4)
    if self:distance(target) < 2 then
      self:face(target:position())
      self:attack()
    end
  else
    self:set_target(nil)
    self:set_sprinting(self:distance(owner) > 6)
    self:follow(owner, 2)
  end
  ember.wait(0.2)
end

ember.creature("fox", {
  description = "Feed it meat, and it is yours.",
  model = "fox",
  rig = "base:quadruped",
  size = { 0.6, 0.9, 0.6 },
  health = 60,
  regeneration = 0.5,
  speed = 5,
  sprint_speed = 9,
  prompt = "Feed",
  hurt_effect = { sound = "base:wolf_yelp" },
  abilities = { primary = { damage = 9, range = 1.6, angle = 40, knockback = 2, cooldown = 0.3 } },
  brain = { start = "roam", states = { roam = roam, heel = heel } },
  on_use = feed,
})

ember.spawner("foxes", { creature = "fox", on = "base:grass", interval = 40, limit = 2 })

ember.on("damage", function(victim, _, attacker)
  if not attacker then return end
  -- A blow hits whatever is in its way, so the two have to be spared from each other.
  if victim.data.owner == attacker or attacker.data.owner == victim then return false end
  if not attacker:alive() then return end
  for _, fox in ipairs(ember.entities("fox")) do
    if fox.data.owner == victim and not fox:target() then fox:set_target(attacker) end
  end
end)

-- Brains sleep far from any player, so a fox that was left behind cannot do this for itself.
ember.every(1, function()
  for _, fox in ipairs(ember.entities("fox")) do
    local owner = fox.data.owner
    if owner and owner:online() and owner:on_ground() and fox:distance(owner) > LOST then
      fox:teleport(owner:position())
    end
  end
end)
