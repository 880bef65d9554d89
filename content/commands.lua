-- A command's `on_run` gets whatever the player typed after its name. Returning false shows them its usage.
local T = ember.translate
local MOST_GIVEN = 9999
local MOST_SUMMONED = 50
local HOURS = { dawn = 6, day = 9, noon = 12, dusk = 18, night = 22, midnight = 0 }

---@param text string
---@return string[]
local function words(text)
  local list = {}
  for word in text:gmatch("%S+") do
    list[#list + 1] = word
  end
  return list
end

---Reads a number within bounds. "nan" and "inf" are within none.
---@param word? string
---@param least number
---@param most number
---@return number?
local function number(word, least, most)
  local value = word and tonumber(word)
  return value and value >= least and value <= most and value or nil
end

---Finds a definition by its full id, or by the part after the colon.
---@param name string
---@param kinds string[]
---@return string? id
local function find(name, kinds)
  for _, kind in ipairs(kinds) do
    for _, id in ipairs(ember.ids(kind)) do
      if id == name or id:match(":(.*)") == name then return id end
    end
  end
end

---Counts the letters to add, drop or change to turn one word into another.
---@param a string
---@param b string
---@return integer
local function difference(a, b)
  local above = {}
  for i = 0, #a do
    local row = { [0] = i }
    for j = 1, #b do
      row[j] = i == 0 and j
        or math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + (a:byte(i) == b:byte(j) and 0 or 1))
    end
    above = row
  end
  return above[#b]
end

---Says what a player may have meant by a name that is of none of some kinds.
---@param name string
---@param kinds string[]
---@return string
local function advice(name, kinds)
  if find(name, { "creature" }) then return " " .. T("It is a creature: try /summon {id}.", { id = name }) end
  local bare, nearest, least = name:match("[^:]*$"), nil, 3
  for _, kind in ipairs(kinds) do
    for _, id in ipairs(ember.ids(kind)) do
      local other = id:match(":(.*)")
      local count = math.abs(#other - #bare) < least and difference(bare, other) or least
      if count < least then nearest, least = id, count end
    end
  end
  return nearest and " " .. T("Did you mean {id}?", { id = nearest }) or ""
end

---Reads "ID [COUNT]", and tells the player if there is no such id.
---@param player ember.Entity
---@param text string
---@param kinds string[]
---@param most integer
---@param unknown string
---@return string? id
---@return integer? count
local function id_and_count(player, text, kinds, most, unknown)
  local name, amount, extra = unpack(words(text), 1, 3)
  local count = number(amount or "1", 1, most)
  if not name or not count or count % 1 ~= 0 or extra then return end
  local id = find(name:lower(), kinds)
  if not id then player:say(unknown .. advice(name:lower(), kinds)) end
  return id, count
end

ember.command("help", {
  description = "Lists the commands that you may use.",
  on_run = function(player)
    for _, id in ipairs(ember.ids("command")) do
      local command = ember.definition(id, "command")
      if command and player:may_run(id) then
        local line = "/" .. id:match(":(.*)")
        if command.usage then line = line .. " " .. command.usage end
        if command.description then line = line .. " - " .. ember.translate_description(id, "command") end
        player:say(line)
      end
    end
  end,
})

ember.command("kill", {
  description = "Ends your life.",
  on_run = function(player) player:kill() end,
})

ember.command("spawn", {
  description = "Takes you to where you began.",
  on_run = function(player) player:teleport(ember.spawn_point()) end,
})

ember.command("give", {
  description = "Puts something in your inventory.",
  usage = T("ID [COUNT]"),
  operators_only = true,
  on_run = function(player, text)
    local id, count = id_and_count(player, text, { "weapon", "item", "furniture", "block" }, MOST_GIVEN,
      T("There is no weapon or item or furniture or block of that name."))
    if not id then return false end
    player:say(T("Gave you {count} of {id}.", { count = count - player:give(id, count), id = id }))
  end,
})

ember.command("summon", {
  description = T("Makes up to {most} creatures appear ahead of you.", { most = MOST_SUMMONED }),
  usage = T("ID [COUNT]"),
  operators_only = true,
  on_run = function(player, text)
    local id, count = id_and_count(player, text, { "creature" }, MOST_SUMMONED, T("There is no creature of that name."))
    if not id then return false end
    local x, y, z = player:position()
    local dx, _, dz = player:aim()
    local ahead = math.atan2(dx, dz)
    for i = 0, count - 1 do
      -- A sunflower's spiral, so that they do not land on one another.
      local turn, out = i * 2.4, math.sqrt(i)
      local at_x, at_z = x + 6 * math.sin(ahead) + out * math.sin(turn), z + 6 * math.cos(ahead) + out * math.cos(turn)
      -- The world can be full, or end here.
      local ok = pcall(function()
        local buried = ember.get_block(at_x, y + 1, at_z) ~= "air"
        ember.spawn(id, at_x, buried and ember.ground_height(at_x, at_z) or y + 1, at_z, math.deg(ahead) + 180)
      end)
      if not ok then return player:say(T("There is no room for more.")) end
    end
  end,
})

ember.command("time", {
  description = "Tells or sets the time of day.",
  usage = "[0-24|dawn|day|noon|dusk|night|midnight]",
  operators_only = true,
  on_run = function(player, text)
    if text ~= "" then
      local hour = HOURS[text:lower()] or number(text, 0, 24)
      if not hour then return false end
      ember.set_hour(hour)
    end
    local minutes = math.floor(ember.hour() * 60)
    player:say(T("It is {time}.", { time = ("%02d:%02d"):format(math.floor(minutes / 60), minutes % 60) }))
  end,
})

ember.command("tp", {
  description = "Takes you to a place or a player.",
  usage = T("X Y Z | X Z | PLAYER"),
  operators_only = true,
  on_run = function(player, text)
    for _, other in ipairs(ember.players()) do
      if other:name():lower() == text:lower() then return player:teleport(other:position()) end
    end
    local at = words(text)
    if #at ~= 2 and #at ~= 3 then return false end
    local x, y, z = tonumber(at[1]), tonumber(at[2]), tonumber(at[#at])
    if not (x and y and z) then return false end
    -- The engine refuses a place outside the world, and pcall turns that into false.
    return (pcall(function() player:teleport(x, #at == 2 and ember.ground_height(x, z) or y, z) end))
  end,
})

ember.command("kick", {
  description = "Sends a player off the server.",
  usage = T("PLAYER [REASON]"),
  operators_only = true,
  on_run = function(player, text)
    -- Names may have spaces, so the longest that fits is the one meant.
    local target, length = nil, 0
    for _, other in ipairs(ember.players()) do
      local name = other:name():lower() .. " "
      if #name > length and (text:lower() .. " "):sub(1, #name) == name then target, length = other, #name end
    end
    if not target then return false end
    target:kick(text:sub(length + 1))
    player:say(T("Kicked {name}.", { name = target:name() }))
  end,
})

ember.command("heal", {
  description = "Restores your health.",
  operators_only = true,
  on_run = function(player)
    player:remove_status("burning")
    player:heal(player:max_health())
    ember.burst("healing", 40, player:position())
  end,
})

---Rain follows each player about, which costs far less than raining on the whole world.
---@param player ember.Entity
local function show_weather(player)
  if ember.state.raining then
    -- Only a roof below where a drop is born stops it, so they start well above any house.
    player:attach({ emitter = "rain", offset = { 0, 17, 0 } })
    player:attach({ sound = "rainfall", offset = { 0, 9, 0 } })
  else
    player:detach("rain")
    player:detach("rainfall")
  end
end

ember.command("rain", {
  description = "Starts or stops the rain.",
  operators_only = true,
  on_run = function(player)
    ember.state.raining = not ember.state.raining
    for _, other in ipairs(ember.players()) do
      show_weather(other)
    end
    player:say(ember.state.raining and T("It begins to rain.") or T("The rain stops."))
  end,
})

ember.on("join", function(player)
  show_weather(player)
  player:say(T("Welcome! Arm yourself from the cottage's chest, then follow the path to the ruin. " ..
    "/help lists commands."))
end)
