local PLAYER_SLOTS = 36 -- an open container's slots follow these

ember.creature("bystander", {})

---Puts furniture just ahead of a new player, who looks at it.
---@param t table
---@param id string
---@return ember.Entity furniture
---@return table player
local function facing(t, id)
  local furniture, player = ember.spawn(id, 0, 0, 2.5), t:player()
  local _, height = furniture:size()
  t:wait_until(function() return player.entity:on_ground() end)
  player:face(0, height / 2, 2.5)
  return furniture, player
end

---Whether a creature can walk through the place where `facing` puts furniture.
---@return boolean
local function passable()
  local walker = ember.spawn("bystander", 0, 0, 5.5)
  walker:walk(0, -1)
  ember.wait(1.2)
  local _, _, z = walker:position()
  walker:remove()
  return z < 2
end

for _, id in ipairs({ "chair", "stool", "bench" }) do
  test("a player sits on the " .. id .. " and jumps to get up", function(t)
    local seat, player = facing(t, id)
    player:press("use")
    t:equal(seat:sitter(), player.entity)
    player:press("jump", 0.1)
    t:falsy(seat:sitter())
  end)
end

for _, id in ipairs({ "table", "fence", "lantern", "banner", "brazier" }) do
  test("the " .. id .. " holds up what is dropped on it, and does no harm", function(t)
    local _, height = ember.spawn(id, 0, 0, 0):size()
    local bystander = ember.spawn("bystander", 0, height + 0.5, 0)
    ember.wait(1)
    t:near(select(2, bystander:position()), height, 0.05)
    t:equal(bystander:health(), 100)
  end)
end

for _, id in ipairs({ "rug", "torch", "window_box" }) do
  test("the " .. id .. " is not in the way", function(t)
    ember.spawn(id, 0, 0, 2.5)
    t:truthy(passable())
  end)
end

test("every piece of furniture can be picked up and placed again", function(t)
  local player = t:player()
  for _, id in ipairs(ember.ids("furniture")) do
    local furniture, before = ember.spawn(id, 0, 0, 4), player.entity:count(id)
    player:face(0, select(2, furniture:size()) / 2, 4)
    player:press("pick_up")
    t:equal(player.entity:count(id), before + 1, id)
    player.entity:equip(id)
    ember.wait(0.5)
    player:face(0, 0, 4)
    player:press("secondary")
    t:equal(#ember.entities(id), 1, id)
    ember.entities(id)[1]:remove()
  end
end)

test("a player who has rested in a bed comes back to life there", function(t)
  local bed, player = ember.spawn("bed", 20, 0, 20), t:player()
  player.entity:use(bed)
  player.entity:kill()
  player:respawn()
  ember.wait(1)
  t:below(player.entity:distance(bed), 1.5)
end)

for _, id in ipairs({ "chest", "barrel" }) do
  test("the " .. id .. " keeps what a player puts in it", function(t)
    local container, player = facing(t, id)
    player:press("use")
    player:move_stack(1, PLAYER_SLOTS + 1)
    t:equal(container:count("sword"), 1)
    t:equal(player.entity:count("sword"), 0)
  end)
end

test("a chest's lid is up until the player closes it or walks off", function(t)
  local chest, player = facing(t, "chest")
  player:press("use")
  t:equal(chest:animation(), "open")
  player:close_container()
  t:wait_until(function() return chest:animation() == "close" end, 1)
  player:press("use")
  t:equal(chest:animation(), "open")
  player.entity:teleport(0, 0, -20)
  t:wait_until(function() return chest:animation() == "close" end, 1)
end)

test("a door blocks the way only while it is shut, and stays open through a reload", function(t)
  local door, player = facing(t, "door")
  t:truthy(door:solid())
  t:falsy(passable())
  player:press("use")
  t:falsy(door:solid())
  t:truthy(passable())
end, {
  after_reload = function(t)
    t:truthy(passable())
    t:player().entity:use(ember.entities("door")[1])
    t:falsy(passable())
  end,
})

test("a lamp starts lit, and each use switches it", function(t)
  local lamp, player = facing(t, "lamp")
  local lit = { { light = "base:lamplight", offset = { 0, 1.45, 0 } } }
  t:equal(lamp:attachments(), lit)
  player:press("use")
  t:equal(lamp:attachments(), {})
  t:equal(lamp:animation(), "off")
  player:press("use")
  t:equal(lamp:attachments(), lit)
  t:equal(lamp:animation(), nil)
end)

for _, id in ipairs({ "campfire", "hearth_fire" }) do
  test("the " .. id .. " burns whoever stands in it, but not beside it", function(t)
    ember.spawn(id, 0, 0, 0)
    local inside, beside = ember.spawn("bystander", 0, 0, 0), ember.spawn("bystander", 1.5, 0, 0)
    ember.wait(3)
    t:truthy(inside:status("burning"))
    t:below(inside:health(), 100)
    t:equal(beside:health(), 100)
  end)
end

test("a grinder takes thirty health a second from a motionless creature", function(t)
  local inside, beside = ember.spawn("bystander", 0, 0, 0), ember.spawn("bystander", 2, 0, 0)
  ember.wait(2)
  ember.spawn("grinder", 0, 0, 0)
  ember.wait(2)
  t:near(inside:health(), 40, 2)
  t:equal(beside:health(), 100)
  t:wait_until(function() return not inside:alive() end, 2)
end)

test("an anvil sparks and rings when it is struck", function(t)
  local _, player = facing(t, "anvil")
  player:press("use")
  t:equal(player:effects(), {
    { emitter = "base:sparks", x = 0, y = 1, z = 2.5 },
    { sound = "base:anvil_ring", x = 0, y = 0, z = 2.5 },
  })
end)

test("a bookshelf gives another tip at each reading", function(t)
  local _, player = facing(t, "bookshelf")
  local before = #player:chat_lines()
  player:press("use")
  player:press("use")
  local lines = player:chat_lines()
  t:equal(#lines, before + 2)
  t:truthy(lines[#lines] ~= lines[#lines - 1])
end)

test("a signpost says what was written on it", function(t)
  local sign, player = facing(t, "signpost")
  sign.data.text = "Mind the gap."
  player:press("use")
  t:equal(table.remove(player:chat_lines()), "Mind the gap.")
end)
