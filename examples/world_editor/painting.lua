local history = require("history")
local selection = require("selection")

---Reads a block such as "stone" or "base:stone_stairs[facing=east]", and tells the player if there is none.
---@param player ember.Entity
---@param word string
---@return string? block With its whole id, since a bare one would be taken for this mod's.
local function read_block(player, word)
  local name, states = word:match("^([^[]*)(.*)$")
  if word == "air" then return word end
  for _, id in ipairs(ember.ids("block")) do
    if id == name or id:match(":(.*)") == name then
      -- A search of one place changes nothing, and fails if the block has no such states.
      local valid, problem = pcall(ember.find_blocks, 0, 0, 0, 0, 0, 0, id .. states)
      if valid then return id .. states end
      player:say((tostring(problem):gsub("^.*find_blocks: ", "")))
      return nil
    end
  end
  player:say(("There is no block called %s."):format(word))
end

ember.command("set", {
  description = "Fills the selection.",
  usage = "BLOCK",
  privilege = "edit",
  on_run = function(player, text)
    if not text:match("^%S+$") then return false end
    local box = selection.get(player)
    local block = box and read_block(player, text)
    if not (box and block) then return end
    history.edit(player, box.from, box.to, function() ember.fill(box.from, box.to, block) end)
    player:say(("Filled with %s."):format(block))
  end,
})

ember.command("replace", {
  description = "Changes one kind of block in the selection to another.",
  usage = "OLD NEW",
  privilege = "edit",
  on_run = function(player, text)
    local old_word, new_word = text:match("^(%S+)%s+(%S+)$")
    if not old_word then return false end
    local box = selection.get(player)
    local old = box and read_block(player, old_word)
    local new = old and read_block(player, new_word)
    if not (box and old and new) then return end
    local places = ember.find_blocks(box.from, box.to, old)
    if #places == 0 then return player:say(("The selection has no %s."):format(old)) end
    history.edit(player, box.from, box.to, function()
      for _, place in ipairs(places) do ember.set_block(place, new) end
    end)
    player:say(("Replaced %d."):format(#places))
  end,
})
