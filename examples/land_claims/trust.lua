-- Trust is the owner's and not a stone's, so it holds on all their land.

---@param players ember.Entity[]
---@param name string
---@return ember.Entity?
local function named(players, name)
  for _, player in ipairs(players) do
    if player:name():lower() == name:lower() then return player end
  end
end

---@param owner ember.Entity
---@return ember.Entity[]
local function guests_of(owner)
  local guests = {}
  for guest in pairs(owner.data.trusted or {}) do guests[#guests + 1] = guest end
  return guests
end

ember.command("trust", {
  description = "Lets a player build on your land, or lists those who may.",
  usage = "[PLAYER]",
  on_run = function(player, text)
    if text == "" then
      local names = {}
      for i, guest in ipairs(guests_of(player)) do names[i] = guest:name() end
      return player:say(("You trust %s."):format(#names > 0 and table.concat(names, ", ") or "nobody"))
    end
    local guest = named(ember.players(), text)
    if not guest then return player:say(("Nobody called %s is here."):format(text)) end
    player.data.trusted = player.data.trusted or {}
    player.data.trusted[guest] = true
    player:say(("%s may now build on your land."):format(guest:name()))
  end,
})

ember.command("untrust", {
  description = "Keeps a player off your land again, even one who is away.",
  usage = "PLAYER",
  on_run = function(player, text)
    if text == "" then return false end
    local guest = named(guests_of(player), text)
    if not guest then return player:say(("You trust nobody called %s."):format(text)) end
    player.data.trusted[guest] = nil
    player:say(("%s may no longer build on your land."):format(guest:name()))
  end,
})
