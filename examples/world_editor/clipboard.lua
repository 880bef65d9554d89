local history = require("history")
local selection = require("selection")

ember.command("copy", {
  description = "Copies the selection.",
  privilege = "edit",
  on_run = function(player)
    local box = selection.get(player)
    if not box then return end
    player.data.clipboard = ember.copy_region(box.from, box.to)
    player:say("Copied. Pick a corner, and /paste.")
  end,
})

ember.command("turn", {
  description = "Turns what you have copied to the left.",
  usage = "[90|180|270]",
  privilege = "edit",
  on_run = function(player, text)
    local degrees = text == "" and 90 or tonumber(text)
    if not degrees or degrees % 90 ~= 0 then return false end
    if not player.data.clipboard then return player:say("/copy something first.") end
    player.data.clipboard = ember.turn_region(player.data.clipboard, degrees % 360)
    player:say(("Turned by %d degrees."):format(degrees % 360))
  end,
})

ember.command("paste", {
  description = "Puts what you have copied at the selection's lowest corner; with \"solid\", all but its air.",
  usage = "[solid]",
  privilege = "edit",
  on_run = function(player, text)
    if text ~= "" and text ~= "solid" then return false end
    local region = player.data.clipboard
    if not region then return player:say("/copy something first.") end
    local box = selection.get(player)
    if not box then return end
    local to = box.from + ember.vector(region.size) - ember.vector(1, 1, 1)
    history.edit(player, box.from, to, function() ember.paste_region(region, box.from, text == "solid") end)
    -- The outline then shows where it went, and after /undo and /turn it can be pasted there again.
    selection.set(player, box.from, to)
    player:say("Pasted.")
  end,
})
