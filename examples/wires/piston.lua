-- An extended piston is two blocks. Each looks after itself when the other goes.
local power = require("power")
local push = require("push")

---@param place ember.Vector
---@param id string
---@param facing string
---@return boolean
local function is_part(place, id, facing)
  return ember.get_block(place) == id and ember.block_state(place, "facing") == facing
end

---@param x integer
---@param y integer
---@param z integer
local function work(x, y, z)
  local place = ember.vector(x, y, z)
  if ember.get_block(place) ~= "wires:piston" then return end
  local facing, direction = ember.block_state(place, "facing"), power.facing(place)
  local ahead = place + direction
  local powered, out = power.reaches(place, direction), is_part(ahead, "wires:piston_head", facing)

  if powered and not out and push(ahead, direction, ember.block_data(place).owner) then
    ember.set_block(ahead, "piston_head", { facing = facing })
    ember.play_sound("base:thud", ahead + ember.vector(0.5, 0.5, 0.5))
    out = true
  elseif out and not powered then
    ember.set_block(ahead, "air")
    out = false
  end
  ember.set_block_state(place, { extended = out })
end

ember.block("piston", {
  description = "Pushes up to twelve blocks when it gets power.",
  tags = "wired",
  model = "piston",
  hardness = 0.6,
  break_effect = { emitter = "base:stone_chips", sound = "base:break_stone" },
  facing = "player_any",
  states = { extended = { false, true } },
  variants = { { when = { extended = true }, model = "piston_extended" } },
  on_block_added = function(x, y, z, id, cause, actor)
    if cause == "player" and ember.get_block(x, y, z) == id then ember.block_data(x, y, z).owner = actor end
    work(x, y, z)
  end,
  on_neighbor = work,
})

ember.block("piston_head", {
  hidden = true,
  model = "piston_head",
  boxes = { { 0.375, 0.375, 0, 0.625, 0.625, 0.75 }, { 0, 0, 0.75, 1, 1, 1 } },
  facing = "player_any",
  unbreakable = true,
  on_neighbor = function(x, y, z)
    local place = ember.vector(x, y, z)
    local held = is_part(place - power.facing(place), "wires:piston", ember.block_state(place, "facing"))
    if not held then ember.set_block(place, "air") end
  end,
})
