ember.model("chest", {
  resolution = 16,
  palette = require("furniture.palette"),
  parts = {
    body = { shapes = {
      { box = { -8, 0, -5, 8, 8, 5 }, fill = "wood" },
      { box = { -8, 3, -5, 8, 5, 5 }, fill = "pale_wood" },
      { box = { -8, 0, -5, 8, 1, 5 }, fill = "iron" },
      { box = { 4, 0, -5, 6, 8, 5 }, fill = "iron", mirror = true },
      { box = { -7, 4, -4, 7, 8, 4 }, carve = true },
      { box = { -7, 4, -4, 7, 5, 4 }, fill = "red" },
      { box = { 8, 5, -2, 9, 6, 2 }, fill = "gold", mirror = true },
    } },
    -- The pivot is the hinge, along the back edge.
    lid = { pivot = { 0, 8, -5 }, shapes = {
      { box = { -8, 8, -5, 8, 10, 5 }, fill = "wood" },
      { box = { -8, 10, -4, 8, 12, 4 }, fill = "pale_wood" },
      { box = { -8, 12, -2, 8, 13, 2 }, fill = "wood" },
      { box = { -8, 8, -5, 8, 9, 5 }, fill = "dark_wood" },
      { box = { 4, 8, -5, 6, 13, 5 }, fill = "iron", paint = true, mirror = true },
      { box = { -1, 6, 5, 1, 10, 6 }, fill = "gold" },
    } },
  },
})

local RAISED = { rotate = { -80, 0, 0 } }

ember.rig("chest", {
  bones = { body = "", lid = "body" },
  animations = {
    open = { duration = 0.3, bones = { lid = { {}, RAISED } } },
    close = { duration = 0.2, bones = { lid = { RAISED, {} } } },
  },
})

ember.furniture("chest", {
  model = "chest",
  rig = "chest",
  size = { 1, 0.8, 0.65 },
  slots = 27,
  on_use = function(self)
    if self.data.open then return end
    self.data.open = true
    self:animate("open")
    ember.play_sound("creak", self:position())
  end,
  on_close = function(self)
    self.data.open = false
    self:animate("close")
    ember.play_sound("wood_knock", self:position())
  end,
})
