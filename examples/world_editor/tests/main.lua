local selection = require("selection")

local v = ember.vector

---@param t ember.Test
---@param from ember.Vector
---@param to ember.Vector
---@return ember.TestPlayer
local function editor(t, from, to)
  local player = t:player()
  selection.set(player.entity, from, to)
  return player
end

---@param player ember.TestPlayer
---@param line string
---@return string answer
local function run(player, line)
  player:chat(line)
  local lines = player:chat_lines()
  return lines[#lines]
end

---@param id string
---@return integer
local function count(id)
  return #ember.find_blocks(0, 0, 0, 20, 5, 20, id)
end

test("the wand outlines two corners, and /export names them", function(t)
  local player = t:player()
  player:chat("/wand")
  t:equal(player.entity:count("wand"), 1)
  player.entity:equip("wand")
  for _, corner in ipairs({ v(2.5, 0, 1.5), v(-1.5, 0, 3.5) }) do
    player:face(corner)
    player:press("secondary", 0.1)
    ember.wait(0.3)
  end
  t:equal(player:outlines(), { { from = v(-2, -1, 1), to = v(2, -1, 3) } })
  t:equal(run(player, "/export quarry:yard"), ":export quarry:yard -2 -1 1 2 -1 3")
  player:face(0, 20, 1)
  player:press("secondary")
  t:equal(player:outlines(), {})
end)

test("edits are undone one by one, after a reload and a save", function(t)
  local player = editor(t, v(4, 0, 4), v(6, 1, 6))
  player:chat("/set stone")
  ember.set_block(4, 0, 4, "base:glass")
  t:equal(run(player, "/replace stone planks"), "Replaced 17.")
  player:chat("/set air")
  t:equal(count("base:planks"), 0)
end, {
  after_reload = function(t)
    t:player():chat("/undo")
    t:equal({ count("base:planks"), count("base:glass") }, { 17, 1 })
  end,
  after_reopen = function(t)
    local player = t:player()
    t:equal(run(player, "/undo 5"), "Undid 2, with 0 left.")
    t:equal({ count("base:planks"), count("base:stone"), count("base:glass") }, { 0, 0, 0 })
    ember.wait()
    t:equal(#player:outlines(), 1)
  end,
})

test("a copy is turned and pasted with its facings and data", function(t)
  local player = editor(t, v(4, 0, 4), v(4, 0, 6))
  player:chat("/set stone_stairs[facing=south]")
  ember.block_data(4, 0, 6).note = "far end"
  player:chat("/copy")
  player:chat("/turn")
  selection.set(player.entity, v(10, 0, 10), v(10, 0, 10))
  player:chat("/paste")
  t:equal(count("base:stone_stairs[facing=east]"), 3)
  t:equal(ember.block_data(12, 0, 10).note, "far end")
  player:chat("/undo")
  t:equal(count("base:stone_stairs[facing=east]"), 0)
end)

test("only the last ten edits are kept", function(t)
  local player = editor(t, v(4, 0, 4), v(4, 0, 4))
  for _ = 1, 11 do
    player:chat("/set stone")
    ember.wait(0.2)
  end
  t:equal(run(player, "/undo 11"), "Undid 10, with 0 left.")
  t:equal(count("base:stone"), 1)
end)

test("a mistake is explained, and leaves nothing to undo", function(t)
  local player = t:player()
  t:equal(run(player, "/set stone"), "Pick two corners with the /wand first.")
  t:equal(run(player, "/paste"), "/copy something first.")
  selection.set(player.entity, v(0, 0, 0), v(99, 99, 99))
  t:equal(run(player, "/set stone"), "The selection may hold at most 100000 blocks.")
  selection.set(player.entity, v(4, 0, 4), v(5, 0, 5))
  t:equal(run(player, "/set cheese"), "There is no block called cheese.")
  t:truthy(run(player, "/set stone_stairs[facing=up]"):find("^base:stone_stairs cannot have facing = up"))
  t:equal(run(player, "/undo"), "There is nothing to undo.")
end)

test("a guest edits only while they have the privilege", function(t)
  local guest = t:guest()
  selection.set(guest.entity, v(4, 0, 4), v(5, 0, 5))
  t:equal(run(guest, "/set stone"), "You need the privilege world_editor:edit to use /set.")
  t:falsy(guest.entity:may_run("set"))
  guest:grant("edit")
  guest:chat("/set stone")
  t:equal(count("base:stone"), 4)
  t:equal(run(guest, "/export a:b"), "Only operators may use /export.")

  guest:revoke("edit")
  guest.entity:give("wand")
  guest.entity:equip("wand")
  guest:face(2.5, 0, 1.5)
  guest:press("secondary", 0.1)
  t:equal(table.remove(guest:chat_lines()), "Only editors can use this.")
end)
