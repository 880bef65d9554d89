local selection = require("selection")

ember.model("wand", {
  resolution = 24,
  palette = { wood = "#3c4250", band = "#e0b84c", gem = { color = "#5ad0ff", glow = 0.8 } },
  shapes = {
    { box = { -1, -3, -1, 1, 14, 1 }, fill = "wood" },
    { box = { -2, 12, -2, 2, 14, 2 }, fill = "band" },
    { box = { -3, 14, -3, 3, 20, 3 }, fill = "gem" },
    { box = { -3, 15, -2, 3, 19, 2 }, carve = true },
    { box = { -2, 15, -3, 2, 19, 3 }, carve = true },
    { box = { -2, 14, -2, 2, 20, 2 }, carve = true },
  },
})

ember.item("wand", {
  name = "Editor's Wand",
  description = "Right-click one corner and then the other, or the sky to pick nothing.",
  model = "wand",
  stack = 1,
  on_use_on_block = function(player, x, y, z)
    -- The engine guards commands, but anyone may pick up a wand.
    if not player:has_privilege("edit") then return player:say("Only editors can use this.") end
    local place, first = ember.vector(x, y, z), player.data.first_corner
    selection.set(player, first or place, place)
    if first then
      player:say(("Selected %d by %d by %d."):format(((place - first):abs() + ember.vector(1, 1, 1)):unpack()))
    else
      player.data.first_corner = place
    end
  end,
  on_use = selection.clear,
})

ember.command("wand", {
  description = "Gives you the wand that picks corners.",
  privilege = "edit",
  on_run = function(player) player:give("wand") end,
})
