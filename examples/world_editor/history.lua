-- What each player's edits replaced. A region is plain data, so their data keeps it through reloads and saves.
local history = {}

local MOST_STEPS = 10

---Makes a change within a box, which can then be undone. One that raises an error leaves no step behind.
---@param player ember.Entity
---@param from ember.Vector The lowest corner.
---@param to ember.Vector
---@param change function
function history.edit(player, from, to, change)
  local before = ember.copy_region(from, to)
  change()
  local steps = player.data.history or {}
  steps[#steps + 1] = { region = before, at = from }
  if #steps > MOST_STEPS then table.remove(steps, 1) end
  player.data.history = steps
end

ember.command("undo", {
  description = "Takes back your last edits.",
  usage = "[STEPS]",
  privilege = "edit",
  on_run = function(player, text)
    local wanted = text == "" and 1 or tonumber(text:match("^[1-9]%d*$"))
    if not wanted then return false end
    local steps = player.data.history or {}
    if #steps == 0 then return player:say("There is nothing to undo.") end
    local count = math.min(wanted, #steps)
    for _ = 1, count do
      ember.paste_region(steps[#steps].region, steps[#steps].at)
      steps[#steps] = nil
    end
    player:say(("Undid %d, with %d left."):format(count, #steps))
  end,
})

return history
