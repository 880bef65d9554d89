ember.block("slab", { boxes = { { 0, 0, 0, 1, 0.5, 1 } } })
ember.block("stairs", { facing = "player", boxes = { { 0, 0, 0, 1, 0.5, 1 }, { 0, 0.5, 0, 1, 1, 0.5 } } })
ember.block("fence", { boxes = { { 0.4, 0, 0, 0.6, 1, 1 } }, collision = { { 0.4, 0, 0, 0.6, 1.5, 1 } } })
ember.block("ladder", { solid = false, climbable = true, facing = "wall", boxes = { { 0, 0, 0, 1, 1, 0.1 } } })
ember.creature("tortoise", { step_height = 0.55, jump_height = 0, speed = 4, brain = "none" })
ember.creature("walker", { brain = "none" })
ember.projectile("pellet", { gravity_scale = 0, sticks = true, radius = 0.05 })

local function height(entity) return (select(2, entity:position())) end

local function arrives(t, creature, x, y, z)
  creature:move_to(x, y, z)
  t:wait_until(function() return (ember.vector(creature:position()) - ember.vector(x, y, z)):length() < 0.5 end, 15)
end

test("a body rests on a slab, and one that a slab is put in comes out on top", function(t)
  ember.set_block(0, 0, 0, "slab")
  local dropped, buried = ember.spawn("dummy", 0.5, 2, 0.5), ember.spawn("dummy", 3.5, 0, 0.5)
  ember.set_block(3, 0, 0, "slab")
  ember.wait(1)
  t:equal({ height(dropped), height(buried) }, { 0.5, 0.5 })
end)

test("rays and projectiles pass over a slab and stop at it", function(t)
  ember.set_block(3, 0, 0, "slab")
  t:equal(ember.raycast(0, 0.7, 0.5, 1, 0, 0, 6), nil)
  local hit = ember.raycast(3.5, 2, 0.5, 0, -1, 0, 6)
  t:equal({ hit.y, hit.normal_y, hit.block_x, hit.block_y }, { 0.5, 1, 3, 0 })
  local high, low = ember.launch("pellet", 0, 0.7, 0.5, 20, 0, 0), ember.launch("pellet", 0, 0.2, 0.5, 20, 0, 0)
  ember.wait(0.4)
  t:above(high:position(), 6)
  t:near(low:position(), 2.95, 0.01)
end)

test("a ray stops at plants and liquids only when asked to", function(t)
  ember.set_block(2, 0, 0, "flower")
  ember.set_block(4, 0, 0, "water")
  ember.set_block(6, 0, 0, "stone")
  local function first(stops) return ember.raycast(0, 0.5, 0.5, 1, 0, 0, 9, nil, stops).block end
  t:equal({ first(), first({ plants = true }) }, { "base:stone", "base:flower" })
  t:equal(first({ liquids = true }), "base:water")
end)

test("a block tells what it is like", function(t)
  local found = {}
  for x, id in ipairs({ "air", "flower", "water", "slab", "bedrock", "ladder" }) do
    ember.set_block(x, 0, 0, id)
    for quality in ("solid cube opaque liquid source replaceable climbable unbreakable"):gmatch("%a+") do
      if ember.block_is(x, 0, 0, quality) then found[id] = (found[id] or "") .. quality .. " " end
    end
  end
  t:equal(found, {
    air = "replaceable ", flower = "replaceable ", water = "liquid source ", slab = "solid ",
    bedrock = "solid cube opaque unbreakable ", ladder = "climbable ",
  })
  t:fails(function() ember.block_is(0, 0, 0, "sold") end, 'did you mean "solid"')
end)

test("stairs face whoever places them", function(t)
  local player = t:player()
  player.entity:teleport(0.5, 0, 0.5)
  player.entity:give("stairs")
  player:face(3.5, 0, 0.5)
  player:press("secondary")
  t:equal(ember.block_state(3, 0, 0, "facing"), "west")
  t:equal({ ember.raycast(3.2, 2, 0.5, 0, -1, 0, 3).y, ember.raycast(3.8, 2, 0.5, 0, -1, 0, 3).y }, { 0.5, 1 })
end)

test("a creature that cannot climb a block finds its way up stairs", function(t)
  ember.fill(5, 0, -3, 8, 1, 3, "stone")
  ember.set_block(4, 0, 3, "stone")
  ember.set_block(3, 0, 3, "stairs[facing=west]")
  ember.set_block(4, 1, 3, "stairs[facing=west]")
  arrives(t, ember.spawn("tortoise", 0.5, 0, 0.5), 6.5, 2, -1.5)
end)

test("a fence cannot be jumped, and a path goes round it", function(t)
  ember.fill(3, 0, -4, 3, 0, 4, "fence")
  local player = t:player()
  player:walk(1, 0)
  player:hold("jump")
  ember.wait(2)
  t:below(player.entity:position(), 3.4)
  arrives(t, ember.spawn("walker", 0.5, 0, 2.5), 6.5, 0, 2.5)
end)

test("a player climbs a ladder by walking into it, holds on, and slides down unhurt", function(t)
  ember.fill(3, 0, -1, 5, 11, 1, "stone")
  ember.fill(2, 0, 0, 2, 11, 0, "ladder[facing=west]")
  local player = t:player()
  player.entity:teleport(0.5, 0, 0.5)
  player:walk(1, 0)
  t:wait_until(function() return height(player.entity) > 10 end, 5)
  player:walk(0, 0)
  player:hold("dive")
  ember.wait(0.2)
  local held = height(player.entity)
  ember.wait(0.5)
  t:equal(height(player.entity), held)
  player:release("dive")
  t:wait_until(function() return height(player.entity) == 0 end, 5)
  t:equal(player.entity:health(), player.entity:max_health())
end)

test("a path leads up a ladder and down again", function(t)
  ember.fill(3, 0, -1, 6, 7, 1, "stone")
  ember.fill(2, 0, 0, 2, 7, 0, "ladder[facing=west]")
  local walker = ember.spawn("walker", -2.5, 0, 3.5)
  arrives(t, walker, 5.5, 8, 0.5)
  arrives(t, walker, -2.5, 0, 3.5)
  t:equal(walker:health(), walker:max_health())
end)
