---Has a player use up one of an item, as they would with the mouse.
---@param t table
---@param player table
---@param id string
local function consume(t, player, id)
  player.entity:equip(id)
  ember.wait(0.1)
  local before = player.entity:count(id)
  player:press("secondary")
  t:equal(player.entity:count(id), before - 1, "one is used up")
end

for id, health in pairs({ healing_potion = 50, meat = 25, apple = 10 }) do
  test(("%s restores %d health"):format(id, health), function(t)
    local player = t:player()
    player.entity:damage(70)
    local before = player.entity:health()
    consume(t, player, id)
    t:near(player.entity:health(), before + health, 1)
  end)
end

test("a swiftness potion makes a player half again as fast, for a while", function(t)
  local player = t:player()
  local function speed()
    player:walk(0, 1)
    ember.wait(1)
    return (select(3, player.entity:velocity()))
  end
  local usual = speed()
  consume(t, player, "swiftness_potion")
  t:near(speed(), usual * 1.5, 0.1)
  ember.wait(30)
  t:near(speed(), usual, 0.1)
end)

test("a firework bursts high overhead, without hurting its owner", function(t)
  local player = t:player()
  consume(t, player, "firework")
  ember.wait(3)
  local effects = player:effects()
  local burst, bang = effects[#effects - 1], effects[#effects]
  t:equal({ burst.emitter, bang.sound }, { "base:starburst", "base:firework_bang" })
  t:near(burst.y, 21, 1)
  t:equal(player.entity:health(), player.entity:max_health())
end)
