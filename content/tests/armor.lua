local SLOTS = { "head", "body", "feet" }
local LEATHER = { "leather_cap", "leather_jerkin", "leather_boots" }
local IRON = { "iron_helm", "iron_cuirass", "iron_boots" }

---@param t ember.Test
---@param name string
---@param pieces string[]
---@return ember.TestPlayer
local function wearing(t, name, pieces)
  local player = t:player(name)
  for i, id in ipairs(pieces) do t:equal(player.entity:give(id, 1, SLOTS[i]), 0, id) end
  ember.wait()
  return player
end

test("a new player wears nothing, and takes a blow in full", function(t)
  local player = t:player().entity
  for _, slot in ipairs(SLOTS) do t:falsy(player:stack(1, slot), slot) end
  t:equal(player:damage(20), 20)
end)

test("right-clicking a piece puts it on, and hands back what was worn", function(t)
  local player = t:player()
  player.entity:set_stack(1, { item = "leather_cap", name = "Lucky Cap" }, "head")
  player.entity:set_held_stack({ item = "iron_helm" })
  player:press("secondary", 0.6)
  t:equal(player.entity:stack(1, "head").item, "base:iron_helm")
  t:equal(player.entity:held_stack().name, "Lucky Cap")
end)

test("a slot takes only its own kind of piece", function(t)
  local player = t:player()
  player.entity:set_stack(10, { item = "iron_boots" })
  player:move_stack(10, 1, nil, "head")
  player:move_stack(1, 1, nil, "body")
  player:move_stack(10, 1, nil, "feet")
  ember.wait()
  t:falsy(player.entity:stack(1, "head") or player.entity:stack(1, "body"))
  t:equal(player.entity:count("iron_boots", "feet"), 1)
end)

test("iron stops more than leather, but leather is better against fire", function(t)
  local light, heavy = wearing(t, "Light", LEATHER).entity, wearing(t, "Heavy", IRON).entity
  t:near(light:damage(10), 8.1, 0.1)
  t:near(heavy:damage(10), 5.9, 0.1)
  t:below(light:damage(10, nil, "fire"), heavy:damage(10, nil, "fire"))
  t:near(heavy:damage(10, nil, "ghostly"), 4.3, 0.1)
end)

test("iron slows by a tenth, and leather not at all", function(t)
  local light, heavy = wearing(t, "Light", LEATHER), wearing(t, "Heavy", IRON)
  light:walk(1, 0)
  heavy:walk(-1, 0)
  ember.wait(0.5)
  t:near(light.entity:velocity(), 5.5, 0.05)
  t:near(heavy.entity:velocity(), -5.5 * 0.9, 0.05)
end)

test("fire and Dullahan's missiles have their types of damage", function(t)
  ember.spawn("base:training_dummy", 0, 0, 3)
  local seen = {}
  ember.on("damage", function(_, _, _, damage_type) seen[#seen + 1] = damage_type or "none" end)
  ember.launch("ghost_dart", 0, 1, 0, 0, 0, 20)
  ember.wait(0.2)
  ember.launch("firebolt", 0, 1, 0, 0, 0, 20)
  ember.wait(0.8)
  t:equal(seen, { "ghostly", "fire", "fire", "fire" }, "the dart, the bolt, its blast and the burning")
end)
