local function sow(x, y, z)
  ember.set_block(x, y - 1, z, "farmland")
  ember.set_block(x, y, z, "wheat")
end

local function stage(x, y, z) return ember.block_state(x, y, z, "stage") end

test("a player tills, sows and reaps", function(t)
  local player = t:player()
  player.entity:teleport(0.5, 0, 0.5)
  player.entity:set_stack(1, { item = "hoe" })
  player.entity:set_stack(2, { item = "seeds" })
  player:face(0.5, 0, 2.5)
  for slot = 1, 2 do
    player:select(slot)
    player:press("secondary")
  end
  t:equal({ ember.get_block(0, -1, 2), ember.get_block(0, 0, 2) }, { "base:farmland", "base:wheat" })
  ember.set_block_state(0, 0, 2, { stage = 3 })
  player:press("primary")
  t:equal({ player.entity:count("sheaf"), player.entity:count("seeds") }, { 1, 0 })
end)

test("wheat needs water, and the sky or a torch", function(t)
  ember.set_hour(12)
  for _, x in ipairs({ 0, 40 }) do
    ember.fill(x, -6, 0, x + 2, -4, 0, "air")
    ember.set_block(x + 2, -7, 0, "water")
    sow(x, -6, 0)
  end
  ember.set_block(41, -6, 0, "miners_torch")
  ember.set_block(4, -1, 20, "water")
  sow(0, 0, 20)
  sow(9, 0, 20)
  local fields = { { 0, 0, 20 }, { 9, 0, 20 }, { 0, -6, 0 }, { 40, -6, 0 } }
  ember.wait(0.1)
  for _, at in ipairs(fields) do ember.set_block_timer(at[1], at[2], at[3], 0) end
  ember.wait(0.1)
  for i, at in ipairs(fields) do fields[i] = stage(unpack(at)) end
  t:equal(fields, { 1, 0, 0, 1 })
end)

test("a field that was left catches up", function(t)
  ember.set_block(902, -1, 0, "water")
  sow(900, 0, 0)
  ember.wait(0.1)
  ember.set_block_timer(900, 0, 0, 0)
  ember.wait(41)
  t:equal(stage(900, 0, 0), 0)
  t:player().entity:teleport(895, 0, 0)
  ember.wait(0.1)
  t:equal(stage(900, 0, 0), 2)
end)
