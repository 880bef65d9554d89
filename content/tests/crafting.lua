local match = require("crafting.match")
local recipe = require("crafting.recipe")
local stacks = require("crafting.stacks")
local workshop = require("tests.support.workshop")

local KEY = { P = "planks", I = "iron_ingot", S = "stick", W = "wood", B = "birch_wood", o = "wool", p = "poppy" }

---Replaces what is in a grid.
---@param bench ember.Entity
---@param picture string A letter of `KEY` or a dot for each slot, with spaces between the rows.
---@param count? integer
local function lay(bench, picture, count)
  picture = picture:gsub(" ", "")
  for slot = 1, 9 do
    local id = KEY[picture:sub(slot, slot)]
    bench:set_stack(slot, id and { item = id, count = count }, "grid")
  end
end

test("a pattern is matched anywhere in the grid and mirrored, and ingredients in any order", function(t)
  local player = workshop.player(t, {})
  local bench = workshop.open(player, "workbench")
  for _, case in ipairs({
    { "P.. P.. ...", "stick", 4 }, { "... ..P ..P", "stick", 4 },
    { "II. IS. .S.", "axe", 1 }, { ".II .SI .S.", "axe", 1 },
    { "... .W. ...", "planks", 4 }, { "... ... ..B", "planks", 4 },
    { "o.. .p. ..o", "rug", 1 }, { "poo ... ...", "rug", 1 },
  }) do
    lay(bench, case[1])
    player:click("Craft")
    t:truthy(player.entity:take(case[2], case[3]), case[1])
    t:equal({ stacks.stock(player.entity), stacks.stock(bench, "grid") }, { {}, {} }, case[1])
  end
  for _, picture in ipairs({ "PP. ... ...", "P.. ... P..", "P.. P.. ..S", ".S. IS. II.", "opp ... ...", "" }) do
    lay(bench, picture)
    t:fails(function() player:click("Craft") end, "not enabled", picture)
  end
end)

test("a tag leaves a thing to the ingredient that takes nothing else", function(t)
  local needs = { { "birch", "oak" }, { "birch" } }
  t:equal(match.choose(needs, { birch = 1, oak = 1 }), { "oak", "birch" })
  t:falsy(match.choose(needs, { birch = 1 }))
  t:falsy(match.choose(needs, { oak = 5 }))
end)

test("every recipe of the workbench can be filled from the book and made", function(t)
  local player = workshop.player(t, {})
  local bench = workshop.open(player, "workbench")
  t:equal(#recipe.all(), #ember.ids("base:recipe"), "none is left out")
  for _, entry in ipairs(recipe.all()) do
    if entry.station == "base:workbench" then
      for _, ids in ipairs(entry.needs) do player.entity:give(ids[#ids]) end
      player:click("recipe " .. entry.id)
      player:click("Fill the grid")
      player:click("Craft")
      t:truthy(player.entity:take(entry.result, entry.count), entry.id)
      t:equal({ stacks.stock(player.entity), stacks.stock(bench, "grid") }, { {}, {} }, entry.id)
    end
  end
end)

test("the book is searched by ingredient, and a furnace's recipe says where it is made", function(t)
  local player = workshop.player(t, {})
  workshop.open(player, "workbench")
  player:type("search", "IRON scrap")
  t:fails(function() player:click("recipe base:stick") end)
  player:click("recipe base:iron_ingot")
  t:truthy(player:sees("Made at: Furnace"))
end)

test("the book is searched in the player's own language", function(t)
  local player = workshop.player(t, {})
  player:set_language("de")
  workshop.open(player, "workbench")
  player:type("search", "eisenhelm")
  t:fails(function() player:click("recipe base:stick") end)
  player:click("recipe base:iron_helm")
  t:truthy(player:sees("Eisenhelm"))
end)

test("filling again lays out more, and another recipe first gives back what was there", function(t)
  local player = workshop.player(t, { planks = 7 })
  local bench = workshop.open(player, "workbench")
  player:click("recipe base:workbench")
  player:click("Fill the grid")
  player:click("recipe base:stick")
  for _ = 1, 5 do player:click("Fill the grid") end
  t:equal(bench:count("planks", "grid"), 6)
  player:click("Craft all")
  t:equal(stacks.stock(player.entity), { ["base:planks"] = 1, ["base:stick"] = 12 })
end)

test("a thing with a name is never taken for the player", function(t)
  local player = workshop.player(t, {})
  player.entity:set_stack(1, { item = "wood", name = "Yule Log" })
  player:open_inventory()
  player:click("make base:planks")
  workshop.open(player, "workbench")
  player:click("recipe base:planks")
  t:fails(function() player:click("Fill the grid") end, "not enabled")
  t:equal(player.entity:stack(1).name, "Yule Log")
end)

test("a full inventory loses nothing", function(t)
  local player = workshop.player(t, { planks = 90, dirt = 9999 })
  local bench = workshop.open(player, "workbench")
  lay(bench, "W.. ... ...", 5)
  player:click("Craft all")
  t:truthy(player:sees("You have no room for it."))
  player:click("Take back")
  player:click("recipe base:stick")
  player:click("Fill the grid")
  t:equal(stacks.stock(bench, "grid"), { ["base:wood"] = 3 })
  player:close_screen()
  player:open_inventory()
  player:click("make base:stick")
  t:equal({ player.entity:count("planks"), player.entity:count("stick"), #ember.entities() }, { 98, 0, 2 })
end)

test("no clicks by two players at one bench make or lose wood", function(t)
  local players = { workshop.player(t, { wood = 40 }), workshop.player(t, { birch_wood = 40, dirt = 3300 }, "Other") }
  local bench = workshop.open(players[1], "workbench")
  players[2].entity:use(bench)
  local WORTH = { ["#log"] = 8, planks = 2, stick = 1, workbench = 8, door = 12 } -- in sticks
  local BUTTONS = {
    "fill", "fill", "craft", "craft", "craft_all", "clear",
    "recipe base:planks", "recipe base:stick", "recipe base:workbench",
  }
  for step = 1, 300 do
    local player = players[math.random(2)]
    if math.random(4) > 1 then
      pcall(player.click, player, BUTTONS[math.random(#BUTTONS)]) -- it may be disabled
    elseif math.random(2) == 1 then
      player:move_stack(math.random(4), 36 + math.random(9), nil, "grid", math.random(3))
    else
      player:move_stack(36 + math.random(9), math.random(4), "grid")
    end
    local total = 0
    for id, worth in pairs(WORTH) do
      total = total + worth * (bench:count(id, "grid") + players[1].entity:count(id) + players[2].entity:count(id))
    end
    t:equal(total, 640, "step " .. step)
  end
  t:below(players[1].entity:count("#log") + players[2].entity:count("#log") + bench:count("#log", "grid"), 80)
end)

test("a bench that is picked up spills its grid", function(t)
  local player, bench = workshop.player(t, {}), ember.spawn("workbench", 0, 0, 2)
  lay(bench, "I.. ... ...", 3)
  player:face(0, 0.5, 2)
  player:press("pick_up")
  player:walk(0, 0.3)
  t:wait_until(function() return player.entity:count("iron_ingot") == 3 end, 3)
end)

test("one log makes a workbench by hand", function(t)
  local player = workshop.player(t, { birch_wood = 1 })
  player:open_inventory()
  t:fails(function() player:click("make base:workbench") end, "not enabled")
  player:click("make base:planks")
  player:click("make base:workbench")
  t:equal(stacks.stock(player.entity), { ["base:workbench"] = 1 })
end)

test("a keepsake is not used up by hand, and the player is told why", function(t)
  local player = workshop.player(t, {})
  player.entity:set_stack(1, { item = "base:birch_wood", name = "First log" })
  player:open_inventory()
  player:click("make base:planks")
  t:equal(player.entity:count("base:birch_wood"), 1)
  t:truthy(table.concat(player:chat_lines()):find("workbench's grid", 1, true))
end)

test("a bad recipe is told what is wrong with it", function(t)
  for problem, changes in pairs({
    ['"X", which is not in its key'] = { pattern = { "PX" } },
    ["pattern has 4 rows"] = { pattern = { "P", "P", "P", "P" } },
    ["row 2 of pattern is 4 wide"] = { pattern = { "P", "PPPP" } },
    ["use plain letters"] = { pattern = { "é" } },
    ["pattern is blank"] = { pattern = { ". ." } },
    ["both pattern and ingredients"] = { ingredients = { { "base:wood" } } },
    ["needs a pattern and a key, or ingredients"] = { pattern = {} },
    ["it has 10 ingredients"] = { pattern = {}, ingredients = { {}, {}, {}, {}, {}, {}, {}, {}, {}, {} } },
    ["a furnace has one slot"] = { station = "base:furnace" },
  }) do
    local fields = assert(ember.definition("stick", "base:recipe"))
    for name, value in pairs(changes) do fields[name] = value end
    t:truthy((recipe.check(fields) or ""):find(problem, 1, true), problem)
  end
end)

test("creatures leave the materials that the land lacks", function(t)
  for i, case in ipairs({ { "skeleton", "iron_scrap" }, { "wolf", "leather" }, { "sheep", "wool" } }) do
    ember.spawn(case[1], 20 * i, 0, 0):kill()
    ember.wait(0.1)
    t:above(#ember.nearby(20 * i, 0, 0, 5, case[2]), 0, case[1])
  end
end)

test("the cottage has a workbench, a furnace and a welcome", function(t)
  local player = t:player()
  player.entity:teleport(-17.5, 0, 9)
  t:wait_until(function() return player:sees("Welcome!") end, 3)
  t:equal({ #ember.entities("workbench"), #ember.entities("furnace") }, { 1, 1 })
end, { terrain = true })
