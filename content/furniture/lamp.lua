ember.model("lamp", {
  resolution = 16,
  palette = require("furniture.palette"),
  parts = {
    stand = { shapes = {
      { cylinder = { -4, 0, -4, 4, 1, 4 }, fill = "dark_wood" },
      { cylinder = { -2, 1, -2, 2, 3, 2 }, fill = "gold" },
      { box = { -1, 3, -1, 1, 19, 1 }, fill = "dark_wood" },
      { cylinder = { -2, 10, -2, 2, 11, 2 }, fill = "gold" },
      { cylinder = { -5, 19, -5, 5, 20, 5 }, fill = "red" },
      { cylinder = { -3, 26, -3, 3, 27, 3 }, fill = "red" },
    } },
    lit_shade = { pivot = { 0, 23, 0 }, shapes = { { cylinder = { -4, 20, -4, 4, 26, 4 }, fill = "flame" } } },
    dark_shade = { pivot = { 0, 23, 0 }, shapes = { { cylinder = { -4, 20, -4, 4, 26, 4 }, fill = "#b8a888" } } },
  },
})

-- There are two shades, and a scale of 0 hides the one that is not wanted.
local SHOWN, HIDDEN = { { scale = 1 } }, { { scale = 0 } }

ember.rig("lamp", {
  bones = { stand = "", lit_shade = "stand", dark_shade = "stand" },
  animations = {
    idle = { loop = true, bones = { dark_shade = HIDDEN } },
    off = { duration = 0.1, bones = { lit_shade = HIDDEN, dark_shade = SHOWN } },
  },
})

ember.sound("lamp_click", { range = 10, tones = {
  { wave = "square", from = 1400, to = 700, duration = 0.025, volume = 0.15 },
  { wave = "noise", from = 3000, delay = 0.04, duration = 0.03, volume = 0.2 },
} })

---@param self ember.Entity
---@param lit boolean
local function switch(self, lit)
  self.data.lit = lit
  if lit then
    self:attach({ light = "lamplight", offset = { 0, 1.45, 0 } })
    self:animate(nil)
  else
    self:detach("lamplight")
    self:animate("off")
  end
end

ember.furniture("lamp", {
  model = "lamp",
  rig = "lamp",
  size = { 0.5, 1.7, 0.5 },
  prompt = "Switch",
  on_spawn = function(self) switch(self, true) end,
  on_use = function(self)
    switch(self, not self.data.lit)
    ember.play_sound("lamp_click", self:position())
  end,
})
