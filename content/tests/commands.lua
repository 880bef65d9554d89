ember.creature("summoned", {})

---Types a line, and gives the last line of the chat.
---@param player table
---@param line string
---@return string
local function reply(player, line)
  player:chat(line)
  ember.wait(1) -- no faster than a person types
  return table.remove(player:chat_lines())
end

test("a new player is told what to do, and holds a sword", function(t)
  local player = t:player()
  t:truthy(table.concat(player:chat_lines()):find("follow the path", 1, true))
  t:equal(player.entity:held(), "base:sword")
end)

test("/help names every command", function(t)
  local player = t:player()
  player:chat("/help")
  local text = table.concat(player:chat_lines(), "\n")
  for _, id in ipairs(ember.ids("command")) do
    t:truthy(text:find("\n/" .. id:match(":(.*)") .. " ", 1, true), id)
  end
end)

test("/kill kills the player", function(t)
  local player = t:player()
  reply(player, "/kill")
  t:falsy(player.entity:alive())
end)

test("/spawn goes back to the spawn point", function(t)
  local player = t:player()
  player.entity:teleport(40, 0, 40)
  reply(player, "/spawn")
  local x, _, z = player.entity:position()
  t:equal({ x, z }, { 0, 0 })
end)

test("/give takes a bare or a full id, and a count", function(t)
  local player = t:player()
  t:equal(reply(player, "/give Apple"), "Gave you 1 of base:apple.")
  reply(player, "/give base:apple 20")
  t:equal(player.entity:count("apple"), 21)
end)

test("/summon puts creatures ahead of the player, on top of a hill if one is there", function(t)
  local player = t:player()
  ember.fill(-4, 0, 3, 4, 3, 10, "stone")
  reply(player, "/summon summoned 3")
  t:equal(#ember.entities("summoned"), 3)
  for _, creature in ipairs(ember.entities("summoned")) do
    local _, y, z = creature:position()
    t:near(y, 4, 0.05)
    t:near(z, 6, 2)
  end
end)

test("/summon goes by where the player looks, not by where they last walked", function(t)
  local player = t:player()
  player:face(100, 1.6, 0)
  player:chat("/summon summoned")
  local creature = ember.entities("summoned")[1]
  t:near(creature:position(), 6, 0.1)
  t:near(creature:yaw(), -90, 1)
end)

test("a wrong name is answered with what may have been meant", function(t)
  local player = t:player()
  for line, answer in pairs({
    ["/summon shep"] = "There is no creature of that name. Did you mean base:sheep?",
    ["/summon xylophone"] = "There is no creature of that name.",
    ["/give base:swrod"] = "There is no weapon or item or furniture or block of that name. Did you mean base:sword?",
    ["/give Sheep"] = "There is no weapon or item or furniture or block of that name. "
      .. "It is a creature: try /summon sheep.",
  }) do
    reply(player, line)
    local lines = player:chat_lines()
    t:equal(lines[#lines - 1], answer)
  end
end)

test("/time sets the clock by number or by name", function(t)
  local player = t:player()
  t:equal(reply(player, "/time 13.5"), "It is 13:30.")
  reply(player, "/time dusk")
  t:near(ember.hour(), 18, 0.1)
end)

test("/tp goes to a point, onto the ground, or to a player", function(t)
  local player, friend = t:player("Ada"), t:player("Lin")
  player:chat("/tp 5 2 -7")
  t:equal({ player.entity:position() }, { 5, 2, -7 })
  ember.set_block(30, 6, 30, "stone")
  player:chat("/tp 30.5 30.5")
  t:equal({ player.entity:position() }, { 30.5, 7, 30.5 })
  player:chat("/tp lin")
  t:below(player.entity:distance(friend.entity), 1)
end)

test("/heal restores health and puts out flames", function(t)
  local player = t:player()
  player.entity:damage(60)
  player.entity:add_status("burning")
  reply(player, "/heal")
  t:equal(player.entity:health(), player.entity:max_health())
end)

test("/rain starts and stops the rain", function(t)
  local player = t:player()
  t:equal(reply(player, "/rain"), "It begins to rain.")
  t:equal(player.entity:attachments()[1].emitter, "base:rain")
  t:equal(t:player("Latecomer").entity:attachments()[1].emitter, "base:rain")
  t:equal(reply(player, "/rain"), "The rain stops.")
  for _, other in ipairs(ember.players()) do
    t:equal(other:attachments(), {})
  end
end)

test("/kick finds a name with spaces, and takes the rest for the reason", function(t)
  local ann, ann_lee = t:player("Ann"), t:player("Ann Lee")
  t:equal(reply(ann, "/kick ann lee No digging."), "Kicked Ann Lee.")
  t:truthy(table.remove(ann_lee:chat_lines()):find("You were kicked: No digging.", 1, true))
  t:equal(reply(ann, "/kick Annabel"), "Usage: /kick PLAYER [REASON]")
end)

test("nonsense is answered with the command's usage", function(t)
  local player = t:player()
  for _, line in ipairs({
    "/give", "/give nothing", "/give %[", "/give :", "/give apple 0", "/give apple 1.5", "/give apple nan",
    "/give apple 1e99", "/give apple 1 2", "/give summoned", "/summon", "/summon apple", "/summon summoned 51",
    "/time 25", "/time -1", "/time nan", "/time teatime", "/tp", "/tp nobody", "/tp a b", "/tp 1 b 3",
    "/tp 1e99 0 0", "/tp 0 1e99 0", "/tp nan nan", "/tp inf 0", "/tp 1 2 3 4", "/tp " .. ("é"):rep(80),
  }) do
    t:equal(reply(player, line):match("^Usage: (/%a+)"), line:match("^/%a+"), line)
  end
end)
