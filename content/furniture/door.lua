ember.model("door", {
  resolution = 16,
  palette = require("furniture.palette"),
  parts = {
    frame = { shapes = {
      { box = { -8, 38, -2, 8, 48, 2 }, fill = "dark_wood" },
      { box = { 1, 41, -2, 6, 46, 2 }, fill = "flame", mirror = true },
    } },
    leaf = { pivot = { -7, 0, 0 }, shapes = {
      { box = { -8, 0, -1, 8, 38, 1 }, fill = "#2f7f86" },
      { box = { 2, 0, -1, 5, 38, 1 }, fill = "#3b949a", mirror = true },
      { box = { -8, 6, -2, 4, 8, 2 }, fill = "iron" },
      { box = { -8, 30, -2, 4, 32, 2 }, fill = "iron" },
      { box = { 4, 16, -3, 6, 18, 3 }, fill = "gold" },
    } },
  },
})

local AJAR = { rotate = { 0, 90, 0 } }

-- Furniture keeps the last pose of an animation, so the door stays as it was left.
ember.rig("door", {
  bones = { frame = "", leaf = "frame" },
  animations = {
    open = { duration = 0.35, bones = { leaf = { {}, AJAR } } },
    close = { duration = 0.25, bones = { leaf = { AJAR, {} } } },
  },
})

ember.furniture("door", {
  description = "Fills an opening one block wide and three high.",
  model = "door",
  rig = "door",
  size = { 1, 3, 0.25 },
  prompt = "Open or close",
  on_use = function(self)
    local open = not self.data.open
    self.data.open = open
    self:set_solid(not open)
    self:animate(open and "open" or "close")
    ember.play_sound(open and "creak" or "wood_knock", self:position())
  end,
})
