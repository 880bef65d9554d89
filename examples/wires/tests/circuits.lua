---@param x integer
---@param y integer
---@param z integer
---@return boolean
local function on(x, y, z)
  return ember.block_state(x, y, z, "on")
end

test("a lever lights a lamp through wire, and puts it out again", function(t)
  local player = t:player()
  ember.set_block(0, 0, 2, "lever")
  ember.fill(1, 0, 2, 5, 0, 2, "wire")
  ember.fill(5, 1, 2, 5, 2, 2, "wire")
  ember.set_block(5, 3, 2, "lamp")
  player:face(0.5, 0.4, 2.5)
  player:press("use")
  t:wait_until(function() return on(5, 3, 2) end, 0.2)
  t:equal(ember.light_level(5, 4, 2), 13)
  player:press("use")
  t:wait_until(function() return not on(5, 3, 2) end, 0.2)
end)

test("a loop goes dark when its lever does, and what is cut off goes dark", function(t)
  ember.fill(1, 0, 0, 4, 0, 3, "wire")
  ember.fill(2, 0, 1, 3, 0, 2, "air")
  ember.set_block(0, 0, 0, "lever", { on = true })
  ember.wait(0.1)
  t:equal(#ember.find_blocks(0, 0, 0, 4, 0, 3, "wire[on=true]"), 12)
  ember.set_block_state(0, 0, 0, { on = false })
  ember.wait(0.1)
  t:equal(#ember.find_blocks(0, 0, 0, 4, 0, 3, "wire[on=true]"), 0)

  ember.set_block_state(0, 0, 0, { on = true })
  ember.set_block(2, 0, 0, "air")
  ember.wait(0.1)
  t:truthy(on(3, 0, 0), "fed the long way round")
  ember.set_block(2, 0, 3, "air")
  ember.wait(0.1)
  t:equal({ on(1, 0, 3), on(3, 0, 0) }, { true, false })
end)

test("wire joins what it can power, but not the flank of an inverter", function(t)
  ember.set_block(0, 0, 0, "wire")
  ember.set_block(0, 1, 0, "wire")
  ember.set_block(0, 0, -1, "lamp")
  ember.set_block(0, 0, 1, "base:stone")
  ember.set_block(1, 0, 0, "inverter", { facing = "south" })
  ember.set_block(-1, 0, 0, "inverter", { facing = "east" })
  ember.wait(0.6)
  t:equal(ember.block_state(0, 0, 0), { on = false, up = true, north = true, south = false, east = false, west = true })
end)

test("a network that is too large stays dark", function(t)
  ember.fill(1, 0, 0, 46, 0, 45, "wire")
  ember.set_block(0, 0, 0, "lever", { on = true })
  ember.wait(0.2)
  t:falsy(on(1, 0, 0))
  ember.fill(2, 0, 0, 2, 0, 45, "air")
  t:wait_until(function() return on(1, 0, 0) end, 1)
end)

---@param t ember.Test
local function watch_clock(t)
  for _ = 1, 2 do
    t:wait_until(function() return on(1, 0, 0) end, 0.6)
    t:wait_until(function() return not on(1, 0, 0) end, 0.6)
  end
end

test("an inverter that feeds itself is a clock, through a reload and a save", function(t)
  t:player()
  ember.fill(0, 0, -1, 1, 0, 1, "wire")
  ember.set_block(0, 0, 0, "inverter")
  watch_clock(t)
end, {
  after_reload = watch_clock,
  after_reopen = function(t)
    t:player()
    watch_clock(t)
  end,
})

test("each part is made at the workbench", function(t)
  local player = t:player()
  for _, id in ipairs({ "iron_ingot", "charcoal", "stick", "stone", "glass", "planks" }) do
    player.entity:give("base:" .. id, 10)
  end
  player.entity:use(ember.spawn("base:workbench", 0, 0, 2))
  for _, id in ipairs({ "wire", "lever", "lamp", "inverter", "piston" }) do
    player:click("recipe wires:" .. id)
    player:click("Fill the grid")
    player:click("Craft")
    t:above(player.entity:count(id), 0, id)
  end
end)
