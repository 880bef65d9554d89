-- A canvas on the HUD. North, which is -Z, is up, so the map's x and y are the world's x and z.
local SIZE = ember.setting("size", { default = 128, min = 80, max = 240, description = "The map's width on screen." })
local ZOOM = ember.setting("metres_per_pixel", {
  default = 2, min = 1, max = 4, description = "Higher shows more land, in less detail.",
})

local survey = require("survey")
local marks = require("marks")

---@type table<ember.Entity, Survey> Only a cache, so it is not in `data`, which is saved.
local surveys = {}

ember.on("tick", function()
  for _, player in ipairs(ember.players()) do
    surveys[player] = surveys[player] or survey.new(ZOOM)
    local x, _, z = player:position()
    survey.step(surveys[player], x, z)
  end
end)

ember.on("leave", function(player) surveys[player] = nil end)

ember.screen("map", {
  place = "hud", anchor = "top_left", interval = 0.2,
  view = function(player)
    if not surveys[player] then return nil end
    local x, y, z = player:position()
    return { kind = "column", gap = 2,
      { kind = "canvas", width = SIZE, height = SIZE, background = "#1c2029",
        pixels = survey.pixels(surveys[player], x, z),
        marks.creatures(player, ZOOM),
        marks.arrow(player, ZOOM),
      },
      { kind = "text", style = "small", align = "center",
        text = ("%d, %d, %d"):format(math.floor(x), math.floor(y + 0.5), math.floor(z)) },
    }
  end,
})
