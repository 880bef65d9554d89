-- Solid creatures wander on flat ground, one for every nine square metres.
local count = ember.setting("count", { default = 1000 })
local scene = ember.setting("scene", { default = "lua", choices = { "lua", "native" } })
local half = math.ceil(math.sqrt(count) * 1.5)

---@param self ember.Entity
---@param dt number
local function steer(self, dt)
  local data = self.data
  local x, _, z = self:position()
  data.timer = data.timer - dt
  if data.timer <= 0 then
    data.timer, data.heading = 1 + math.random() * 2, math.random() * 2 * math.pi
  end
  if math.abs(x) > half or math.abs(z) > half then
    data.heading = math.atan2(-z, -x)
  end
  self:velocity() -- unused, but Luanti's workload has to read it
  self:walk(math.cos(data.heading), math.sin(data.heading))
end

ember.creature("body", { size = { 0.8, 1.8, 0.8 }, speed = 2 })
ember.creature("lua", { extends = "body", on_tick = steer })
ember.creature("native", { extends = "body", brain = { kind = "wanderer", interval = 1 } })

ember.on("start", function()
  local side = math.ceil(math.sqrt(count))
  for i = 0, count - 1 do
    local creature = ember.spawn(scene, i % side * 3 - half + 1, 0, math.floor(i / side) * 3 - half + 1)
    creature.data = { timer = 0, heading = 0 }
  end
end)
