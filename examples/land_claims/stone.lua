local border = require("border")
local claims = require("claims")

ember.model("claim_stone", {
  resolution = 16,
  palette = { stone = "#9a9ea8", dark = "#5c606c", gold = "#e0b84c", rune = { color = "#6fe08a", glow = 0.9 } },
  shapes = {
    { box = { -7, 0, -7, 7, 2, 7 }, fill = "dark" },
    { box = { -5, 2, -5, 5, 11, 5 }, fill = "stone" },
    { box = { -1, 4, -5, 1, 9, 5 }, fill = "rune" },
    { box = { -5, 4, -1, 5, 9, 1 }, fill = "rune" },
    { box = { -6, 11, -6, 6, 12, 6 }, fill = "gold" },
    { box = { -4, 12, -4, 4, 13, 4 }, fill = "dark" },
    { box = { -2, 13, -2, 2, 16, 2 }, fill = "rune" },
  },
})

---Makes the claim at a place agree with the block that is there now, whatever came and went during the tick.
---@param x integer
---@param y integer
---@param z integer
local function register(x, y, z)
  local at = ember.vector(x, y, z)
  local owner = ember.get_block(at) == "land_claims:claim_stone" and ember.block_data(at).owner or nil
  claims.set(at, owner and not claims.rival(at, owner) and owner or nil)
end

ember.block("claim_stone", {
  description = ("Keeps the land within %d blocks for you and those whom you /trust."):format(claims.RADIUS),
  model = "claim_stone",
  boxes = { { 0.0625, 0, 0.0625, 0.9375, 1, 0.9375 } },
  light = 7,
  light_color = "#a8ffc0",
  hardness = 1.5,
  tools = "#pickaxe",
  break_effect = { emitter = "base:stone_chips", sound = "base:break_stone" },
  on_place_block = function(player, x, y, z)
    local rival = claims.rival(ember.vector(x, y, z), player)
    if not rival then return end
    border.refuse(player, rival, y, ("That is too near the land of %s."):format(rival.owner:name()))
    return false
  end,
  on_block_added = function(x, y, z, id, cause, actor)
    -- The owner is kept in the block too, so that the claim follows a stone that is moved or put back.
    if cause == "player" and ember.get_block(x, y, z) == id then ember.block_data(x, y, z).owner = actor end
    register(x, y, z)
  end,
  on_block_removed = register,
})

ember.define("base:recipe", "claim_stone", {
  result = "claim_stone", pattern = { ".I.", "SSS", "SSS" }, key = { I = "base:iron_ingot", S = "#stone" },
})
