-- The scenes of `bench blocks`.
local COUNT = ember.setting("count", { default = 100000 })
local SCENE = ember.setting("scene", { default = "still", choices = { "still", "crops", "timers", "dam", "paste" } })
local state = ember.state
local scenes = {}

ember.block("soil", {})
ember.block("water", { liquid = true, flow = 7 })

---Moves a crop on by a stage if it has light. Ripe ones start again, so that all of them keep growing.
---@param x integer
---@param y integer
---@param z integer
local function grow(x, y, z)
  if math.max(ember.light_level(x, y, z)) >= 9 then
    ember.set_block_state(x, y, z, { stage = (ember.block_state(x, y, z, "stage") + 1) % 8 })
    state.done = state.done + 1
  end
end

ember.block("crop", { solid = false, support = "below", states = { stage = 7 }, on_random_tick = grow })
ember.block("timed_crop", { solid = false, support = "below", states = { stage = 7 }, on_timer = function(x, y, z)
  grow(x, y, z)
  return 30 + 60 * math.random()
end })

---Plants square fields on terraces of glass, so that all are within the reach of random ticks.
---@param id string
---@param each? fun(x: integer, y: integer, z: integer)
local function plant(id, each)
  local SIDE = 160
  for i = 0, COUNT - 1 do
    local x, z, y = i % SIDE - SIDE / 2, math.floor(i / SIDE) % SIDE - SIDE / 2, 3 * math.floor(i / SIDE ^ 2) + 1
    ember.set_block(x, y - 1, z, "pane")
    ember.set_block(x, y, z, id)
    if each then each(x, y, z) end
    if i % 10000 == 0 then ember.wait(0) end
  end
end

ember.block("pane", { color = "#ffffff40" })

function scenes.still() end

function scenes.crops() plant("crop") end

function scenes.timers()
  plant("timed_crop", function(x, y, z) ember.set_block_timer(x, y, z, 60 * math.random()) end)
end

-- Reservoirs stand at the top of flights of terraces, and all their walls go at once. Boulders break up the flood, so
-- that it has no long runs to be cheap to send.
function scenes.dam()
  local FLIGHTS, STEPS, TREAD, RISE, LENGTH = 8, 5, 4, 2, 38
  local half, top, walls = math.ceil(COUNT / 4 / FLIGHTS / (STEPS * (TREAD + RISE) - 2)), STEPS * RISE, {}
  for flight = 1, FLIGHTS do
    local start = (flight - 1 - FLIGHTS / 2) * LENGTH
    ember.fill(-half, 0, start - 5, half, top + 1, start - 1, "soil")
    ember.fill(1 - half, top - 1, start - 4, half - 1, top, start - 2, "water")
    for z = 0, STEPS * TREAD - 1 do
      local height = top - (math.floor(z / TREAD) + 1) * RISE
      ember.fill(-half, -1, start + z, half, height - 1, start + z, "soil")
      for x = -half, half do
        if math.abs(x) == half or math.random(12) == 1 then ember.fill(x, 0, start + z, x, top, start + z, "soil") end
      end
    end
    walls[flight] = start - 1
    ember.wait(0.5)
  end
  state.ready = true
  ember.wait(0)
  for _, z in ipairs(walls) do ember.fill(1 - half, top - 1, z, half - 1, top + 1, z, "air") end
end

-- A solid cube in which the block changes every five along x, so that it has no long runs to be quick with.
function scenes.paste()
  local side = math.ceil((COUNT * 10) ^ (1 / 3) - 1e-9)
  for y = 0, side - 1 do
    for z = 0, side - 1 do
      for x = 0, side - 1, 5 do
        ember.fill(x, y, z, math.min(x + 4, side - 1), y, z, "brick", { kind = math.random(0, 9) })
      end
    end
    ember.wait(0)
  end
  local region = ember.copy_region(0, 0, 0, side - 1, side - 1, side - 1)
  ember.wait(15) -- for the quota of edits
  state.ready = true
  ember.wait(0)
  ember.paste_region(region, -side - 10, 0, 0)
  state.done = side ^ 3
end

ember.block("brick", { states = { kind = 9 } })

ember.on("start", function()
  state.done = 0
  ember.set_hour(12)
  ember.task(function()
    scenes[SCENE]()
    state.ready = true
  end)
end)
