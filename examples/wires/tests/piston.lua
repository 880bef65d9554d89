ember.block("bedrock", { unbreakable = true })

---Builds a piston at 0, 0, 4 that is about to push east.
local function build()
  ember.set_block(0, 0, 4, "piston", { facing = "east" })
  ember.set_block(-1, 0, 4, "lever", { on = true })
end

test("it pushes a line with its states and data, and draws back alone", function(t)
  ember.set_block(1, 0, 4, "base:stone_stairs", { facing = "north" })
  ember.set_block(2, 0, 4, "base:stone_stairs", { facing = "west" })
  ember.set_block(3, 0, 4, "base:tuft")
  ember.block_data(1, 0, 4).note = "first"
  build()
  ember.wait(0.1)
  t:equal(ember.get_block(1, 0, 4), "wires:piston_head")
  t:equal({ ember.block_state(2, 0, 4, "facing"), ember.block_state(3, 0, 4, "facing") }, { "north", "west" })
  t:equal({ ember.block_data(2, 0, 4), ember.block_data(3, 0, 4) }, { { note = "first" }, {} })
  t:equal(ember.get_block(4, 0, 4), "air")

  ember.set_block_state(-1, 0, 4, { on = false })
  ember.wait(0.1)
  t:equal({ ember.get_block(1, 0, 4), ember.get_block(2, 0, 4) }, { "air", "base:stone_stairs" })
end)

test("it pushes twelve blocks, but not thirteen", function(t)
  ember.fill(1, 0, 4, 13, 0, 4, "base:stone")
  build()
  ember.wait(0.1)
  t:falsy(ember.block_state(0, 0, 4, "extended"))
  ember.set_block(13, 0, 4, "air")
  ember.update_block(0, 0, 4)
  t:wait_until(function() return ember.get_block(13, 0, 4) == "base:stone" end, 0.2)
end)

test("it cannot push what cannot be broken", function(t)
  ember.set_block(1, 0, 4, "bedrock")
  build()
  ember.wait(0.1)
  t:equal(ember.get_block(1, 0, 4), "wires:bedrock")
end)

test("it shoves a creature out of the way, and its head goes when it does", function(t)
  local dummy = ember.spawn("base:training_dummy", 1.5, 0, 4.5)
  build()
  ember.wait(0.1)
  t:above(dummy:position(), 2)
  ember.break_block(0, 0, 4)
  t:wait_until(function() return ember.get_block(1, 0, 4) == "air" end, 0.2)
end)

ember.on("may_change", function(player, _, _, z)
  if player and player.data.barred and z < 4 then return false end
end)

test("it pushes only where its placer may build", function(t)
  local player = t:player()
  player.entity:equip("piston")
  player:face(0.5, 0, 4.5)
  player:press("secondary")
  t:equal(ember.block_state(0, 0, 4, "facing"), "north")
  player.entity.data.barred = true
  ember.set_block(0, 0, 3, "base:stone")
  ember.set_block(-1, 0, 4, "lever", { on = true })
  ember.wait(0.1)
  t:equal(ember.get_block(0, 0, 2), "air")
  player.entity.data.barred = false
  ember.update_block(0, 0, 4)
  t:wait_until(function() return ember.get_block(0, 0, 2) == "base:stone" end, 0.2)
end)
