ember.block("arrow", { facing = "player", tags = "marked", on_timer = function() end })
ember.block("tile", { states = { n = 3 }, tags = "marked" })
ember.structure("post", {
  shapes = { { box = { 0, 0, 0, 1, 1, 3 }, fill = "arrow[facing=south]" } },
  spawns = { { id = "crate", at = { 0.5, 1, 2.5 } } },
  on_generate = function(x, _, _, yaw) ember.state.built = { x, yaw } end,
})
local v = ember.vector

local function sample()
  ember.set_block(0, 0, 0, "arrow", { facing = "east" })
  ember.set_block(2, 1, 1, "tile", { n = 2 })
  ember.block_data(2, 1, 1).list = { 1, 2 }
  ember.set_block_timer(0, 0, 0, 9)
  return ember.copy_region(2, 1, 1, 0, 0, 0)
end

test("blocks are found by id, state and tag, across chunks and up to a limit", function(t)
  ember.set_block(-40, 0, 3, "tile")
  ember.set_block(40, 1, -3, "tile", { n = 2 })
  ember.set_block(0, 2, 0, "arrow")
  local function find(...) return ember.find_blocks(-50, 0, -50, 50, 5, 50, ...) end
  t:equal(find("tile"), { v(-40, 0, 3), v(40, 1, -3) })
  t:equal({ find("tile[n=0]"), find("tile[n=2]") }, { { v(-40, 0, 3) }, { v(40, 1, -3) } })
  t:equal({ #find("#marked"), #find("#marked", 2), #find("#unheard_of") }, { 3, 2, 0 })
  t:fails(function() ember.find_blocks(0, 0, 0, 999, 99, 999, "tile") end, "the limit is 16000000")
end)

test("a region keeps its states, data and timers, and can be kept", function(t)
  ember.state.region = sample()
  t:equal(ember.state.region.size, { 3, 2, 2 })
  ember.block_data(2, 1, 1).list[1] = "changed"
end, { after_reopen = function(t)
  ember.fill(10, 0, 0, 12, 1, 1, "tile")
  ember.block_data(11, 0, 0).stale = true
  ember.paste_region(ember.state.region, 10, 0, 0)
  t:equal({ ember.block_state(10, 0, 0, "facing"), ember.block_state(12, 1, 1, "n") }, { "east", 2 })
  t:equal({ ember.block_data(12, 1, 1), ember.block_timer(10, 0, 0) }, { { list = { 1, 2 } }, 9 })
  t:equal({ ember.get_block(11, 0, 0), ember.block_data(11, 0, 0) }, { "air", {} })
end })

test("a region turns with its facings, and four turns give it back", function(t)
  local region = sample()
  local turned = ember.turn_region(region, 90)
  ember.fill(10, 0, 0, 11, 0, 2, "stone")
  ember.paste_region(turned, 10, 0, 0, true)
  t:equal({ turned.size, ember.block_state(10, 0, 2, "facing") }, { { 2, 2, 3 }, "north" })
  t:equal({ ember.block_data(11, 1, 0).list, ember.get_block(11, 0, 0) }, { { 1, 2 }, "base:stone" })
  t:equal(ember.turn_region(turned, -90), region)
  t:fails(function() ember.turn_region(region, 45) end, "a multiple of 90")
end)

test("a spoilt region is refused before anything changes", function(t)
  for field, case in pairs({
    blocks = { "1*99", "more than the 12 blocks" },
    size = { { 3, 0, 2 }, "its size cannot be 0" },
    palette = { { "stone", "air", "tyle" }, 'did you mean "base:tile"' },
    extras = { { { index = 13, timer = 1 } }, "an index cannot be 13" },
    version = { 2, "of version 1" },
  }) do
    local region = sample()
    region[field] = case[1]
    t:fails(function() ember.paste_region(region, 10, 0, 0) end, case[2], field)
  end
  t:equal(ember.get_block(10, 0, 0), "air")
  t:fails(function() ember.paste_region(sample(), 0, 383, 0) end, "outside the world")
end)

test("a block that is pasted over its own type is told of", function(t)
  local region, told = sample(), {}
  ember.on("block_removed", function(_, _, _, id, _, _, data) told[id] = data or "no data" end)
  ember.paste_region(region, 0, 0, 0)
  ember.wait(0.1)
  t:equal(told, { ["base:arrow"] = "no data", ["base:tile"] = { list = { 1, 2 } } })
end)

test("a structure is placed while playing, turned, with what comes with it", function(t)
  ember.place_structure("post", 10, 0, 10, 90)
  t:equal(ember.find_blocks(0, 0, 0, 20, 1, 20, "arrow[facing=east]"), { v(10, 0, 9), v(11, 0, 9), v(12, 0, 9) })
  t:equal({ v(ember.entities("crate")[1]:position()):floor(), ember.state.built }, { v(12, 1, 9), { 10, 90 } })
end)

test("a mod outlines a box for one player", function(t)
  local player, other = t:player(), t:player("Other")
  player.entity:set_outline("box", { from = { 3, 0, 0 }, to = v(1.5, 2, 0) })
  ember.wait(0.1)
  t:equal({ player:outlines(), other:outlines() }, { { { from = v(1, 0, 0), to = v(3, 2, 0) } }, {} })
  player.entity:set_outline("box", nil)
  ember.wait(0.1)
  t:equal(player:outlines(), {})
end)

local KEPT = {
  version = 1, size = { 2, 1, 2 }, palette = { "air", "base:arrow[facing=east,gone=3]" }, blocks = "1*3 2",
  extras = {
    { index = 4, timer = 2 }, { index = 4, mod = "base", data = { n = 1 } }, { index = 1, mod = "away", data = {} },
  },
}

test("a region of version 1 is pasted, without the states and mods that have since gone", function(t)
  ember.paste_region(KEPT, 0, 0, 0)
  t:equal({ ember.block_state(1, 0, 1), ember.block_timer(1, 0, 1) }, { { facing = "east" }, 2 })
  t:equal(ember.block_data(1, 0, 1), { n = 1 })
end)
