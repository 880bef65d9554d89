---@param player ember.TestPlayer
---@param id string
---@param x number
---@param z number
local function place(player, id, x, z)
  player.entity:equip(id)
  player:face(x + 0.5, 0, z + 0.5)
  player:press("secondary")
end

---Has Ada place a stone at 0, 0, 3, with Lin standing by.
---@param t ember.Test
---@return ember.TestPlayer ada
---@return ember.TestPlayer lin
local function claim(t)
  local ada, lin = t:player("Ada"), t:player("Lin")
  lin.entity:teleport(4.5, 0, 0.5)
  place(ada, "claim_stone", 0, 3)
  t:equal(ember.get_block(0, 0, 3), "land_claims:claim_stone")
  return ada, lin
end

test("a stranger cannot build, dig or open a chest, and is told why", function(t)
  local ada, lin = claim(t)
  place(lin, "base:planks", 4, 2)
  t:equal(ember.get_block(4, 0, 2), "air")
  local lines = lin:chat_lines()
  t:equal(lines[#lines], "This belongs to Ada.")

  local ground = ember.get_block(4, -1, 2)
  lin:press("primary", 1.5)
  t:equal(ember.get_block(4, -1, 2), ground)
  ada:chat("/trust Lin")
  lin:hold("primary")
  t:wait_until(function() return ember.get_block(4, -1, 2) == "air" end, 1.5, "a guest digs")
  lin:release("primary")
  ada:chat("/untrust Lin")

  ember.spawn("base:chest", 2.5, 0, 0.5)
  for _, player in ipairs({ lin, ada }) do
    player:face(2.5, 0.4, 0.5)
    player:press("use")
  end
  t:falsy(lin:container())
  t:truthy(ada:container())
end)

test("an explosion stops at the border", function(t)
  claim(t)
  ember.explode({ radius = 3, damage = 0, carve = true }, 9, 0, 8.5)
  t:equal({ ember.get_block(8, -1, 8) == "air", ember.get_block(9, -1, 8) == "air" }, { false, true })
end)

test("a guest may build but not take the stone, through a save, until trust is withdrawn", function(t)
  local ada, lin = claim(t)
  ada:chat("/trust lin")
  place(lin, "base:planks", 4, 2)
  t:equal(ember.get_block(4, 0, 2), "base:planks")
  t:falsy(ember.may_change(lin.entity, 0, 0, 3, "break"))
end, {
  after_reopen = function(t)
    local ada, lin = t:player("Ada"), t:player("Lin")
    local guest = lin.entity
    t:truthy(ember.may_change(guest, 2, 0, 2))
    lin:leave()
    ada:chat("/untrust Lin")
    t:falsy(ember.may_change(guest, 2, 0, 2))
  end,
})

test("the border is shown to who comes near, and for a while to who is refused", function(t)
  local _, lin = claim(t)
  ember.wait(0.6)
  t:equal(lin:outlines(), { { from = ember.vector(-8, 0, -5), to = ember.vector(8, 0, 11) } })
  lin.entity:teleport(30, 0, 0)
  ember.wait(0.6)
  t:equal(lin:outlines(), {})
  ember.may_change(lin.entity, 8, 0, 0)
  ember.wait(0.1)
  t:equal(#lin:outlines(), 1)
  t:wait_until(function() return #lin:outlines() == 0 end, 3.5)
end)

test("the claims of two players cannot overlap", function(t)
  local _, lin = claim(t)
  lin.entity:teleport(16.5, 0, 0.5)
  ember.wait(0.1)
  place(lin, "claim_stone", 16, 3)
  t:equal(ember.get_block(16, 0, 3), "air")
  ember.wait(0.3)
  place(lin, "claim_stone", 17, 3)
  t:equal(ember.get_block(17, 0, 3), "land_claims:claim_stone")
end)

test("a claim ends when its stone goes, and comes back with a copy of it", function(t)
  local _, lin = claim(t)
  local copy = ember.copy_region(0, 0, 3, 0, 0, 3)
  ember.break_block(0, 0, 3)
  ember.wait(0.1)
  t:truthy(ember.may_change(lin.entity, 2, 0, 2))
  ember.paste_region(copy, 1, 0, 3)
  ember.wait(0.1)
  t:falsy(ember.may_change(lin.entity, 2, 0, 2))
end)
