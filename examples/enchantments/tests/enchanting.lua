local enchantment = require("enchantment")

local OPEN = 37 -- the first slot of an open container

ember.creature("post", { health = 1000, mass = 1000000 })

---Opens a table for a player who has a sword in slot 1, planks in slot 2, and two runes in slot 10.
---@param t ember.Test
---@return ember.TestPlayer player
---@return ember.Entity table
local function at_table(t)
  local player, stand = t:player(), ember.spawn("enchanting_table", 0, 0, 2)
  player.entity:set_stack(10, { item = "fire_rune", count = 2 })
  player.entity:use(stand)
  return player, stand
end

---@param t ember.Test
---@return ember.TestPlayer
local function with_frost_sword(t)
  local player, sword = t:player(), { item = "base:sword", data = {} }
  enchantment.add(sword, "enchantments:frost_rune")
  player.entity:set_stack(1, sword)
  return player
end

test("a blank rune takes fire from a campfire, frost from snow, and nothing from grass", function(t)
  local player = t:player()
  ember.spawn("base:campfire", 0, 0, 3)
  ember.set_block(3, 0, 0, "base:snow")
  player.entity:set_held_stack({ item = "blank_rune", count = 3 })
  for _, at in ipairs({ { 0, 0.3, 3 }, { 3.5, 0.5, 0.5 }, { -2, 0, 0 } }) do
    player:face(at[1], at[2], at[3])
    player:press("secondary")
    ember.wait(0.5)
  end
  for _, rune in ipairs({ "blank_rune", "fire_rune", "frost_rune" }) do t:equal(player.entity:count(rune), 1, rune) end
end)

test("the table works one rune into a weapon, across a reload and a reopening", function(t)
  local player = at_table(t)
  player:move_stack(1, OPEN, nil, "weapon")
  player:move_stack(10, OPEN, nil, "rune")
  ember.wait(1)
end, {
  after_reload = function(t) t:near(ember.entities("enchanting_table")[1]:timer("enchant") or 0, 2, 0.2) end,
  after_reopen = function(t)
    local stand = ember.entities("enchanting_table")[1]
    local sword = t:wait_until(function() return stand:stack(1, "result") end, 3)
    t:equal({ sword.name, sword.data.charges }, { "Flaming Sword", 20 })
    t:equal(stand:count("fire_rune", "rune"), 1)
    ember.wait()
    t:equal(stand:attachments(), {})
  end,
})

test("taking the rune back stops the work", function(t)
  local player, stand = at_table(t)
  player:move_stack(1, OPEN, nil, "weapon")
  player:move_stack(10, OPEN, nil, "rune")
  ember.wait(1)
  t:truthy(stand:timer("enchant"))
  player:move_stack(OPEN, 10, "rune")
  ember.wait(3)
  t:falsy(stand:stack(1, "result"))
end)

test("the table refuses planks, and a weapon that is enchanted already", function(t)
  local player, stand = at_table(t)
  with_frost_sword(t)
  player:move_stack(2, OPEN, nil, "weapon")
  player:move_stack(1, OPEN, nil, "weapon")
  ember.wait()
  t:falsy(stand:stack(1, "weapon"))
  t:equal(player:chat_lines()[#player:chat_lines()], "That is enchanted already.")
end)

test("an enchanted blow chills and wears the weapon, which remembers that when it is dropped", function(t)
  local player, post = with_frost_sword(t), ember.spawn("post", 0, 0, 2)
  player:press("primary")
  t:wait_until(function() return post:status("base:chilled") end, 1)
  t:equal(post:health(), 1000 - 12 - 4)
  ember.wait(0.5)
  player:press("drop")
  t:near(ember.entities("base:sword")[1]:stack(1).wear or 0, 1 / 20, 0.01)
end)

test("a weapon whose charges are spent is a plain one again", function(t)
  local player, post = with_frost_sword(t), ember.spawn("post", 0, 0, 2)
  for _ = 1, 20 do ember.hit({ damage = 1 }, post, player.entity) end
  t:equal(post:health(), 1000 - 20 * 5)
  t:equal(player.entity:held_stack(), { item = "base:sword", count = 1, data = {} })
end)
