-- Furniture that remembers. Each pot counts its own apples in `self.data`; the mod counts the harvest in
-- `ember.state`. Both outlast reloads and are saved with the world.
require("model")

local MOST_APPLES = 3
local SECONDS_TO_RIPEN = 10

---@param pot ember.Entity
---@param apples integer
local function set_apples(pot, apples)
  pot.data.apples = apples
  pot:animate("ripe_" .. apples)
end

ember.furniture("apple_pot", {
  description = "Bears three apples at a time.",
  model = "apple_pot",
  rig = "apple_pot",
  size = { 0.8, 1.9, 0.8 },
  prompt = "Pick",
  tick_interval = SECONDS_TO_RIPEN,
  on_spawn = function(self) set_apples(self, 0) end,
  on_tick = function(self) set_apples(self, math.min(self.data.apples + 1, MOST_APPLES)) end,
  on_use = function(self, user)
    local picked = self.data.apples - user:give("base:apple", self.data.apples)
    if picked == 0 then return end
    set_apples(self, self.data.apples - picked)
    ember.burst("base:leaf_chips", 12, self:eye())
    ember.state.harvest = (ember.state.harvest or 0) + picked
    user:say("Apples picked in this world: " .. ember.state.harvest)
  end,
})
