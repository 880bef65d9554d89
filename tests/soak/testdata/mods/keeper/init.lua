-- Sets the scene for the bots, notes what they do, and keeps the population level.
local note = require("ledger").note
require("yard")

local ARENA_X, ARENA_Z, ARENA_RADIUS = -1, 56, 14
local LITTER_SECONDS = 10

ember.state.foes = ember.state.foes or {}
ember.state.cairns = ember.state.cairns or {}

---@param entity ember.Entity
local function keep_in_arena(entity)
  local x, y, z = entity:position()
  local in_crypt = y < 0
  if not in_crypt and math.sqrt((x - ARENA_X) ^ 2 + (z - ARENA_Z) ^ 2) < ARENA_RADIUS then return end
  x, z = ARENA_X + math.random(-5, 5), ARENA_Z + math.random(-5, 5)
  entity:teleport(x, ember.ground_height(x, z), z)
end

ember.command("duel", {
  usage = "FOE WEAPON",
  on_run = function(player, text)
    local id, weapon = text:match("(%S+) (%S+)")
    local foe = ember.state.foes[id]
    if not (foe and foe:alive()) then
      foe = ember.nearby(ARENA_X, 0, ARENA_Z, 40, id)[1] or ember.spawn(id, 0, 0, 0)
      ember.state.foes[id] = foe
    end
    keep_in_arena(foe)
    keep_in_arena(player)
    player:equip(weapon)
  end,
})

ember.furniture("cairn", { solid = false, fixed = true })

-- Levels the same few blocks each time, so that building never spreads. The cairn sleeps while nobody is near.
ember.command("camp", {
  usage = "X Z THING",
  on_run = function(player, text)
    local place, thing = text:match("(%S+ %S+) (%S+)")
    local x, z = place:match("(%S+) (%S+)")
    x, z = tonumber(x), tonumber(z)
    local cairn = ember.state.cairns[place]
    if not cairn then
      cairn = ember.spawn("cairn", x - 2, math.max(0, ember.ground_height(x, z)), z - 2)
      cairn:set_name("Cairn at " .. place)
      ember.state.cairns[place] = cairn
    end
    local _, y = cairn:position()
    for _, chair in ipairs(ember.nearby(x, y, z, 5, "base:chair")) do
      chair.data.builder = nil
      chair:remove()
    end
    ember.fill(x - 3, y - 2, z - 3, x + 3, y - 1, z + 3, "base:stone")
    ember.fill(x - 3, y, z - 3, x + 3, y + 3, z + 3, "air")
    player:teleport(x + 0.5, y, z + 0.5)
    player:equip(thing)
    note(cairn, "was visited")
  end,
})

for event, what in pairs({
  join = "joined", leave = "left", respawn = "respawned", chat = "chatted",
  place_block = "placed a block", break_block = "broke a block",
}) do
  ember.on(event, function(player) note(player, what) end)
end

ember.on("place_furniture", function(piece, player)
  piece.data.builder = player
  note(player, "placed furniture")
end)

ember.on("remove", function(piece)
  if piece.data.builder then note(piece.data.builder, "picked up furniture") end
end)

ember.on("hit", function(attacker, target)
  if attacker:is_player() then
    note(attacker, "hit " .. target:id())
    note(attacker, "hit with " .. (attacker:held() or "fists"))
  elseif target:is_player() then
    note(target, "was hit by " .. attacker:id())
  end
end)

ember.on("death", function(victim, killer)
  if victim:is_player() then
    note(victim, "died")
  elseif killer and killer:is_player() then
    note(killer, "killed " .. victim:id())
  end
end)

-- Left alone, what is dropped would pile up for half an hour.
ember.on("spawn", function(entity)
  if entity:kind() == "pickup" then
    ember.state.litter = ember.state.litter or {}
    table.insert(ember.state.litter, { entity = entity, due = ember.time() + LITTER_SECONDS })
  end
end)

ember.every(0.5, function()
  local litter = ember.state.litter or {}
  while litter[1] and litter[1].due < ember.time() do
    local entity = table.remove(litter, 1).entity
    if entity:valid() then entity:remove() end
  end
end)
