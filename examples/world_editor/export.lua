-- A mod cannot write files, so this only spells out the line that has the console do it.
local selection = require("selection")

ember.command("export", {
  description = "Tells the console line that saves the selection as a structure.",
  usage = "MOD:NAME",
  operators_only = true,
  on_run = function(player, text)
    if not text:match("^[%w_-]+:[%w_-]+$") then return false end
    local box = selection.get(player)
    if not box then return end
    player:say("Type this in the console:")
    player:say((":export %s %d %d %d %d %d %d"):format(text, box.from.x, box.from.y, box.from.z, box.to:unpack()))
  end,
})
