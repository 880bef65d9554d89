-- A player who has learnt Dullahan's moves, and uses only the keys that anyone has.

local ROLL_LEAD = 0.2 -- seconds before a blow
local SWING_TIME = 0.55 -- seconds that must be free for a swing of the sword

---@param slot string
---@param strike integer
---@return number seconds How long Dullahan winds up.
local function buildup(slot, strike)
  if slot == "primary" then return assert(ember.definition("dullahan_sword")).primary.strikes[strike].buildup end
  return assert(ember.definition("dullahan")).abilities[slot].buildup
end

---@param me ember.Entity
---@return boolean
local function missile_near(me)
  local x, y, z = me:eye()
  return #ember.nearby(x, y + 1, z, 2, "ghost_knife") + #ember.nearby(x, y, z, 3, "ghost_dart") > 0
end

---@param player ember.TestPlayer
---@param button string
---@param down boolean
local function work(player, button, down)
  if down then player:hold(button) else player:release(button) end
end

---Fights until one of them is dead.
---@param player ember.TestPlayer
---@param boss ember.Entity
---@param dodges boolean false only hacks away.
return function(player, boss, dodges)
  local me = player.entity
  local last_slot, last_stage, blow_time = nil, nil, 0
  while me:alive() and boss:alive() do
    local slot, stage = boss:ability()
    if slot and stage == "buildup" and last_stage ~= "buildup" then
      blow_time = ember.time() + buildup(slot, last_slot == slot and 2 or 1)
    end
    last_slot, last_stage = slot, stage

    local distance, until_blow = me:distance(boss), blow_time - ember.time()
    local winding_up = stage == "buildup" and slot ~= "knife_rain"
    local charging = slot == "dash" and stage == "action" and distance < 7
    local danger = winding_up and slot ~= "dash" and until_blow < ROLL_LEAD or charging or missile_near(me)
    local opening = not (winding_up and until_blow < ROLL_LEAD + SWING_TIME) and #ember.entities("ghost_knife") == 0

    local x, _, z = me:position()
    local boss_x, _, boss_z = boss:position()
    local pace = distance > 3 and 1 / distance or 0
    player:walk((boss_x - x) * pace, (boss_z - z) * pace)
    work(player, "roll", dodges and danger)
    work(player, "primary", distance < 3.8 and (opening or not dodges))
    player:face(boss_x, 1.5, boss_z)
  end
end
